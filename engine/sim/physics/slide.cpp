#include "sim/physics/slide.hpp"

#include "sim/physics/friction.hpp"
#include "sim/physics/middle_textures.hpp"
#include "sim/physics/move.hpp"
#include "sim/physics/sides.hpp"
#include "sim/physics/trace.hpp"
#include "sim/sounds.hpp"

namespace gehenna::sim {
namespace {

bool stops_slide(Level& level, const Actor& actor, LineId id) {
    const map::Line& line = level.line(id);
    if (!line.flags.has(map::LineFlag::TwoSided)) return !behind_line(level, actor.position, line.ray);
    const Opening& opening = measure_opening_for(level, id, actor);
    return opening.range < actor.height || opening.top - actor.z < actor.height ||
           opening.bottom - actor.z > highest_step;
}

/// The first wall that any of the three leading corners would meet.
std::optional<Intercept> first_wall(Level& level, const Actor& actor) {
    const Vec2 reach{actor.velocity.x.raw > 0 ? actor.radius : -actor.radius,
                     actor.velocity.y.raw > 0 ? actor.radius : -actor.radius};
    std::optional<Intercept> first;
    for (const Vec2 corner : {reach, Vec2{-reach.x, reach.y}, Vec2{reach.x, -reach.y}}) {
        const Vec2 from = actor.position + corner;
        find_intercepts(level, from, from + actor.velocity, Seek::Lines);
        all_intercepts(level, [&](const Intercept& met) {
            if (!stops_slide(level, actor, met.line)) return true;
            if (!first || met.along < first->along) first = met;
            return false;
        });
    }
    return first;
}

/// What is left of `move` along `wall`. On ice, a head-on move rebounds at half its speed.
Vec2 deflect(Level& level, const Actor& actor, Vec2 move, const Ray& wall) {
    const Fixed length = rough_length(move);
    const bool icy = is_on_ice(level, actor) && (!level.rules().friction_by_sector || length > 4_units);
    const auto rebound = [&](Vec2 result) {
        play_sound(level, SoundId::Oof, actor);
        return result;
    };
    if (!wall.delta.x) return icy && abs(move.x) > abs(move.y) ? rebound(Vec2{-move.x, move.y} / 2) : Vec2{{}, move.y};
    if (!wall.delta.y) return icy && abs(move.y) > abs(move.x) ? rebound(Vec2{move.x, -move.y} / 2) : Vec2{move.x, {}};

    const Angle along = angle_of(wall.delta) + (behind_line(level, actor.position, wall) ? 180_degrees : 0_degrees);
    Angle approach = angle_of(move) + Angle{level.rules().slide_angle_nudged ? 10U : 0U} - along;
    if (icy && approach > 45_degrees && approach < 135_degrees)
        return rebound(direction(along - approach) * (length / 2));
    if (approach > 180_degrees) approach += 180_degrees;
    return direction(along) * (length * cos(approach));
}

void step_along_an_axis(Level& level, Actor& actor) {
    if (try_move(level, actor, actor.position + Vec2{{}, actor.velocity.y}, Dropoff::Allowed)) return;
    if (try_move(level, actor, actor.position + Vec2{actor.velocity.x, {}}, Dropoff::Allowed)) return;
    if (level.rules().blocked_slide_stops_player) actor.velocity = {};
}

}  // namespace

void slide(Level& level, Actor& actor) {
    constexpr Fixed clearance = 1_units / 32;
    for (int attempt = 0; attempt < 2; ++attempt) {
        const std::optional<Intercept> wall = first_wall(level, actor);
        if (!wall) break;
        const Fixed approach = wall->along - clearance;
        if (approach.raw > 0 && !try_move(level, actor, actor.position + actor.velocity * approach, Dropoff::Allowed))
            break;

        const Fixed rest = 1_units - wall->along;
        if (rest.raw <= 0) return;
        actor.velocity = deflect(level, actor, actor.velocity * rest, level.line(wall->line).ray);
        if (level.is_own_body(actor)) {
            Vec2& effort = level.players()[actor.player].effort;
            if (abs(effort.x) > abs(actor.velocity.x)) effort.x = actor.velocity.x;
            if (abs(effort.y) > abs(actor.velocity.y)) effort.y = actor.velocity.y;
        }
        if (try_move(level, actor, actor.position + actor.velocity, Dropoff::Allowed)) return;
    }
    step_along_an_axis(level, actor);
}

}  // namespace gehenna::sim
