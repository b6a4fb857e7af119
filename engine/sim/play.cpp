#include "sim/play.hpp"

#include <algorithm>
#include <utility>

#include "sim/players/command_cheats.hpp"
#include "sim/players/spawning.hpp"
#include "sim/scripts/scripts.hpp"
#include "sim/sounds.hpp"

namespace gehenna::sim {

using scene::Command;

void begin_game(Level& level, const std::array<bool, max_players>& players, std::uint32_t seed) {
    level.carried.random = Random::seeded(seed);
    for (int i = 0; i < max_players; ++i) level.players()[i].present = players[i];
}

void respawn_players(Level& level) {
    for (Player& player : level.players()) {
        if (!player.present || player.life != Life::Reborn) continue;
        level.carried.conduct.respawned = true;
        respawn_player(level, player);
        run_scripts_of_type(level, acs::ScriptType::Respawn, level.find(player.body));
    }
}

void remove_player(Level& level, int player) {
    level.players()[player].present = false;
}

bool players_respawn(const Level& level) {
    return level.settings().multiplayer || level.info().players_respawn || level.skill().players_respawn;
}

bool must_restart(const Level& level) {
    const auto is_reborn = [](const Player& player) { return player.present && player.life == Life::Reborn; };
    return !players_respawn(level) && std::any_of(level.players().begin(), level.players().end(), is_reborn);
}

void note_restart(Level& level) {
    level.carried.conduct.respawned = true;
}

void ignore_secret_exit(Level& level) {
    if (level.exit == Exit::Secret) level.exit = Exit::Normal;
}

void finish_level(Level& level, NextStart next_start) {
    run_scripts_of_type(level, acs::ScriptType::Unloading, nullptr);
    for (Player& player : level.players()) {
        finish_level(player);
        if (next_start == NextStart::WithPistol || level.exit_takes_inventory) player.life = Life::Reborn;
    }
}

void clear_report(Level& level) {
    level.report.events.clear();
    level.report.draws.clear();
}

bool give_commands(Level& level, const scene::Commands& commands) {
    constexpr int special_kind = 3;  // The bits of a special command that say what it asks for.
    bool toggles_pause = false;
    for (int i = 0; i < max_players; ++i) {
        Player& player = level.players()[i];
        if (!player.present) continue;
        player.command = commands[i];
        note_command(level.carried.conduct, player.command);
        level.carried.has_looked |= player.command.look != 0 && player.command.look != Command::center_view;
        apply_command_cheats(level, player);
        if (!player.holds(Command::special)) continue;
        toggles_pause ^= (player.command.buttons & special_kind) == (Command::pause & special_kind);
        if (!level.rules().pause_counts_as_attack) player.command.buttons = 0;
    }
    return toggles_pause;
}

bool take_new_press(Level& level) {
    bool pressed = false;
    for (Player& player : level.players()) {
        if (!player.present) continue;
        const bool attack = player.holds(Command::attack);
        const bool use = player.holds(Command::use);
        pressed |= !std::exchange(player.attack_held, attack) && attack;
        pressed |= !std::exchange(player.use_held, use) && use;
    }
    return pressed;
}

void play_screen_sound(Level& level, SoundId sound) {
    play_sound(level, sound);
}

void advance_clock(Level& level) {
    ++level.carried.clock;
}

void take_problems(Level& level, Diagnostics& diagnostics) {
    for (Problem& problem : level.report.problems) diagnostics.add(std::move(problem));
    level.report.problems.clear();
}

bool music_loops(const Level& level) {
    return !level.music.by_special || level.music.loops;
}

Name music_of(const Level& level) {
    if (level.music.by_special) return level.music.song;
    const Name changed =
        level.music.playing == 0 ? Name{} : level.defs().changed_music(level.map().name, level.music.playing);
    return changed.empty() ? level.info().music : changed;
}

}  // namespace gehenna::sim
