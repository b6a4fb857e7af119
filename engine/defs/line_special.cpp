#include "defs/line_special.hpp"

#include <algorithm>

#include "defs/specials/dialects.hpp"

namespace gehenna::defs {
namespace {

/// MBF's list, which is not quite every special that moves a lift. dsda-doom keeps the same numbers for
/// action specials.
constexpr auto lift_numbers =
    std::to_array({10,  14,  15,  20,  21,  22,  47,  53,  62,  66,  67,  68,  87,  88,  95,  120, 121,
                   122, 123, 143, 144, 148, 149, 162, 163, 181, 182, 211, 227, 228, 231, 232, 235, 236});

}  // namespace

LineSpecial resolve_line_special(Dialect dialect, const SpecialCall& call, const LineSettings& settings) {
    LineSpecial special =
        dialect == Dialect::Doom ? resolve_doom_line(call.number, call.args[0]) : resolve_hexen_line(call, settings);
    special.options.set(LineOption::MarksLift,
                        std::binary_search(lift_numbers.begin(), lift_numbers.end(), call.number));
    return special;
}

SpecialCall reversed_stairs(Dialect dialect, SpecialCall call) {
    if (dialect == Dialect::Doom) call.number ^= 1 << generalized_stairs_direction_bit;
    if (dialect == Dialect::Hexen) call.args[3] ^= 1;
    return call;
}

bool tags_lines(const LineSpecial& special) {
    using namespace action;
    if (const auto* teleport = special.as<Teleport>()) {
        return teleport->kind == Teleport::Kind::ToLine || teleport->kind == Teleport::Kind::ToLineReversed;
    }
    if (const auto* scroll = special.as<Scroll>()) {
        return scroll->what == Scroll::What::TaggedWalls || scroll->what == Scroll::What::TaggedWallsByOffsets;
    }
    return special.gives(Property::Translucency) || special.as<Translucent>() || special.as<SetLineFlags>() ||
           special.as<SetAutomapStyle>() || special.as<TransformWall>() || special.as<ScrollWall>();
}

}  // namespace gehenna::defs
