#include "sim/monsters/noise.hpp"

#include "sim/physics/blockmap.hpp"
#include "sim/physics/sides.hpp"

namespace gehenna::sim {

void make_noise(Level& level, const Actor& origin, const Actor& culprit) {
    Workspace& work = level.work;
    new_stamp(level);
    work.noise_stamp += 2;
    // A sector reached through a muffling line is entered again if a clear way to it turns up.
    const auto enter = [&](SectorId sector, int muffles) {
        const std::uint64_t loudness = work.noise_stamp - muffles;
        if (muffles > 1 || work.noise_stamps[sector] >= loudness) return;
        work.noise_stamps[sector] = loudness;
        level.sector_play[sector].heard = culprit.id;
        work.echoes.push_back({sector, muffles});
    };
    enter(origin.sector, 0);
    while (!work.echoes.empty()) {
        Echo& echo = work.echoes.back();
        const std::vector<LineId>& lines = level.map().sectors[echo.sector].lines;
        if (echo.next_line == lines.size()) {
            work.echoes.pop_back();
            continue;
        }
        const map::Line& line = level.line(lines[echo.next_line++]);
        if (!line.flags.has(map::LineFlag::TwoSided) || measure_opening(level, line).range.raw <= 0) continue;
        enter(line.front == echo.sector ? line.back : line.front,
              echo.muffles + (line.flags.has(map::LineFlag::BlocksSound) ? 1 : 0));
    }
}

}  // namespace gehenna::sim
