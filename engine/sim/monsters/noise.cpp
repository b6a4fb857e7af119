#include "sim/monsters/noise.hpp"

#include "sim/physics/blockmap.hpp"
#include "sim/physics/sides.hpp"

namespace gehenna::sim {

void make_noise(Level& level, const Actor& origin, const Actor& source) {
    Workspace& work = level.work;
    new_stamp(level);
    work.noise_stamp += 2;
    // A sector reached through a muffling line is entered again if a clear way to it turns up.
    const auto enter = [&](SectorId sector, int sound_blocks) {
        const std::uint64_t loudness = work.noise_stamp - sound_blocks;
        if (sound_blocks > 1 || work.noise_stamps[sector] >= loudness) return;
        work.noise_stamps[sector] = loudness;
        level.sector_play[sector].heard = source.id;
        work.noise_path.push_back({sector, sound_blocks});
    };
    enter(origin.sector, 0);
    while (!work.noise_path.empty()) {
        NoiseSpread& spread = work.noise_path.back();
        const std::vector<LineId>& lines = level.map().sectors[spread.sector].lines;
        if (spread.next_line == lines.size()) {
            work.noise_path.pop_back();
            continue;
        }
        const map::Line& line = level.line(lines[spread.next_line++]);
        if (!line.flags.has(map::LineFlag::TwoSided) || measure_opening(level, line).range.raw <= 0) continue;
        enter(line.front == spread.sector ? line.back : line.front,
              spread.sound_blocks + (line.flags.has(map::LineFlag::BlocksSound) ? 1 : 0));
    }
}

}  // namespace gehenna::sim
