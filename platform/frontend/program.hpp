#pragma once

#include "options/game_options.hpp"

// The game program. Its folders, from the outside in:
//
//   loop/     the one frame loop, and the window that it draws in
//   screens/  the loop's states: the start screen, the game, timed playback, ENDOOM
//   game/     the parts of the game screen: starting games, pictures and sound, menus, overlays
//   sources/  where a game's commands come from: the local player, a demo, the title loop, the network
//   network/  sockets and threads for hosting, joining and finding games
//   files/    recordings, saves, best results, the history, traces, screenshots; watching the loaded files
//   timing/   the tic clock and frame times
//   video/    making a video of a demo, for -viddump and gehenna-demo

namespace gehenna::frontend {

/// Does as the command line says, until the player leaves or the timed demo ends. Throws `Refusal`.
void run(const options::GameOptions& options, Diagnostics& diagnostics);

}  // namespace gehenna::frontend
