#pragma once

#include "play.hpp"

// For testing line specials: the player sets one off from afar, and it acts on `second_sector`.

namespace gehenna::test {

/// A line special, and how the manual says that it is set off.
struct Trigger {
    enum class By : std::uint8_t { Walking, Using, Shooting };
    int special = 0;
    By by = By::Walking;
    bool repeats = false;
};

// As the manual writes them: walk, switch or gun; once or repeatedly.
constexpr Trigger w1(int special) {
    return {special, Trigger::By::Walking, false};
}
constexpr Trigger wr(int special) {
    return {special, Trigger::By::Walking, true};
}
constexpr Trigger s1(int special) {
    return {special, Trigger::By::Using, false};
}
constexpr Trigger sr(int special) {
    return {special, Trigger::By::Using, true};
}
constexpr Trigger g1(int special) {
    return {special, Trigger::By::Shooting, false};
}
constexpr Trigger gr(int special) {
    return {special, Trigger::By::Shooting, true};
}

inline constexpr int target_tag = 1;
inline constexpr Spot in_the_target{1064, 64};
inline constexpr Name other_flat = "CEIL3_5";

/// The player's trigger room, and apart from it `target`, tagged, with three neighbours:
///
///     floor  ceiling  light
///      -64      96      64    with `other_flat`, and sector type 7
///       32     192     160
///       80     160     224
Plan tagged_room(Room target = {}, Compatibility level = Compatibility::Doom19);
/// The trigger room alone, for a target of the test's own.
Plan trigger_room(Compatibility level = Compatibility::Doom19);

/// Adds the trigger to the trigger room, and plays up to and including the tic in which it is set off.
/// Checks that it is then spent, unless it repeats.
Play set_off(Plan plan, Trigger trigger);

/// Sets off each trigger in a play of its own.
void for_each(const Plan& plan, std::initializer_list<Trigger> triggers, const std::function<void(Play&)>& check);

enum class Part : bool { Floor, Ceiling };

/// Checks that each trigger moves a part of the target to `goal`, at `speed` units a tic, and leaves it there.
void check_moves(const Plan& plan, std::initializer_list<Trigger> triggers, Part part, double goal, double speed);

}  // namespace gehenna::test
