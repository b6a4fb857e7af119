#pragma once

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
    /// Given in 256ths of a turn.
    Angle angle(int index) const { return Angle::wrap(std::int64_t{args[index]} << 24); }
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

Lock lock_numbered(int number);

std::span<const Row> door_rows();
std::span<const Row> thing_rows();

}  // namespace gehenna::defs::hexen
