#include "sim/players/view.hpp"

namespace gehenna::sim {
namespace {

Fixed bob_of(const Level& level, const Player& player, const Actor& body) {
    if (!level.rules().options.player_bobbing) return {};
    const bool by_effort = level.rules().bobbing_follows_effort;
    const Vec2 velocity = by_effort ? player.effort : body.velocity;
    const bool on_ice = level.rules().ice_limits_bobbing && body.friction.factor > normal_friction.factor;
    return std::min((velocity.x * velocity.x + velocity.y * velocity.y) >> 2, on_ice ? 4_units : 16_units);
}

/// The eyes dip with a step or a fall, and spring back ever faster.
void recover_eye_height(Player& player) {
    constexpr Fixed least{1};
    player.eye_height += player.eye_climb;
    if (player.eye_height > standing_eye_height) {
        player.eye_height = standing_eye_height;
        player.eye_climb = {};
    } else if (player.eye_height < standing_eye_height / 2) {
        player.eye_height = standing_eye_height / 2;
        player.eye_climb = std::max(player.eye_climb, least);
    }
    if (!player.eye_climb) return;
    player.eye_climb += 1_units / 4;
    if (!player.eye_climb) player.eye_climb = least;
}

}  // namespace

void update_view(Level& level, Player& player) {
    const Actor& body = level.actors[player.body];
    player.bob = bob_of(level, player, body);
    player.eye_bob = {};
    if (level.carried.on_ground) {
        if (player.life == Life::Alive) recover_eye_height(player);
        player.eye_bob = player.bob / 2 * sin(Angle::from_step(Angle::steps / 20 * level.tic));
    }
    const Fixed height =
        level.carried.on_ground || !level.rules().falling_straightens_view ? player.eye_height : standing_eye_height;
    player.eye_z = std::min(body.z + height + player.eye_bob, body.ceiling - 4_units);
}

}  // namespace gehenna::sim
