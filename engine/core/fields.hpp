#pragma once

#include <string_view>

/// Lists a state struct's members once, for saving, checking and finding references. Saves store them under these
/// names: adding one is safe, and renaming one needs a migration. A list that leaves a member out does not compile
/// ("decomposes into 5 elements, but only 4 names were provided").
#define GEHENNA_FIELDS(...)                                 \
    void list_every_member() const {                        \
        [[maybe_unused]] const auto& [__VA_ARGS__] = *this; \
    }                                                       \
    GEHENNA_VISIT_FIELDS(__VA_ARGS__)

/// The same for a struct with members that are not saved, which come first: `GEHENNA_FIELDS_EXCEPT((cache), x, y)`.
#define GEHENNA_FIELDS_EXCEPT(unsaved, ...)                                         \
    void list_every_member() const {                                                \
        [](const auto&... /*members*/) {} unsaved;                                  \
        [[maybe_unused]] const auto& [GEHENNA_UNWRAP unsaved, __VA_ARGS__] = *this; \
    }                                                                               \
    GEHENNA_VISIT_FIELDS(__VA_ARGS__)

#define GEHENNA_UNWRAP(...) __VA_ARGS__

#define GEHENNA_VISIT_FIELDS(...)                                 \
    static constexpr std::string_view field_names = #__VA_ARGS__; \
    template <class Visitor>                                      \
    auto visit_fields(Visitor&& visitor) {                        \
        return visitor(__VA_ARGS__);                              \
    }                                                             \
    template <class Visitor>                                      \
    auto visit_fields(Visitor&& visitor) const {                  \
        return visitor(__VA_ARGS__);                              \
    }

namespace gehenna {

/// A struct with a list of its fields.
template <class T>
concept HasFields = requires {
    T::field_names;
};

}  // namespace gehenna
