#include "reach/noise.hpp"

#include <vector>

namespace gehenna::reach {

Table<SectorId, Hearing> spread_noise(const map::Map& map, const Heights& heights, const SectorMarks& sources) {
    Table<SectorId, Hearing> hearing;
    hearing.resize(map.sectors.size(), Hearing::Sealed);
    std::vector<SectorId> pending;
    const auto hear = [&](SectorId sector, Hearing how) {
        if (how >= hearing[sector]) return;
        hearing[sector] = how;
        pending.push_back(sector);
    };
    for (const SectorId id : map.sectors.ids()) {
        if (sources[id]) hear(id, Hearing::Clear);
    }
    while (!pending.empty()) {
        const SectorId here = pending.back();
        pending.pop_back();
        const Hearing quieter = hearing[here] == Hearing::Clear ? Hearing::Muffled : Hearing::Blocked;
        for (const LineId id : map.sectors[here].lines) {
            const map::Line& line = map.lines[id];
            if (heights.is_open(line))
                hear(other_side(line, here), line.flags.has(map::LineFlag::BlocksSound) ? quieter : hearing[here]);
        }
    }
    return hearing;
}

}  // namespace gehenna::reach
