#include "sim/players/command_cheats.hpp"

#include "sim/actors/actors.hpp"
#include "sim/play.hpp"
#include "sim/players/spawning.hpp"
#include "sim/sounds.hpp"

namespace gehenna::sim {
namespace {

/// The player gets a new body where the corpse lies, and keeps all that they carried.
void resurrect(Level& level, Player& player) {
    const Actor& corpse = level.actors[player.body];
    const int eighths = static_cast<int>((corpse.angle + 45_degrees / 2).raw / (45_degrees).raw);
    const Actor& body = spawn_player(level, player, {corpse.position, eighths * 45});
    spawn(level, ThingType::TeleportFog, body.position + direction(body.angle) * 20, body.z);
    play_sound(level, SoundId::Gib, body);
}

}  // namespace

void apply_command_cheats(Level& level, Player& player) {
    if (player.does(scene::Command::toggle_god)) {
        if (player.life == Life::Dead) resurrect(level, player);
        apply_cheat(level, player, scene::cheat::God{});
    }
    if (player.does(scene::Command::toggle_noclip)) apply_cheat(level, player, scene::cheat::NoClip{});
}

}  // namespace gehenna::sim
