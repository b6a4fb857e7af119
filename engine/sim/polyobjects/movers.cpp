#include "sim/polyobjects/movers.hpp"

#include <algorithm>
#include <vector>

#include "sim/polyobjects/placement.hpp"
#include "sim/things/tids.hpp"

namespace gehenna::sim {
namespace {

constexpr std::uint32_t endless_turn = 0xFFFF'FFFF, whole_turn = endless_turn - 1;

PolyobjectMover* current_mover(Level& level, const Polyobject& polyobject) {
    return polyobject.mover == EffectId::None ? nullptr
                                              : std::get_if<PolyobjectMover>(&level.effects[polyobject.mover]);
}

/// Lets go of the polyobjects that have `mover` as theirs.
void stop_mover(Level& level, PolyobjectMover& mover) {
    mover.stopped = true;
    for (const PolyobjectId id : {mover.polyobject, mover.jams}) {
        if (id == PolyobjectId::None || current_mover(level, level.polyobjects.all[id]) != &mover) continue;
        level.polyobjects.all[id].mover = EffectId::None;
        level.polyobjects.all[id].jammed = id == mover.jams;
    }
}

/// From 256ths of a turn in 8 tics. It wraps at 128.
int turning_speed(int speed) {
    return speed << 24 >> 3;
}

PolyobjectMover slider(const defs::action::polyobject::Move& move, bool reversed) {
    const Angle heading = move.heading + (reversed ? 180_degrees : 0_degrees);
    return {.speed = move.speed.raw,
            .left = static_cast<std::uint32_t>(move.distance.raw),
            .heading = heading,
            .step = direction(heading) * move.speed};
}

PolyobjectMover as_door(PolyobjectMover mover, int wait) {
    mover.is_door = true;
    mover.full_distance = mover.left;
    mover.wait = wait;
    return mover;
}

/// Has a call for each special, once its polyobject is found.
struct PolyobjectStarter {
    Level& level;
    PolyobjectId first;
    bool overrides;

    /// Gives `make(depth)` to the polyobject, then to its mirror, and so on, as far as one that is busy.
    bool start_with_mirrors(auto make) const {
        std::vector<bool> started(level.polyobjects.all.size());
        PolyobjectId previous = PolyobjectId::None;
        int depth = 0;
        for (PolyobjectId id = first; id != PolyobjectId::None && !started[index_of(id)];
             id = level.map().polyobjects.all[id].mirror) {
            Polyobject& polyobject = level.polyobjects.all[id];
            if (!overrides && (polyobject.mover != EffectId::None || polyobject.jammed)) break;
            PolyobjectMover mover = make(depth++);
            mover.polyobject = id;
            // dsda-doom runs no scripts, so a map that has any was made for an engine without that bug.
            if (mover.turns && !mover.is_door && level.context.scripts == nullptr) mover.jams = previous;
            polyobject.mover = add_effect(level, mover);
            polyobject.jammed = false;
            if (mover.jams != PolyobjectId::None) level.polyobjects.all[mover.jams].mover = polyobject.mover;
            started[index_of(id)] = true;
            previous = id;
        }
        return depth > 0;
    }

    bool operator()(const defs::action::polyobject::Outline& /*outline*/) const { return false; }

    bool operator()(defs::action::polyobject::Rotate rotate) const {
        using defs::action::polyobject::Rotate;
        const std::uint32_t distance = rotate.angle == Rotate::forever ? endless_turn
                                       : rotate.angle == Rotate::full_turn
                                           ? whole_turn
                                           : static_cast<std::uint32_t>(rotate.angle) << 24;
        return start_with_mirrors([&](int depth) {
            const int speed = turning_speed(depth % 2 == 0 ? rotate.speed : -rotate.speed);
            return PolyobjectMover{.turns = true, .speed = speed, .left = distance};
        });
    }

    bool operator()(const defs::action::polyobject::Move& move) const {
        return start_with_mirrors([&](int depth) { return slider(move, depth % 2 == 1); });
    }

