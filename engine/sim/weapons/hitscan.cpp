#include "sim/weapons/hitscan.hpp"

#include "sim/actors/damage.hpp"
#include "sim/actors/impacts.hpp"
#include "sim/physics/line_health.hpp"
#include "sim/physics/sides.hpp"
#include "sim/physics/trace.hpp"
#include "sim/players/free_movement.hpp"
#include "sim/specials/activate.hpp"

namespace gehenna::sim {
namespace {

/// The slopes from `bottom` to `top`.
struct Window {
    Fixed bottom, top;
};

bool is_lost_in_sky(const Level& level, const map::Line& line, Fixed z) {
    if (!level.has_sky(line.front)) return false;
    if (z > level.ceiling(line.front)) return true;
    return line.back != SectorId::None && level.has_sky(line.back) &&
           (level.rules().sky_walls_swallow_all || z > level.ceiling(line.back));
}

/// The line of an attack, and what it meets.
class AttackLine {
public:
    AttackLine(Level& level, const Actor& shooter, Angle angle, Fixed range)
        : level_(level),
          shooter_(shooter),
          range_(range),
          z_(shooter.z + (shooter.height >> 1) + 8_units),
          ray_(find_intercepts(level, shooter.position, shooter.position + direction(angle) * range.to_int(),
                               Seek::LinesAndActors)
                   .value_or(Ray{})) {
        level.carried.attack_range = range;
    }

    /// The slopes that pass the line. A plane that is level across it is no limit.
    Window through_line(const Intercept& met) const {
        const map::Line& line = level_.line(met.line);
        const Opening& opening = measure_opening(level_, line);
        const bool backless = line.back == SectorId::None;
        const bool step = backless || level_.floor(line.front) != level_.floor(line.back);
        const bool lintel = backless || level_.ceiling(line.front) != level_.ceiling(line.back);
        return {step ? slope_to(opening.bottom, met) : Fixed::min(),
                lintel ? slope_to(opening.top, met) : Fixed::max()};
    }

    /// The slopes that hit the actor, unless it is not a target at all.
    std::optional<Window> onto_actor(const Intercept& met) const {
        const Actor& actor = level_.actors[met.actor];
        if (&actor == &shooter_ || !actor.is(Flag::Shootable)) return std::nullopt;
        return Window{slope_to(actor.z, met), slope_to(actor.top(), met)};
    }

    /// The point `short_by` before `met`, and the height there.
    std::pair<Vec2, Fixed> impact(const Intercept& met, Fixed slope, Fixed short_by) const {
        const Fixed along = met.along - short_by / range_;
        return {ray_.from + ray_.delta * along, z_ + slope * (along * range_)};
    }

    /// Where a shot that the line `met` stops leaves its puff. It leaves none in the sky.
    std::optional<std::pair<Vec2, Fixed>> puff_for(const Intercept& met, Fixed slope) const {
        if (aims_freely(level_)) return impact_on_surface(met, slope);
        const std::pair<Vec2, Fixed> on_wall = impact(met, slope, 4_units);
        return is_lost_in_sky(level_, level_.line(met.line), on_wall.second) ? std::nullopt : std::optional{on_wall};
    }

private:
    /// With free aim, a shot may meet the floor or ceiling before the line that stops it.
    std::optional<std::pair<Vec2, Fixed>> impact_on_surface(const Intercept& met, Fixed slope) const {
        const map::Line& line = level_.line(met.line);
        const SectorId sector = behind_line(level_, ray_.from, line.ray) ? line.back : line.front;
        if (sector == SectorId::None) return impact(met, slope, 4_units);
        const std::int64_t z = z_.raw + (std::int64_t{slope.raw} * (met.along * range_).raw >> Fixed::fraction_bits);
        const bool below = z < level_.floor(sector).raw;
        if (!below && z <= level_.ceiling(sector).raw) return impact(met, slope, 4_units);

        const scene::Plane& plane = below ? level_.sectors[sector].floor : level_.sectors[sector].ceiling;
        if (level_.is_sky(plane.flat)) return std::nullopt;
        // A puff is spawned up to this much higher than it is aimed.
        constexpr Fixed jitter{255 << 10};
        const Fixed height =
            below ? plane.height : plane.height - level_.defs().things[ThingType::Puff].height - jitter;
        return std::pair{ray_.from + ray_.delta * ((height - z_) / slope / range_), height};
    }

    Fixed slope_to(Fixed z, const Intercept& met) const { return (z - z_) / (range_ * met.along); }

