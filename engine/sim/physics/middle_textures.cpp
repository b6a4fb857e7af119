#include "sim/physics/middle_textures.hpp"

#include "sim/physics/blockmap.hpp"
#include "sim/physics/sides.hpp"

namespace gehenna::sim {

void narrow_by_middle_texture(Level& level, const map::Line& line, const Actor& actor) {
    using enum map::LineFlag;
    const scene::Side& side = level.sides[line.front_side];
    if (line.back == SectorId::None || side.middle == TextureId::None) return;
    if (line.flags.has(ImpassableMiddle) && actor.is({Flag::Missile, Flag::Bounces})) return;

    Opening& opening = level.carried.opening;
    const Fixed height = Fixed::from_int(level.defs().textures.walls[side.middle].height);
    const Fixed bottom = (line.flags.has(LowerUnpegged) ? opening.bottom : opening.top - height) + side.offset.y +
                         level.styles.sides[line.front_side].middle.offset.y;
    const Fixed top = bottom + height;
    if (actor.z + actor.height / 2 < (top + bottom) / 2) {
        opening.top = bottom;
    } else {
        opening.bottom = std::max(opening.bottom, top);
    }
    opening.range = opening.top - opening.bottom;
}

void fit_between_middle_textures(Level& level, Actor& actor) {
    if (!level.has_action_specials()) return;
    new_stamp(level);
    all_lines_through(level, actor.box(), [&](LineId id, const map::Line& line) {
        if (line.back == SectorId::None || !line.flags.has(map::LineFlag::SolidMiddle)) return true;
        const Opening& opening = measure_opening_for(level, id, actor);
        actor.floor = std::max(actor.floor, opening.bottom);
        actor.ceiling = std::min(actor.ceiling, opening.top);
        return true;
    });
}

}  // namespace gehenna::sim