    bool operator()(const defs::action::polyobject::MoveTo& move) const {
        const Actor* spot = move.tid ? find_by_tid(level, *move.tid) : nullptr;
        if (move.tid && spot == nullptr) return false;
        const Vec2 way =
            (spot != nullptr ? spot->position : move.position) - level.polyobjects.all[first].placement.position;
        return (*this)(defs::action::polyobject::Move{move.speed, angle_of(way), rough_length(way)});
    }

    /// Here a mirror's mirror does not turn back again.
    bool operator()(const defs::action::polyobject::SwingDoor& door) const {
        return start_with_mirrors([&](int depth) {
            const int speed = turning_speed(depth == 0 ? door.speed : -door.speed);
            return as_door({.turns = true, .speed = speed, .left = door.angle.raw}, door.wait);
        });
    }

    bool operator()(const defs::action::polyobject::SlideDoor& door) const {
        return start_with_mirrors([&](int depth) { return as_door(slider(door.opening, depth % 2 == 1), door.wait); });
    }

    bool operator()(defs::action::polyobject::Stop /*stop*/) const {
        if (PolyobjectMover* mover = current_mover(level, level.polyobjects.all[first])) stop_mover(level, *mover);
        return true;
    }
};

bool take_step(Level& level, const PolyobjectMover& mover) {
    return mover.turns ? turn_polyobject(level, mover.polyobject, Angle::wrap(mover.speed))
                       : slide_polyobject(level, mover.polyobject, mover.step);
}

std::uint32_t step_length(const PolyobjectMover& mover) {
    return static_cast<std::uint32_t>(mover.speed < 0 ? -mover.speed : mover.speed);
}

/// The last step is cut to fit, but the first is not: one that starts with less than a step to go overshoots by far.
void run_one_way(Level& level, PolyobjectMover& mover) {
    if (!take_step(level, mover) || (mover.turns && mover.left == endless_turn)) return;
    mover.left -= step_length(mover);
    if (mover.left == 0) stop_mover(level, mover);
    if (mover.left >= step_length(mover)) return;
    mover.speed = static_cast<int>(mover.left) * (mover.speed < 0 ? -1 : 1);
    mover.step = direction(mover.heading) * Fixed{mover.speed};
}

void reverse_door(PolyobjectMover& door, std::uint32_t distance) {
    door.closing = !door.closing;
    door.left = distance;
    door.step = -door.step;
    if (door.turns) door.speed = -door.speed;
}

void run_as_door(Level& level, PolyobjectMover& door) {
    if (door.countdown != 0) {
        --door.countdown;
    } else if (take_step(level, door)) {
        door.left -= step_length(door);
        if (static_cast<int>(door.left) > 0) return;
        if (door.closing) return stop_mover(level, door);
        reverse_door(door, door.full_distance);
        door.countdown = door.wait;
    } else if (door.closing &&
               level.map().polyobjects.all[door.polyobject].contact == map::Polyobject::Contact::Pushes) {
        reverse_door(door, door.full_distance - door.left);
    }
}

}  // namespace

bool start(Level& level, const Activation& /*activation*/, const defs::action::OnPolyobject& action) {
    const PolyobjectId id = level.map().polyobjects.find(action.number);
    return id != PolyobjectId::None && std::visit(PolyobjectStarter{level, id, action.overrides}, action.what);
}

Progress run(Level& level, PolyobjectMover& mover) {
    if (!mover.stopped) mover.is_door ? run_as_door(level, mover) : run_one_way(level, mover);
    return mover.stopped ? Progress::Finished : Progress::Running;
}

const Polyobject* find_polyobject(const Level& level, int number) {
    const PolyobjectId id = level.map().polyobjects.find(number);
    return id == PolyobjectId::None ? nullptr : &level.polyobjects.all[id];
}

bool is_polyobject_moving(const Level& level, int number) {
    const Polyobject* polyobject = find_polyobject(level, number);
    return polyobject != nullptr && polyobject->mover != EffectId::None;
}

}  // namespace gehenna::sim
