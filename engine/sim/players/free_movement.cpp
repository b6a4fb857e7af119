#include "sim/players/free_movement.hpp"

namespace gehenna::sim {
namespace {

constexpr Fixed usual_air_control = 1_units / 256;

}  // namespace

Fixed air_control(const Level& level) {
    if (level.scripts.air_control.raw >= 0) return level.scripts.air_control;
    return level.info().air_control.value_or(allows_jumping(level) ? usual_air_control : Fixed{});
}

void apply_air_friction(Level& level, Actor& body) {
    const Fixed control = air_control(level);
    if (control <= usual_air_control) return;
    // From none at the usual control, to a floor's at full control.
    const Fixed kept = Fixed{65560} - control * Fixed{6168};
    Vec2& effort = level.players()[body.player].effort;
    body.velocity = body.velocity * kept;
    effort = effort * kept;
}

void look_up_or_down(Player& player) {
    constexpr int steepest = (90_degrees - Angle::from_step(1)).to_signed();
    const int look = player.command.look;
    if (look == scene::Command::center_view) {
        player.pitch = {};
    } else if (look != 0) {
        const int pitch = (player.pitch + Angle::wrap(look * 65536)).to_signed();
        player.pitch = Angle::wrap(std::clamp(pitch, -steepest, steepest) >> 16 << 16);
    }
}

void level_view(Player& player) {
    constexpr int step = 22785553;  // 6/pi degrees.
    const int pitch = player.pitch.to_signed();
    const int rest = pitch > 0 ? pitch - step : pitch < 0 ? pitch + step : 0;
    player.pitch = Angle::wrap(rest > -step && rest < step ? 0 : rest);
}

void try_jump(const Level& level, Player& player, Actor& body) {
    if (!level.carried.on_ground || player.jump_delay != 0) return;
    body.climb = 8_units;
    body.marks.remove(Mark::OnThing);
    player.jump_delay = 18;
}

}  // namespace gehenna::sim
