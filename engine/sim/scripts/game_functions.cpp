// The built-in functions that ask about the game and its players.

#include <algorithm>

#include "sim/scripts/host.hpp"

namespace gehenna::sim {
namespace {

constexpr int usual_script_gravity = 800;

/// Arguments: the map, the start to arrive at, flags, a skill. Of the flags, only the first is supported.
void change_level(Level& level, const acs::Call& call) {
    constexpr int keep_facing = 1;
    if ((call[2] & ~keep_facing) != 0) warn_of_unsupported(level, call, "a flag of ChangeLevel other than KEEPFACING");
    const Actor* actor = activator_of(level, call);
    const bool keeps_angle = (call[2] & keep_facing) != 0 && actor != nullptr;
    level.carried.arrival = {call[1], keeps_angle, keeps_angle ? actor->angle : Angle{}};
    level.exit = Exit::Normal;
    level.exit_to = call.text(0);
    level.exit_ends_game = level.exit_to.empty();
}

int level_figure(const Level& level, int which) {
    scene::Score found;
    for (const Player& player : level.players()) found = found + player.score;
    // In the order of LEVELINFO_PAR_TIME and the rest.
    const std::array figures{
        level.info().par_seconds, level.info().cluster, level.info().levelnum, level.totals.secrets, found.secrets,
        level.totals.items,       found.items,          level.totals.kills,    found.kills};
    return which >= 0 && which < std::ssize(figures) ? figures[which] : 0;
}

/// As ZDoom's bits: BT_ATTACK and the rest.
int buttons_of(const scene::Command& command) {
    constexpr int attack = 1, use = 2, jump = 4, right = 1 << 10, left = 1 << 11, back = 1 << 12, forward = 1 << 13,
                  turn_right = 1 << 14, turn_left = 1 << 15;
    const auto by_sign = [](int value, int if_positive, int if_negative) {
        return value > 0 ? if_positive : value < 0 ? if_negative : 0;
    };
    return ((command.buttons & scene::Command::attack) != 0 ? attack : 0) |
           ((command.buttons & scene::Command::use) != 0 ? use : 0) |
           ((command.actions & scene::Command::jump) != 0 ? jump : 0) | by_sign(command.strafe, right, left) |
           by_sign(command.forward, forward, back) | by_sign(command.turn, turn_left, turn_right);
}

int player_input(const Level& level, const Player& player, int which) {
    enum Input : std::uint8_t { OldButtons, Buttons, Pitch, Yaw, Roll, Forward, Side, Up, Count };
    constexpr int move_scale = 256;
    const scene::Command& command = level.scripts.commands[level.number_of(player)];
    // The second set, MODINPUT_, is the same here.
    switch (which % Count) {
    case OldButtons: return buttons_of(level.scripts.last_commands[level.number_of(player)]);
    case Buttons: return buttons_of(command);
    case Pitch: return -command.look;
    case Yaw: return command.turn;
    case Forward: return command.forward * move_scale;
    case Side: return command.strafe * move_scale;
    default: return 0;
    }
}

}  // namespace

std::optional<int> call_game_function(Level& level, acs::Builtin builtin, const acs::Call& call) {
    using enum acs::Builtin;
    const Settings& settings = level.settings();
    const auto is_in_game = [&](int number) {
        return number >= 0 && number < max_players && level.players()[number].present;
    };
    const Player* player = activating_player(level, call);
    switch (builtin) {
    case Timer: return level.tic;
    case GameSkill: return index_of(settings.skill);
    case GameType: return settings.deathmatch != Deathmatch::Off ? 2 : settings.multiplayer ? 1 : 0;
    case SinglePlayer: return !settings.multiplayer;
    case IsNetworkGame: return settings.multiplayer;
    case GetLevelInfo: return level_figure(level, call[0]);
    case PlayerCount: return level.player_count();
    case PlayerInGame: return is_in_game(call[0]);
    case PlayerIsBot: return 0;
    case PlayerClass: return is_in_game(call[0]) ? 0 : -1;
    case PlayerNumber: return player != nullptr ? level.number_of(*player) : no_player;
    case PlayerHealth: return activator_of(level, call) != nullptr ? activator_of(level, call)->health : 0;
    case PlayerArmorPoints: return player != nullptr ? player->armor : 0;
    case PlayerFrags: return player != nullptr ? scene::frag_total(player->frags, level.number_of(*player)) : 0;
    case SetGravity:
        if (level.info().gravity) level.scripts.gravity = call.fixed(0) / usual_script_gravity / level.info().gravity;
        return 0;
    case SetAirControl: level.scripts.air_control = std::max(call.fixed(0), 0_units); return 0;
    case ChangeLevel: change_level(level, call); return 0;
    case GetPlayerInput:
        if (call[0] >= 0) player = is_in_game(call[0]) ? &level.players()[call[0]] : nullptr;
        return player != nullptr ? player_input(level, *player, call[1]) : 0;
    default: return std::nullopt;
    }
}

}  // namespace gehenna::sim
