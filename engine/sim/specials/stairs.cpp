#include "sim/specials/stairs.hpp"

#include "sim/overflows/overflows.hpp"
#include "sim/specials/hexen_stairs.hpp"

namespace gehenna::sim {
namespace {

using Stair = SectorPlay::Stair;

/// Builds one flight.
class StairBuilder {
public:
    StairBuilder(Level& level, const defs::action::Stairs& action, bool generalized)
        : level_(level),
          action_(action),
          locks_(generalized),
          busy_steps_add_height_(generalized ? level.rules().busy_generalized_steps_add_height
                                             : level.rules().stairs_resume_from_last_step ||
                                                   level.rules().busy_steps_always_add_height) {}

    bool is_free(SectorId sector) const {
        return !is_moving(level_, sector, Surface::Floor) &&
               (!locks_ || level_.sector_play[sector].stair == Stair::Free);
    }

    /// Returns the last step.
    SectorId build_from(SectorId first) {
        const Crushing crushing = level_.rules().overflows ? overflowed_stair_crush : action_.crushing;
        height_ = level_.floor(first);
        for (SectorId step = first;;) {
            add_mover(level_, FloorMover{step, action_.direction, climb(), action_.speed, crushing}, Surface::Floor);
            SectorPlay& play = level_.sector_play[step];
            if (locks_) play.stair = Stair::Building;
            const SectorId next = step_after(step, level_.sectors[first].floor.flat);
            if (locks_) std::tie(play.first_step, play.next_step) = std::pair{first, next};
            if (next == SectorId::None) return step;
            step = next;
        }
    }

private:
    Fixed climb() { return height_ += action_.step * static_cast<int>(action_.direction); }

    SectorId step_after(SectorId step, FlatId flat) {
        for (const LineId id : level_.map().sectors[step].lines) {
            const map::Line& line = level_.line(id);
            if (line.front != step || line.back == SectorId::None ||
                (!locks_ && !line.flags.has(map::LineFlag::TwoSided)))
                continue;
            if (!action_.ignores_flats && level_.sectors[line.back].floor.flat != flat) continue;
            if (is_free(line.back)) return line.back;
            if (busy_steps_add_height_) climb();
        }
        return SectorId::None;
    }

    Level& level_;
    const defs::action::Stairs& action_;
    bool locks_;
    bool busy_steps_add_height_;
    Fixed height_;
};

bool tags_hash_alike(const Level& level, int a, int b) {
    const auto buckets = static_cast<unsigned>(level.sectors.size());
    return static_cast<unsigned>(a) % buckets == static_cast<unsigned>(b) % buckets;
}

}  // namespace

bool start(Level& level, const Activation& activation, const defs::action::Stairs& action) {
    if (activation.hexen) return build_hexen_stairs(level, activation, action);
    const std::span<const SectorId> firsts = sectors_of(level, activation);
    const bool resumes_from_last = !activation.generalized && level.rules().stairs_resume_from_last_step;
    StairBuilder builder(level, action, activation.generalized);
    bool any = false;
    for (auto next = firsts.begin(); next != firsts.end();) {
        const SectorId first = *next++;
        if (!builder.is_free(first)) continue;
        const SectorId last = builder.build_from(first);
        any = true;
        if (!resumes_from_last) continue;
        if (level.rules().stairs_resume_by_hash &&
            !tags_hash_alike(level, level.map().sectors[last].tag, activation.tag))
            break;
        next = std::upper_bound(firsts.begin(), firsts.end(), last);
    }
    return any;
}

void finish_step(Level& level, SectorId sector) {
    if (level.has_action_specials()) return finish_hexen_step(level, sector);
    Table<SectorId, SectorPlay>& play = level.sector_play;
    if (play[sector].stair != Stair::Building) return;
    play[sector].stair = Stair::Built;
    const SectorId first = play[sector].first_step;
    for (SectorId step = first; step != SectorId::None; step = play[step].next_step) {
        if (play[step].stair == Stair::Building) return;
    }
    for (SectorId step = first; step != SectorId::None; step = std::exchange(play[step].next_step, SectorId::None))
        play[step].stair = Stair::Free;
}

}  // namespace gehenna::sim
