#pragma once

#include <array>
#include <span>
#include <string_view>

#include "defs/line_special.hpp"

// Hexen's and ZDoom's action specials, as rows: a number, a name, and how the arguments make an action. Each family
// has a file. They follow dsda-doom 0.29, also where it reads an argument differently from ZDoom.

namespace gehenna::defs::hexen {

/// A special's arguments, to be read in the units that specials share.
struct Arguments : SpecialCall {
    int operator[](int index) const { return args[index]; }
    Fixed units(int index) const { return Fixed::from_int(args[index]); }
    /// Given in eighths of a unit a tic.
    Fixed speed(int index) const { return units(index) / 8; }
    /// Given in eighths of a second.
    int octics(int index) const { return args[index] * 35 / 8; }
    Angle angle(int index) const { return Angle::from_256ths(args[index]); }
    WallParts wall_parts(int index) const { return WallParts::from_bits(args[index] & 7); }
};
using In = const Arguments&;

struct Row {
    int number = 0;
    std::string_view name;
    LineSpecial (*decode)(In in) = nullptr;
};

/// A special whose tag names what it acts on, even if that is 0.
inline LineSpecial tagged(int tag, const LineAction& action) {
    return {.action = action, .tag = tag};
}

/// One that, with a tag of 0, acts on the sector behind its line.
inline LineSpecial tagged_or_manual(int tag, const LineAction& action) {
    return {.action = action, .tag = tag, .options = tag == 0 ? LineOptions{LineOption::Manual} : LineOptions{}};
}

/// One that needs no tag.
inline LineSpecial untagged(const LineAction& action) {
    return {.action = action};
}

/// One that acts as the level starts. The line then loses it.
inline LineSpecial at_start(int tag, const LineAction& action) {
    return {.action = action, .tag = tag, .triggers = Trigger::LevelStart, .options = LineOption::SpentAtStart};
}

/// From an argument that gives the damage, or 0 for a plane that does not crush.
inline Crushing crushing_if(int damage, Crushing::Kind kind) {
    return damage > 0 ? Crushing{kind, damage} : Crushing{};
}

/// From a crusher's arguments for its damage, which may be 0, and its mode.
inline Crushing crusher_mode(int damage, int mode) {
    constexpr int as_in_hexen = 2;
    if (damage < 0) return {};
    return {mode == as_in_hexen ? Crushing::Kind::HurtsAndYields : Crushing::Kind::Crushes, damage};
}

/// From an argument that chooses a change of flat and special, to the bits that Generic_Floor has for that.
inline int change_bits(int choice) {
    constexpr std::array bits{0, 1, 5, 3, 7, 2, 6};
    return choice >= 0 && choice < std::ssize(bits) ? bits[choice] : 0;
}

Lock lock_numbered(int number);

std::span<const Row> door_rows();
std::span<const Row> thing_rows();
std::span<const Row> floor_rows();
std::span<const Row> ceiling_rows();
std::span<const Row> lift_rows();
std::span<const Row> light_rows();
std::span<const Row> setter_rows();
std::span<const Row> level_start_rows();
std::span<const Row> polyobject_rows();
std::span<const Row> script_rows();

}  // namespace gehenna::defs::hexen
