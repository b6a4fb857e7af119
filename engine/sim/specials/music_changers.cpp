#include "sim/specials/music_changers.hpp"

namespace gehenna::sim {

void run_music_changers(Level& level) {
    MusicChange& music = level.music;
    if (music.countdown > 0 && --music.countdown == 0) music.playing = music.requested;

    const Player& listener = *std::find_if(level.players().begin(), level.players().end(),
                                           [](const Player& player) { return player.present; });
    const SectorId sector = level.actors[listener.body].sector;
    if (std::exchange(music.sector, sector) == sector) return;
    for (const MapIndex::MusicChanger& changer : level.index().music_changers) {
        if (changer.sector != sector || std::exchange(music.requested, changer.number) == changer.number) continue;
        music.countdown = level.tic == 0 ? 1 : 30;
    }
}

}  // namespace gehenna::sim
