#pragma once

#include <type_traits>
#include <utility>
#include <variant>

#include "core/fields.hpp"
#include "sim/pool.hpp"

// Finds the ids of one type in any state, by its field lists, so that a new field cannot be forgotten.

namespace gehenna::sim {

template <class T>
concept HasItems = requires(const T& list) {
    list.begin();
};

/// Whether a `T` can hold an `Id` anywhere. What cannot is never searched.
template <class Id, class T>
inline constexpr bool can_hold = std::is_same_v<Id, T>;

template <class Id>
struct AnyCanHold {
    template <class... Fields>
    std::bool_constant<(can_hold<Id, Fields> || ...)> operator()(const Fields&... /*fields*/) const {
        return {};
    }
};

template <class Id, HasFields T>
inline constexpr bool can_hold<Id, T> = decltype(std::declval<const T&>().visit_fields(AnyCanHold<Id>()))::value;
template <class Id, HasItems T>
inline constexpr bool can_hold<Id, T> = can_hold<Id, std::decay_t<decltype(*std::declval<const T&>().begin())>>;
template <class Id, class... Kinds>
inline constexpr bool can_hold<Id, std::variant<Kinds...>> = (can_hold<Id, Kinds> || ...);
/// The pool that the ids lead into is not searched: its items refer to each other.
template <class Id, class PoolId, class T>
inline constexpr bool can_hold<Id, Pool<PoolId, T>> = !std::is_same_v<Id, PoolId> && can_hold<Id, T>;

/// Calls `visit` with each `Id` in `value`.
template <class Id, class T>
void for_each_reference(const T& value, const auto& visit) {
    if constexpr (!can_hold<Id, T>) {
        return;
    } else if constexpr (std::is_same_v<Id, T>) {
        visit(value);
    } else if constexpr (HasFields<T>) {
        value.visit_fields([&](const auto&... fields) { (for_each_reference<Id>(fields, visit), ...); });
    } else if constexpr (HasItems<T>) {
        for (const auto& item : value) for_each_reference<Id>(item, visit);
    } else if constexpr (requires { value.ids(); }) {
        for (const auto slot : value.ids()) for_each_reference<Id>(value[slot], visit);
    } else {
        std::visit([&](const auto& kind) { for_each_reference<Id>(kind, visit); }, value);
    }
}

}  // namespace gehenna::sim
