#include "sim/monsters/terrain.hpp"

#include "sim/physics/blockmap.hpp"
#include "sim/physics/move.hpp"
#include "sim/physics/sides.hpp"
#include "sim/physics/touches.hpp"

namespace gehenna::sim {

bool is_on_lift(const Level& level, const Actor& actor) {
    if (const EffectId mover = level.sector_play[actor.sector].floor_mover; mover != EffectId::None) {
        const auto* lift = std::get_if<Lift>(&level.effects[mover]);
        // Only the stop specials of Doom's format make a lift unrecognizable, and a toggle at rest does not.
        if (lift != nullptr && (!lift->stopped || lift->hexen || lift->kind == defs::action::Lift::Kind::Toggle))
            return true;
    }
    const int tag = level.map().sectors[actor.sector].tag;
    if (tag == 0) return false;
    const auto lines = level.index().lines_tagged(tag);
    return std::any_of(lines.begin(), lines.end(), [&](LineId line) {
        return level.lines[line].special != 0 && level.map().line_specials[line].is(defs::LineOption::MarksLift);
    });
}

CeilingMotion ceiling_motion_over(const Level& level, const Actor& actor) {
    CeilingMotion worst = CeilingMotion::Still;
    for_each_touched_sector(level, actor, [&](SectorId sector) {
        const EffectId mover = level.sector_play[sector].ceiling_mover;
        const auto* ceiling = mover == EffectId::None ? nullptr : std::get_if<CeilingMover>(&level.effects[mover]);
        if (ceiling == nullptr || ceiling->stopped) return;
        worst =
            std::max(worst, ceiling->direction == Direction::Up ? CeilingMotion::Rising : CeilingMotion::Descending);
    });
    return worst;
}

Vec2 way_off_ledge(Level& level, const Actor& actor) {
    const Box box = level.scratch.probe.box = actor.box();
    const auto drops = [&](SectorId from, SectorId to) {
        return level.floor(from) == actor.z && level.floor(to) < actor.z - highest_step;
    };
    Vec2 away;
    new_stamp(level);
    all_lines_through(level, box, [&](LineId, const map::Line& line) {
        if (line.back == SectorId::None) return true;
        const bool in_front = drops(line.back, line.front);
        if (!in_front && !drops(line.front, line.back)) return true;
        const Angle along = angle_of(in_front ? line.ray.delta : -line.ray.delta);
        away += Vec2{-sin(along), cos(along)} * 32;
        return true;
    });
    return away;
}

}  // namespace gehenna::sim
