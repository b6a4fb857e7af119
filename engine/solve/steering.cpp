#include "solve/steering.hpp"

namespace gehenna::solve {

Spot velocity_toward(const sim::Actor& body, Spot spot, double end_speed, double most_speed) {
    constexpr double braking = 0.25;  // The speed that can be shed in each unit of the way.
    const Spot way = spot - spot_of(body.position);
    const double distance = length(way);
    return distance == 0 ? Spot{} : way * (std::min(most_speed, end_speed + braking * distance) / distance);
}

double Steering::clear_distance(const sim::Level& level, AreaId here, Spot from, Spot to,
                                std::span<const AreaId> path) const {
    const double distance = length(to - from);
    Clearance last = present_clearance(level, graph_.footing_of(here));
    // The first samples may be in the wall that the player is leaning on.
    for (int along = Areas::pitch * 3 / 2; along < distance; along += Areas::pitch) {
        const AreaId next = graph_.areas.at(toward(from, to, along / distance));
        if (next == here) continue;
        if (next == AreaId::None) return along - Areas::pitch;
        const Area& area = graph_.areas[next];
        const Clearance clearance = present_clearance(level, graph_.footings[area.footing]);
        const bool risky = clearance.lowest_floor < last.lowest_floor - step_height || has_barrel(level, area) ||
                           area.sector != graph_.areas[here].sector || area.sides != graph_.areas[here].sides;
        const auto is_alike = [&](AreaId other) { return graph_.areas[other].is_like(area); };
        if (!can_walk(last, clearance, graph_.player_height) ||
            (risky && std::none_of(path.begin(), path.end(), is_alike))) {
            return along - Areas::pitch;
        }
        here = next;
        last = clearance;
    }
    return distance;
}

bool Steering::must_wait(const sim::Level& level, const Link& link) const {
    if (!is_open_now(graph_, level, link)) return true;
    // A line does nothing to sectors that are still moving, or else shuts the door again.
    const std::vector<SectorId>& sectors = route_.target().sectors;
    return link.reaches_goal() && !sectors.empty() &&
           std::all_of(sectors.begin(), sectors.end(), [&](SectorId sector) { return is_busy(level, sector); });
}

Wish Steering::steer(const sim::Level& level, AreaId here, const Style& style) {
    if (const std::optional<Wish> wish = go_on_jumping(level, style)) return *wish;
    if (route_.distance(here) == impassable) return {};
    const sim::Actor& body = body_of(level);
    const Spot position = spot_of(body.position);

    Wish wish;
    path_.assign(1, here);
    LinkId last = route_.next(here);
    bool stops = true;
    for (double ahead = 0; last != LinkId::None; last = route_.next(path_.back())) {
        const Link& link = graph_.links[last];
        if (link.kind == Link::Kind::Walk && has_barrel(level, graph_.areas[link.to])) {
            wish.barrel = graph_.areas[link.to].barrel;
            return wish;
        }
        if (must_wait(level, link)) {
            const auto note = [&](SectorId sector) { wish.waits |= is_busy(level, sector); };
            all_movers_of(graph_, link, note);
            if (link.reaches_goal())
                std::for_each(route_.target().sectors.begin(), route_.target().sectors.end(), note);
            break;
        }
        if (link.kind != Link::Kind::Walk) {
            if (const std::optional<Wish> taking = take_link(level, here, last, style)) return *taking;
            stops = link.kind == Link::Kind::Jump || link.kind == Link::Kind::Shoot;
            break;
        }
        path_.push_back(link.to);
        ahead += link.length;
        stops = false;
        if (ahead > style.look_ahead) break;
        stops = true;
    }

    std::size_t furthest = path_.size() - 1;
    const auto centre = [&](std::size_t step) { return graph_.areas[path_[step]].centre; };
    const auto reaches = [&](Spot spot) {
        return clear_distance(level, here, position, spot, path_) >= length(spot - position);
    };
    while (furthest > 0 && !reaches(centre(furthest))) furthest -= 1 + furthest / 6;
    const bool cornered = furthest == 0 && path_.size() > 1;
    const Spot waypoint = cornered ? graph_.places[route_.next(here)].gate : centre(furthest);
    const bool at_end = furthest == path_.size() - 1;
    wish.velocity = velocity_toward(body, waypoint, at_end && stops ? 0 : style.corner_speed, style.speed);
    wish.waits &= at_end;
    if (!wish.waits) wish.velocity = turned(wish.velocity, style.veer);
    return wish;
}

/// Nothing, while the link is still too far off.
std::optional<Wish> Steering::take_link(const sim::Level& level, AreaId here, LinkId id, const Style& style) {
    const sim::Actor& body = body_of(level);
    const Spot position = spot_of(body.position);
    const Link& link = graph_.links[id];
    const auto [gate, aim] = graph_.places[id];
    const double to_gate = length(gate - position);
    const bool arrived = here == link.from;
    if (!arrived && clear_distance(level, here, position, gate, path_) < to_gate) return std::nullopt;

    using enum Link::Kind;
    Wish wish{velocity_toward(body, gate, style.corner_speed / 2, style.speed)};
    if (link.kind == Jump) {
        if (to_gate > std::max(style.run_up, 48.0) || body.z > body.floor) return wish;
        const Spot back = (gate - aim) * (1 / length(gate - aim));
        const double room = clear_distance(level, link.from, gate, gate + back * style.run_up, {});
        jump_ = {{gate, aim}, gate + back * room, room > 0 ? Jump::Phase::Backing : Jump::Phase::Running};
        return go_on_jumping(level, style);
    }
    if (link.kind == Shoot || link.kind == Stand) wish.velocity = velocity_toward(body, gate, 0, style.speed);
    if (link.kind == Touch || link.kind == Cross) {
        wish.velocity = velocity_toward(body, arrived ? aim : gate, style.corner_speed, style.speed);
        if (arrived) wish.velocity = turned(wish.velocity, style.veer);
    }
    if (arrived && (link.kind == Use || link.kind == Shoot)) {
        wish.face = aim;
        wish.undivided = true;
        wish.use = link.kind == Use && !the_player(level).use_held;
        wish.attack = link.kind == Shoot;
        // Some lines are set off by walking into them.
        if (link.kind == Use && level.has_action_specials())
            wish.velocity = velocity_toward(body, aim, style.corner_speed, style.speed);
    }
    wish.waits = arrived && link.kind == Stand;
    return wish;
}

std::optional<Wish> Steering::go_on_jumping(const sim::Level& level, const Style& style) {
    constexpr int longest_attempt = 120;
    constexpr double close_enough = 6, slow_enough = 3;
    if (!jump_) return std::nullopt;
    using enum Jump::Phase;
    const sim::Actor& body = body_of(level);
    const Spot position = spot_of(body.position);
    const Spot course = jump_->places.aim - jump_->places.gate;
    const bool airborne = body.z > body.floor;
    const bool past_edge = dot(position - jump_->places.gate, course) > 0;
    const bool past_landing = dot(position - jump_->places.aim, course) > 0;
    if (jump_->phase == Backing && length(jump_->start - position) < close_enough &&
        length(spot_of(body.velocity)) < slow_enough) {
        jump_->phase = Running;
    }
    if (jump_->phase == Running && airborne && past_edge) jump_->phase = Flying;
    const bool landed = !airborne && (jump_->phase == Flying || (jump_->phase == Running && past_landing));
    if (landed || ++jump_->tics > longest_attempt) {
        jump_.reset();
        return std::nullopt;
    }
    if (jump_->phase == Backing) return Wish{velocity_toward(body, jump_->start, 0, running_speed)};
    const Spot beyond = jump_->places.aim + course * (Areas::pitch * 2 / length(course));
    return Wish{.velocity = turned(velocity_toward(body, beyond, style.jump_speed, style.jump_speed), style.veer / 8),
                .undivided = true};
}

}  // namespace gehenna::solve
