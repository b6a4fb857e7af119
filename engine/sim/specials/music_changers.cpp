#include "sim/specials/music_changers.hpp"

#include "sim/actors/map_things.hpp"

namespace gehenna::sim {
namespace {

std::optional<int> number_in_run(const map::Map& map, int thing, defs::MapTypeRun run) {
    const int type = map.things[thing].type;
    if (type != run.by_argument() || map.dialect == defs::Dialect::Doom) return run.number_of(type);
    return map.properties.things[thing].call.args[0];
}

}  // namespace

std::optional<int> music_number(const map::Map& map, int thing) {
    return number_in_run(map, thing, defs::music_changer_types);
}

std::optional<int> ambient_number(const map::Map& map, int thing) {
    return number_in_run(map, thing, defs::ambient_sound_types);
}

void run_music_changers(Level& level) {
    MusicChange& music = level.music;
    if (music.countdown > 0 && --music.countdown == 0) {
        music.playing = music.requested;
        music.by_special = false;
    }

    const Player& listener = level.first_player();
    const SectorId sector = level.actors[listener.body].sector;
    if (std::exchange(music.sector, sector) == sector) return;
    for (const MapIndex::MusicChanger& changer : level.index().music_changers) {
        if (changer.sector != sector || !belongs_in_game(level, level.map().things[changer.thing])) continue;
        if (std::exchange(music.requested, changer.number) == changer.number) continue;
        music.countdown = level.tic == 0 ? 1 : 30;
    }
}

}  // namespace gehenna::sim
