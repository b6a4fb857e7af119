#include "sim/specials/lifts.hpp"

#include "sim/sounds.hpp"

namespace gehenna::sim {
namespace {

using LiftKind = defs::action::Lift::Kind;

void resume_lifts(Level& level, int tag) {
    for_each_effect<Lift>(level, [&](Lift& lift) {
        if (lift.tag != tag || !std::exchange(lift.stopped, false) || lift.kind != LiftKind::Toggle) return;
        // In dsda-doom, an action special's toggle resumes the way that it last went, and so never comes back.
        if (lift.hexen) return;
        lift.phase = lift.phase == Lift::Phase::Rising ? Lift::Phase::Lowering : Lift::Phase::Rising;
    });
}

void add_lift(Level& level, const Activation& activation, SectorId sector, const defs::action::Lift& action) {
    const bool rises = action.kind == LiftKind::Rise || action.kind == LiftKind::UpWaitDown;
    const PlaneMove move{sector, Surface::Floor, rises ? Direction::Up : Direction::Down,
                         front_sector(level, activation)};
    const Fixed here = level.floor(sector);
    const Fixed goal = height_of_goal(level, move, action.goal, action.offset);
    Lift lift{.sector = sector,
              .kind = action.kind,
              .phase = Lift::Phase::Lowering,
              .low = std::min(goal, here),
              .high = here,
              .speed = action.speed,
              .wait = action.wait,
              .tag = activation.tag,
              .hexen = activation.hexen};
    if (rises) {
        plan_change(level, move, action.change, action.goal, goal);
        lift.phase = Lift::Phase::Rising;
        lift.low = here;
        lift.high = action.kind == LiftKind::Rise ? goal : std::max(goal, here);
    } else if (action.kind == LiftKind::Perpetual) {
        lift.high = std::max(here, height_of_goal(level, move, defs::Goal::HighestFloor));
        const bool odd = level.draw(activation.generalized ? Purpose::GeneralizedLift : Purpose::Lift) % 2 != 0;
        if (odd == activation.hexen) lift.phase = Lift::Phase::Rising;
    } else if (action.kind == LiftKind::Toggle) {
        // With its ends swapped, it is always past its goal, and so jumps there.
        lift.low = goal;
    }
    if (action.kind != LiftKind::Toggle)
        play_sound(level, action.kind == LiftKind::Rise ? SoundId::StoneMove : SoundId::LiftStart, sector);
    add_mover(level, lift, Surface::Floor);
}

void halt_lift(Level& level, Lift& lift) {
    if (lift.kind == LiftKind::Toggle) {
        lift.stopped = true;
        return;
    }
    lift.phase = Lift::Phase::Waiting;
    lift.countdown = lift.wait;
    play_sound(level, SoundId::LiftStop, lift.sector);
}

Progress raise_lift(Level& level, Lift& lift) {
    const bool toggles = lift.kind == LiftKind::Toggle;
    const MoveResult result = move_plane(level, {lift.sector, Surface::Floor, Direction::Up}, lift.speed, lift.high,
                                         toggles ? defs::doom_crushing : Crushing{});
    if (lift.kind == LiftKind::Rise) play_moving_sound(level, lift.sector);
    if (result == MoveResult::Blocked && !toggles) {
        lift.phase = Lift::Phase::Lowering;
        play_sound(level, SoundId::LiftStart, lift.sector);
    }
    if (result != MoveResult::Arrived) return Progress::Running;
    halt_lift(level, lift);
    const bool done = lift.kind == LiftKind::DownWaitUp || lift.kind == LiftKind::Rise;
    return done ? release(level, lift.sector, Surface::Floor) : Progress::Running;
}

Progress lower_lift(Level& level, Lift& lift) {
    const MoveResult result = move_plane(level, {lift.sector, Surface::Floor, Direction::Down}, lift.speed, lift.low);
    if (lift.hexen && lift.kind == LiftKind::Rise) return release(level, lift.sector, Surface::Floor);
    if (lift.hexen && result == MoveResult::Blocked && lift.kind != LiftKind::Toggle) lift.phase = Lift::Phase::Rising;
    if (result != MoveResult::Arrived) return Progress::Running;
    halt_lift(level, lift);
    // Under Doom's rules, a rise that was turned back holds its sector for good.
    const bool done =
        lift.kind == LiftKind::UpWaitDown || (lift.kind == LiftKind::Rise && !level.rules().doom_floor_motion);
    return done ? release(level, lift.sector, Surface::Floor) : Progress::Running;
}

}  // namespace

bool start(Level& level, const Activation& activation, const defs::action::Lift& action) {
    const bool resumes = (action.kind == LiftKind::Perpetual || action.kind == LiftKind::Toggle) &&
                         !(activation.hexen && activation.manual);
    if (resumes) resume_lifts(level, activation.tag);
    const bool started = start_in_idle_sectors(level, activation, Surface::Floor,
                                               [&](SectorId sector) { add_lift(level, activation, sector, action); });
    return started || (resumes && action.kind == LiftKind::Toggle);
}

bool start(Level& level, const Activation& activation, defs::action::StopLift action) {
    for_each_effect<Lift>(level, [&](Lift& lift) {
        if (lift.tag != activation.tag || std::exchange(lift.stopped, true)) return;
        if (action.for_good && is_moving(level, lift.sector, Surface::Floor))
            cancel_effect(level, mover_of(level, lift.sector, Surface::Floor));
    });
    return true;
}

Progress run(Level& level, Lift& lift) {
    if (lift.stopped) return Progress::Running;
    if (lift.phase == Lift::Phase::Rising) return raise_lift(level, lift);
    if (lift.phase == Lift::Phase::Lowering) return lower_lift(level, lift);
    // Doom's lifts with no wait count down past 0, and so wait for ever.
    if ((lift.hexen && lift.countdown == 0) || --lift.countdown == 0) {
        lift.phase = level.floor(lift.sector) == lift.low ? Lift::Phase::Rising : Lift::Phase::Lowering;
        play_sound(level, SoundId::LiftStart, lift.sector);
    }
    return Progress::Running;
}

}  // namespace gehenna::sim
