#pragma once

#include "sim/level.hpp"

// MUSINFO: entering the sector of a music changer changes the song, after a moment.

namespace gehenna::sim {

/// From 1, or 0 for a thing that is no music changer.
inline int music_number(const map::Thing& thing) {
    return thing.type > 14100 && thing.type <= 14164 ? thing.type - 14100 : 0;
}

inline void offer_music(Level& level, const Actor& changer) {
    if (changer.map_thing == no_map_thing) return;
    const int number = music_number(level.map->things[changer.map_thing]);
    const auto is_here = [&](const Player& player) {
        return player.present && level.actors[player.body].sector == changer.sector;
    };
    if (number != level.jukebox.requested && std::any_of(level.players.begin(), level.players.end(), is_here)) {
        level.jukebox.requested = number;
        level.jukebox.countdown = level.tic == 0 ? 1 : 30;
    }
}

inline void run_jukebox(Jukebox& jukebox) {
    if (jukebox.countdown > 0 && --jukebox.countdown == 0) jukebox.playing = jukebox.requested;
}

}  // namespace gehenna::sim
