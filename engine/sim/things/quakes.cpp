#include "sim/things/quakes.hpp"

#include "sim/actors/actors.hpp"
#include "sim/actors/damage.hpp"
#include "sim/things/tids.hpp"

namespace gehenna::sim {
namespace {

constexpr int quake_radius_step = 64;
constexpr int quake_damage_chance = 50;  ///< In 256, each tic.

void knock_about(Level& level, Actor& body, int intensity) {
    if (level.draw(Purpose::ActionSpecial) < quake_damage_chance) hurt(level, body, {level.roll(Purpose::Script, 8)});
    thrust(body, Angle::from_256ths(level.draw(Purpose::ActionSpecial)), Fixed::from_int(intensity) / 2);
}

}  // namespace

bool start(Level& level, const Activation& activation, const defs::action::thing::Quake& action) {
    return for_each_with_tid(level, action.tid, activation.actor, [&](const Actor& centre) {
        add_effect(level, Quake{.centre = centre.id,
                                .intensity = action.intensity,
                                .tics = action.tics,
                                .damage_radius = action.damage_radius,
                                .tremor_radius = action.tremor_radius});
    });
}

Progress run(Level& level, Quake& quake) {
    for (Player& player : level.players()) {
        if (!player.present || player.no_clip) continue;
        Actor& body = level.actors[player.body];
        const int distance = distance_between(level.actors[quake.centre], body).to_int() / quake_radius_step;
        if (distance < quake.tremor_radius) player.tremor = quake.intensity;
        if (distance < quake.damage_radius && body.z <= body.floor) knock_about(level, body, quake.intensity);
    }
    return --quake.tics > 0 ? Progress::Running : Progress::Finished;
}

Vec2 view_shake(const Level& level, const Player& player) {
    if (player.tremor == 0) return {};
    // A generator of its own leaves play's alone, and gives the same shake after a rewind.
    Random random{.cursor = static_cast<std::uint8_t>(level.tic * 2)};
    const auto offset = [&] { return Fixed::from_int(player.tremor) * (random.from_table() - 128) / 64; };
    return {offset(), offset()};
}

}  // namespace gehenna::sim
