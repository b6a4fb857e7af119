#include "sim/physics/blockmap.hpp"
#include "sim/physics/motion.hpp"
#include "sim/physics/sides.hpp"

namespace gehenna::sim {
namespace {

// Each gear halves the push, and an object shifts up for as long as it topples, so that it cannot rock for ever.
constexpr int direct_gear = 6;
constexpr int top_gear = 22;

void pivot_on(const Level& level, Actor& actor, const map::Line& line) {
    const auto [from, delta] = line.ray;
    const Fixed lever{delta.x.to_int() * (actor.position.y.to_int() - from.y.to_int()) -
                      delta.y.to_int() * (actor.position.x.to_int() - from.x.to_int())};
    const SectorId under_centre = lever.raw < 0 ? line.front : line.back;
    const SectorId beyond = lever.raw < 0 ? line.back : line.front;
    if (level.floor(under_centre) >= actor.z || level.floor(beyond) < actor.z) return;

    const Slant slant = slant_of(line.ray);
    const int shift = actor.gear - direct_gear;
    const Fixed strength = lever * (shift < 0 ? slant.cosine << -shift : slant.cosine >> shift) / slant.run;
    Vec2 push = delta * strength;
    for (Fixed energy = push.x * push.x + push.y * push.y; energy > 4_units && actor.gear < top_gear;
         energy = energy >> 1) {
        ++actor.gear;
        push = push >> 1;
    }
    actor.velocity += {-push.y, push.x};
}

}  // namespace

void topple(Level& level, Actor& actor) {
    Probe& probe = level.scratch.probe;
    probe.actor = actor.id;
    probe.box = actor.box();
    new_stamp(level);
    all_lines_through(level, probe.box, [&](LineId, const map::Line& line) {
        if (line.back != SectorId::None) pivot_on(level, actor, line);
        return true;
    });
    const bool was_falling = actor.marks.has(Mark::Falling);
    actor.marks.set(Mark::Falling, static_cast<bool>(actor.velocity));
    actor.gear = was_falling || actor.velocity ? std::min(actor.gear + 1, top_gear) : 0;
}

void unsettle(Actor& actor) {
    if (actor.marks.has(Mark::Falling) && actor.gear >= top_gear) actor.gear = 0;
}

}  // namespace gehenna::sim
