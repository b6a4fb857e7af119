#pragma once

#include <string_view>

/// Lists a state struct's fields once, for saving, checking and comparing.
/// Saves store fields under these names: adding one is safe, and renaming one needs a migration.
#define GEHENNA_FIELDS(...)                                       \
    static constexpr std::string_view field_names = #__VA_ARGS__; \
    template <class Visitor>                                      \
    void visit_fields(Visitor&& visitor) {                        \
        visitor(__VA_ARGS__);                                     \
    }                                                             \
    template <class Visitor>                                      \
    void visit_fields(Visitor&& visitor) const {                  \
        visitor(__VA_ARGS__);                                     \
    }
