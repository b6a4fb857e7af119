#include "sim/monsters/noise.hpp"

#include "sim/physics/blockmap.hpp"
#include "sim/physics/sides.hpp"

namespace gehenna::sim {

void make_noise(Level& level, const Actor& origin, const Actor& source) {
    Workspace& work = level.work;
    new_stamp(level);
    work.noise_stamp += 2;
    // A sector reached through a sound-blocking line is entered again if a clear way to it turns up.
    const auto is_louder = [&](SectorId sector, int sound_blocks) {
        return sound_blocks <= 1 && work.noise_stamps[sector] < work.noise_stamp - sound_blocks;
    };
    const auto enter = [&](SectorId sector, int sound_blocks) {
        work.noise_stamps[sector] = work.noise_stamp - sound_blocks;
        level.sector_play[sector].heard = source.id;
        const auto [first, end] = level.index().sector_passages[sector];
        work.noise_path.push_back({first, end, sound_blocks});
    };

    LineId last_line = LineId::None;
    enter(origin.sector, 0);
    while (!work.noise_path.empty()) {
        NoiseSpread& spread = work.noise_path.back();
        if (spread.next_passage == spread.end_of_passages) {
            work.noise_path.pop_back();
            continue;
        }
        const auto [line, beyond] = level.index().passages[spread.next_passage++];
        last_line = line;
        if (!is_louder(beyond, spread.sound_blocks)) continue;
        const int sound_blocks = spread.sound_blocks + (level.line_flags(line).has(map::LineFlag::BlocksSound) ? 1 : 0);
        if (is_louder(beyond, sound_blocks) && measure_opening(level, level.line(line)).range.raw > 0)
            enter(beyond, sound_blocks);
    }
    // Doom measures every line on the way, and play may read the last opening that was measured.
    if (last_line != LineId::None) measure_opening(level, level.line(last_line));
}

}  // namespace gehenna::sim
