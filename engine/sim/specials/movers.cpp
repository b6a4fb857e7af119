#include "sim/specials/movers.hpp"

#include "sim/physics/change_sector.hpp"
#include "sim/sounds.hpp"
#include "sim/specials/ceilings.hpp"

namespace gehenna::sim {
namespace {

/// Which of a neighbour's planes is compared with the goal's height.
Surface surface_matched(Surface moving, defs::Goal goal) {
    using enum defs::Goal;
    if (goal == LowestCeiling || goal == LowestCeilingOrOwn || goal == LowestCeilingIfBelowOwn || goal == OwnCeiling)
        return Surface::Ceiling;
    return goal == HighestFloor || goal == OwnFloor ? Surface::Floor : moving;
}

}  // namespace

std::span<const SectorId> sectors_of(const Level& level, const Activation& activation) {
    if (!activation.manual) return level.index().sectors_tagged(activation.tag);
    if (back_sector(level, activation) == SectorId::None) return {};
    return {&level.line(activation.line).back, 1};
}

EffectId add_effect(Level& level, const Effect& effect) {
    const EffectId id = level.effects.add(effect);
    level.turns.push_back({.effect = id});
    return id;
}

bool start(Level& level, const Activation& activation, defs::action::StopMover action) {
    if (action.surface == Surface::Ceiling) remove_ceilings(level, activation.tag);
    const Surface other_surface = action.surface == Surface::Floor ? Surface::Ceiling : Surface::Floor;
    for (const SectorId sector : sectors_of(level, activation)) {
        EffectId& mover = mover_of(level, sector, action.surface);
        if (mover == EffectId::None) continue;
        const auto* floor = std::get_if<FloorMover>(&level.effects[mover]);
        if (action.crushing_floors_only && (floor == nullptr || !floor->stoppable)) continue;
        const EffectId stopped = std::exchange(mover, EffectId::None);
        const bool moved_both = mover_of(level, sector, other_surface) == stopped;
        level.effects[stopped] = moved_both ? Effect{StuckPlane{sector}} : Effect{};
    }
    return true;
}

MoveResult move_plane(Level& level, const PlaneMove& move, Fixed speed, Fixed goal, Crushing crushing) {
    const SectorId sector = move.sector;
    const bool up = move.direction == Direction::Up;
    const bool floor = move.surface == Surface::Floor;
    const bool closing = up == floor;
    const bool doom = level.rules().doom_floor_motion;
    if (closing && !doom) goal = floor ? std::min(goal, level.ceiling(sector)) : std::max(goal, level.floor(sector));

    Fixed& height = plane_of(level, sector, move.surface).height;
    const Fixed next = up ? height + speed : height - speed;
    const bool arrives = up ? next > goal : next < goal;
    const Fixed before = std::exchange(height, arrives ? goal : next);
    const int damage = crushing.kind == Crushing::Kind::Yields ? 0 : crushing.damage;
    if (!change_sector(level, sector, damage)) return arrives ? MoveResult::Arrived : MoveResult::Moved;

    if (!arrives) {
        // Under Doom's rules a thing that is stuck already holds up even a floor that moves away from it.
        if (!closing && !(floor && doom)) return MoveResult::Moved;
        if (closing && crushing.kind == Crushing::Kind::Crushes && (!floor || doom)) return MoveResult::Blocked;
    }
    height = before;
    change_sector(level, sector, damage);
    return arrives ? MoveResult::Arrived : MoveResult::Blocked;
}

void play_moving_sound(Level& level, SectorId sector) {
    if (level.tic % 8 == 0) play_sound(level, SoundId::StoneMove, sector);
}

PendingChange plan_change(Level& level, const PlaneMove& move, defs::Change change, defs::Goal goal, Fixed height) {
    using Model = defs::Change::Model;
    using What = defs::Change::What;
    if (change.what == What::Nothing) return {};
    SectorId model = move.trigger;
    if (change.model != Model::Trigger) {
        const Surface matched =
            change.model == Model::NeighbourByCeiling ? Surface::Ceiling : surface_matched(move.surface, goal);
        model = neighbour_at(level, move.sector, matched, height);
    }
    if (model == SectorId::None && change.model == Model::NeighbourOrSelf) model = move.sector;
    if (model == SectorId::None) {
        // With no line to copy from, there is still a special to lose.
        if (change.model == Model::Trigger && change.at_start && change.what != What::Flat)
            level.sector_play[move.sector].special = {};
        return {};
    }

    const bool own_special = change.what == What::FlatAndOwnSpecial;
    const PendingChange planned{own_special ? What::FlatAndSpecial : change.what,
                                plane_of(level, model, move.surface).flat,
                                level.sector_play[own_special ? move.sector : model].special};
    if (!change.at_start) return planned;
    apply_change(level, move.sector, move.surface, planned);
    return {};
}

void apply_change(Level& level, SectorId sector, Surface surface, const PendingChange& change) {
    using enum defs::Change::What;
    if (change.what == Nothing) return;
    plane_of(level, sector, surface).flat = change.flat;
    if (change.what != Flat)
        level.sector_play[sector].special = change.what == FlatAndSpecial ? change.special : defs::SectorSpecial{};
}

}  // namespace gehenna::sim