    Level& level_;
    const Actor& shooter_;
    Fixed range_, z_;
    Ray ray_;
};

bool lets_shots_through(const Level& level, LineId line) {
    using enum map::LineFlag;
    const defs::LineFlags flags = level.line_flags(line);
    return flags.has(TwoSided) && !flags.has({BlocksHitscan, BlocksEverything});
}

/// Straight ahead, then left, then right. If all three miss, the angle is the last one tried.
Aim sweep(Level& level, const Actor& shooter, Angle ahead, AimPast past) {
    constexpr Angle aside{1U << 26};
    Aim result;
    for (const Angle angle : {ahead, ahead + aside, ahead - aside}) {
        result = {angle, aim(level, shooter, angle, auto_aim_range, past)};
        if (aimed_at(level) != nullptr) break;
    }
    return result;
}

}  // namespace

Fixed aim(Level& level, const Actor& shooter, Angle angle, Fixed range, AimPast past) {
    // What the original's screen showed, whatever ours does.
    constexpr Fixed steepest = 100_units / 160;
    Window open{-steepest, steepest};
    const auto narrow = [&](Window limit) {
        open = {std::max(open.bottom, limit.bottom), std::min(open.top, limit.top)};
    };
    ActorId& found = level.scratch.attack.aimed_at = ActorId::None;
    const AttackLine attack(level, shooter, angle, range);
    all_intercepts(level, [&](const Intercept& met) {
        if (met.line != LineId::None) {
            if (!level.line(met.line).flags.has(map::LineFlag::TwoSided)) return false;
            narrow(attack.through_line(met));
            return level.carried.opening.bottom < level.carried.opening.top && open.bottom < open.top;
        }
        const Actor& other = level.actors[met.actor];
        if (past == AimPast::Friends && both_friends(shooter, other) && !other.is_player()) return true;
        const std::optional<Window> body = attack.onto_actor(met);
        if (!body || body->top < open.bottom || body->bottom > open.top) return true;
        narrow(*body);
        found = met.actor;
        return false;
    });
    return found == ActorId::None ? Fixed{} : (open.top + open.bottom) / 2;
}

Fixed aim_at_enemy(Level& level, const Actor& shooter, Angle angle, Fixed range) {
    if (level.rules().aim_prefers_enemies) {
        const Fixed slope = aim(level, shooter, angle, range, AimPast::Friends);
        if (aimed_at(level) != nullptr) return slope;
    }
    return aim(level, shooter, angle, range);
}

Fixed auto_aim_bullets(Level& level, const Actor& shooter) {
    if (aims_freely(level)) return tangent_table[(90_degrees - pitch_of(level, shooter)).step()];
    Aim result{shooter.angle};
    if (level.rules().aim_prefers_enemies) {
        result = sweep(level, shooter, result.angle, AimPast::Friends);
        if (aimed_at(level) != nullptr) return result.slope;
    }
    // A second sweep starts where the first one ended.
    return sweep(level, shooter, result.angle, AimPast::Nobody).slope;
}

Aim auto_aim_missile(Level& level, const Actor& shooter) {
    for (const AimPast past : {AimPast::Friends, AimPast::Nobody}) {
        if (past == AimPast::Friends && !level.rules().aim_prefers_enemies) continue;
        const Aim result = sweep(level, shooter, shooter.angle, past);
        if (aimed_at(level) != nullptr) return result;
    }
    return {shooter.angle};
}

void shoot(Level& level, Actor& shooter, Aim aim, Fixed range, int damage) {
    const AttackLine attack(level, shooter, aim.angle, range);
    const auto holds_aim = [&](Window window) { return window.bottom <= aim.slope && aim.slope <= window.top; };
    all_intercepts(level, [&](const Intercept& met) {
        if (met.line != LineId::None) {
            shoot_line(level, met.line, shooter);
            if (level.is_horizon(met.line)) return false;
            if (lets_shots_through(level, met.line) && holds_aim(attack.through_line(met))) return true;
            if (const auto puff = attack.puff_for(met, aim.slope)) {
                if (level.index().has_line_health) hurt_line(level, met.line, &shooter, damage);
                spawn_puff(level, puff->first, puff->second);
            }
            return false;
        }
        const std::optional<Window> body = attack.onto_actor(met);
        if (!body || !holds_aim(*body)) return true;
        Actor& victim = level.actors[met.actor];
        const auto [position, z] = attack.impact(met, aim.slope, 10_units);
        victim.is(Flag::NoBlood) ? spawn_puff(level, position, z) : spawn_blood(level, position, z, damage);
        if (damage != 0) hurt(level, victim, {damage, &shooter, &shooter});
        return false;
    });
}

}  // namespace gehenna::sim
