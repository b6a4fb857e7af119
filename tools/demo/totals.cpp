#include "demo/totals.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "core/words.hpp"

namespace gehenna::demotool {
namespace {

int secret_sectors_lost(const MapInputs& before, const map::Map& now) {
    const auto secrets_in = [&](int special) {
        return defs::resolve_sector_type(now.dialect, special).counts_as_secret ? 1 : 0;
    };
    int lost = 0;
    for (const Records::Row& sector : before.sectors.rows(sector_column::Count))
        lost += secrets_in(sector[sector_column::Special]);
    for (const map::Sector& sector : now.sectors) lost -= secrets_in(sector.special);
    return lost;
}

}  // namespace

std::vector<LevelTotals> blessed_totals(const Baseline& baseline, const std::vector<LevelTotals>& found,
                                        const game::Content& content) {
    if (!baseline.summary.standards.totals.empty()) return baseline.summary.standards.totals;
    std::vector<LevelTotals> levels;
    Diagnostics met_before;
    for (const MapInputs& before : baseline.inputs().maps) {
        for (LevelTotals level : found) {
            if (level.map != before.name) continue;
            level.totals.secrets += secret_sectors_lost(before, *content.map(level.map, met_before));
            levels.push_back(level);
        }
    }
    return levels;
}

std::vector<std::string> changes_in_totals(std::span<const LevelTotals> expected, std::span<const LevelTotals> found) {
    std::vector<std::string> changes;
    for (const LevelTotals& was : expected) {
        for (const LevelTotals& now : found) {
            const auto compare = [&](int scene::Score::*total, std::string_view noun) {
                if (now.map != was.map || now.totals.*total == was.totals.*total) return;
                changes.push_back(printable(fmt::format("{} has {}, not {}", now.map.view(),
                                                        counted(now.totals.*total, noun), was.totals.*total)));
            };
            compare(&scene::Score::kills, "monster");
            compare(&scene::Score::items, "item");
            compare(&scene::Score::secrets, "secret");
        }
    }
    return changes;
}

}  // namespace gehenna::demotool
