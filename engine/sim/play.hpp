#pragma once

#include <span>

#include "scene/cheat.hpp"
#include "scene/scene.hpp"
#include "sim/level.hpp"

// All that a game does to a level. It may also read any part of one.

namespace gehenna::sim {

/// Readies an empty level for the first `start_level`.
void begin_game(Level& level, const std::array<bool, max_players>& players, std::uint32_t seed);
/// Replaces `level` with a new one on `context`, keeping what carries over. Throws `Refusal` if a player has no start.
void start_level(Level& level, LevelContext context);
/// Gives a level that was read from a save its context and its working memory.
void attach(Level& level, LevelContext context);
/// Completes `attach`, once the save has been checked: it trusts each actor's id and cell.
void restore_footprints(Level& level);
/// For a level from a save that was played with no specials at all: gives it those of its lines, sectors and things,
/// with its map spots and polyobjects, as at its start.
void switch_on_specials(Level& level);

/// Whether the dead come back into the level as it stands.
bool players_respawn(const Level& level);
/// Whether the one player of a game has died, and asked to start again.
bool must_restart(const Level& level);
/// Call it before starting the level again for that reason.
void note_restart(Level& level);
/// Brings back the dead players who have asked for it, in a game of several.
void respawn_players(Level& level);
void remove_player(Level& level, int player);
/// Makes a secret exit that was taken count as the normal one.
void ignore_secret_exit(Level& level);
/// What a player who went for everything would not leave behind.
struct Leftovers {
    int monsters = 0;  ///< Alive, other than friends and those that the boss brain spawned.
    int weapons = 0;
};
Leftovers count_leftovers(const Level& level);
enum class NextStart : bool { AsTheyAre, WithPistol };
/// Takes from the players what does not pass an exit.
void finish_level(Level& level, NextStart next_start);

// A step of the game calls these in order. It leaves out `run_tic` while paused, and between levels.
void clear_report(Level& level);
/// Returns whether the game is to be paused, or to go on if it was.
bool give_commands(Level& level, const scene::Commands& commands);
void run_tic(Level& level);
void advance_clock(Level& level);
void take_problems(Level& level, Diagnostics& diagnostics);

// For the screens between levels.
/// Whether any player has newly pressed attack or use.
bool take_new_press(Level& level);
void play_screen_sound(Level& level, SoundId sound);

void apply_cheat(Level& level, Player& player, const scene::Cheat& cheat);
scene::Command complete_command(const Level& level, const Player& player, scene::Command command);
/// Has `command` ask for `wanted`, or with none for the first loaded one of `order` if the weapon in hand has run dry.
/// Returns the weapon that must be asked for again, where it takes two changes to get there.
Weapon steer_to_weapon(const Level& level, const Player& player, scene::Command& command, Weapon wanted,
                       std::span<const Weapon> order);

Name music_of(const Level& level);
bool music_loops(const Level& level);
void describe(const Level& level, scene::World& world);
scene::Player describe(const Level& level, const Player& player);

/// Gives a player the weapons and ammunition that `old` had under other definitions. They are matched by number, since
/// a patch or the rules may have added or removed some.
void take_arms(const Level& level, Player& player, const defs::Definitions& old_defs, const Player& old);

}  // namespace gehenna::sim
