#include "sim/specials/jukebox.hpp"

namespace gehenna::sim {

void run_jukebox(Level& level) {
    Jukebox& jukebox = level.jukebox;
    if (jukebox.countdown > 0 && --jukebox.countdown == 0) jukebox.playing = jukebox.requested;

    const Player& listener = *std::find_if(level.players().begin(), level.players().end(),
                                           [](const Player& player) { return player.present; });
    const SectorId sector = level.actors[listener.body].sector;
    if (std::exchange(jukebox.sector, sector) == sector) return;
    for (const MapIndex::MusicChanger& changer : level.index().music_changers) {
        if (changer.sector != sector || std::exchange(jukebox.requested, changer.number) == changer.number) continue;
        jukebox.countdown = level.tic == 0 ? 1 : 30;
    }
}

}  // namespace gehenna::sim
