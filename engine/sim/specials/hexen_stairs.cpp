#include "sim/specials/hexen_stairs.hpp"

#include <unordered_set>

#include "sim/sounds.hpp"

namespace gehenna::sim {
namespace {

class HexenStairBuilder {
public:
    HexenStairBuilder(Level& level, const defs::action::Stairs& action)
        : level_(level), action_(action), rise_(action.step * static_cast<int>(action.direction)) {}

    bool is_free(SectorId sector) const {
        return !is_moving(level_, sector, Surface::Floor) &&
               level_.sector_play[sector].stair == SectorPlay::Stair::Free;
    }

    void build_from(SectorId first) {
        Fixed height = level_.floor(first) + rise_;
        add_step(first, SectorId::None, height, action_.speed);
        visited_.insert(first);
        SectorId last_built = first;
        for (SectorId from = first, step{}; (step = step_after(from, first)) != SectorId::None; from = step) {
            height += rise_;
            if (!is_free(step)) continue;
            const Fixed steps_to_go = (height - level_.floor(step)) / rise_;
            add_step(step, std::exchange(last_built, step), height,
                     action_.in_step ? action_.speed * steps_to_go : action_.speed);
            // After a busy step, dsda-doom links that one forward, and not the last that it built.
            level_.sector_play[from].step_after = step;
        }
    }

private:
    void add_step(SectorId sector, SectorId before, Fixed goal, Fixed speed) {
        const StairStep step{.sector = sector,
                             .direction = action_.direction,
                             .start = level_.floor(sector),
                             .goal = goal,
                             .speed = speed,
                             .crushing = action_.crushing,
                             .rise = rise_,
                             .pause_height = level_.floor(sector) + rise_,
                             .pause = action_.pause,
                             .reset_countdown = action_.reset};
        add_mover(level_, step, Surface::Floor);
        SectorPlay& play = level_.sector_play[sector];
        play.stair = SectorPlay::Stair::Building;
        play.step_before = before;
        play.step_after = SectorId::None;
    }

    SectorId step_after(SectorId step, SectorId first) {
        for (const LineId id : level_.map().sectors[step].lines) {
            const map::Line& line = level_.line(id);
            if (!line.flags.has(map::LineFlag::TwoSided) || line.back == SectorId::None) continue;
            if (action_.follows_markers) {
                for (const SectorId side : {line.front, line.back}) {
                    if (has_next_marker(step, side) && visited_.insert(side).second) return side;
                }
            } else if (line.front == step && is_free(line.back) &&
                       (action_.ignores_flats || same_flat(first, line.back))) {
                return line.back;
            }
        }
        return SectorId::None;
    }

    bool has_next_marker(SectorId step, SectorId other) const {
        using enum defs::SectorMarker;
        const bool odd = level_.sector_play[step].special.marker == OddStair;
        return level_.sector_play[other].special.marker == (odd ? EvenStair : OddStair);
    }

    bool same_flat(SectorId a, SectorId b) const {
        return level_.sectors[a].floor.flat == level_.sectors[b].floor.flat;
    }

    Level& level_;
    const defs::action::Stairs& action_;
    Fixed rise_;
    std::unordered_set<SectorId> visited_;
};

/// Follows `link` from `step` to the end of its flight. None if a step on the way is still moving, or it loops.
SectorId end_of_flight(const Level& level, SectorId step, SectorId SectorPlay::*link) {
    for (int left = level.sectors.size(); left > 0; --left) {
        const SectorId next = level.sector_play[step].*link;
        if (next == SectorId::None) return step;
        if (level.sector_play[next].stair == SectorPlay::Stair::Building) break;
        step = next;
    }
    return SectorId::None;
}

void reset_step(StairStep& step) {
    step.phase = StairStep::Phase::Resetting;
    step.goal = step.start;
    step.direction = step.direction == Direction::Up ? Direction::Down : Direction::Up;
    step.pause_countdown = 0;
}

}  // namespace

bool build_hexen_stairs(Level& level, const Activation& activation, const defs::action::Stairs& action) {
    if (!action.speed) return false;
    HexenStairBuilder builder(level, action);
    bool any = false;
    for (const SectorId first : sectors_of(level, activation)) {
        if (!builder.is_free(first)) continue;
        builder.build_from(first);
        any = true;
    }
    return any;
}

void finish_hexen_step(Level& level, SectorId sector) {
    if (level.sector_play[sector].stair != SectorPlay::Stair::Building) return;
    level.sector_play[sector].stair = SectorPlay::Stair::Built;
    if (end_of_flight(level, sector, &SectorPlay::step_before) == SectorId::None) return;
    SectorId step = end_of_flight(level, sector, &SectorPlay::step_after);
    for (int left = level.sectors.size(); left > 0 && step != SectorId::None; --left) {
        level.sector_play[step].stair = SectorPlay::Stair::Free;
        step = level.sector_play[step].step_before;
    }
}

Progress run(Level& level, StairStep& step) {
    using enum StairStep::Phase;
    if (step.reset_countdown != 0 && --step.reset_countdown == 0) reset_step(step);
    if (step.pause_countdown != 0) {
        --step.pause_countdown;
        return Progress::Running;
    }
    if (step.phase == Built) return Progress::Running;

    const MoveResult result =
        move_plane(level, {step.sector, Surface::Floor, step.direction}, step.speed, step.goal, step.crushing);
    play_moving_sound(level, step.sector);
    const Fixed height = level.floor(step.sector);
    if (step.phase == Building &&
        (step.direction == Direction::Up ? height >= step.pause_height : height <= step.pause_height)) {
        step.pause_countdown = step.pause;
        step.pause_height += step.rise;
    }
    if (result != MoveResult::Arrived) return Progress::Running;
    if (step.reset_countdown != 0) {
        step.phase = Built;
        return Progress::Running;
    }
    finish_hexen_step(level, step.sector);
    play_sound(level, SoundId::LiftStop, step.sector);
    return release(level, step.sector, Surface::Floor);
}

}  // namespace gehenna::sim
