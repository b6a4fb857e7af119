#include "check/reasons.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "check/topics.hpp"
#include "core/words.hpp"

namespace gehenna::check {
namespace {

using reach::Obstacle;
using reach::Special;
using reach::SpecialId;

/// In the order of `defs::Lock`.
constexpr auto lock_names =
    std::to_array<std::string_view>({"no key", "a blue key", "a yellow key", "a red key", "the blue card",
                                     "the yellow card", "the red card", "the blue skull", "the yellow skull",
                                     "the red skull", "a key", "a key of each colour", "all six keys", "a player"});

}  // namespace

std::string_view name_of(defs::Lock lock) {
    return lock_names[index_of(lock)];
}

std::string_view name_of(Key key) {
    return lock_names[index_of(defs::Lock::BlueCard) + index_of(key)];
}

Reasons::Reasons(const Exploration& explored)
    : explored_(explored), survey_(explored.survey()), analysis_(survey_.analysis) {}

Obstacle Reasons::obstacle_before(std::span<const AreaId> areas, SectorId sector) {
    if (!obstacles_) obstacles_.emplace(explored_);
    return obstacles_->on_way_to(areas, sector);
}

std::optional<Reasons::Reason> Reasons::against_reaching(std::span<const AreaId> areas, SectorId sector) {
    const Obstacle obstacle = obstacle_before(areas, sector);
    if (obstacle.kind == Obstacle::Kind::None) return std::nullopt;
    told_.clear();
    return Reason{place_of(obstacle), describe(obstacle)};
}

Reasons::Reason Reasons::against(SpecialId id) {
    const Special& special = survey_.specials[id];
    told_.clear();
    if (special.line == LineId::None)
        return {special.thing == ThingId::None ? analysis_.map.place : analysis_.place(analysis_[special.thing]),
                why_not_done(id)};
    const std::span<const AreaId> approaches = survey_.approaches[id];
    std::optional<Reason> reason;
    if (!approaches.empty()) reason = against_reaching(approaches, analysis_.map.lines[special.line].front);
    if (!reason) return {analysis_.place(special.line), why_not_done(id)};
    if (reason->place.item.empty()) reason->place = analysis_.place(special.line);
    return *reason;
}

Place Reasons::place_of(const Obstacle& obstacle) const {
    if (obstacle.thing != ThingId::None) return analysis_.place(analysis_[obstacle.thing]);
    const LineId line = obstacle.special != SpecialId::None ? survey_.specials[obstacle.special].line : obstacle.line;
    return line != LineId::None ? analysis_.place(line) : analysis_.map.place;
}

std::string Reasons::describe(const Obstacle& obstacle) {
    using enum Obstacle::Kind;
    told_.push_back(obstacle);
    const int sector = index_of(obstacle.sector), line = index_of(obstacle.line);
    const int width = 2 * analysis_.player().radius.to_int();
    switch (obstacle.kind) {
    case Low:
        if (obstacle.size == 0) return fmt::format("sector {} is shut{}", sector, why_unmoved(obstacle.sector));
        return fmt::format("the opening into sector {} is {} units high, where a player needs {}{}", sector,
                           obstacle.size, explored_.player().body_height(), why_unmoved(obstacle.sector));
    case Step:
        return fmt::format("the step up to sector {} is {} units, where a player climbs {}{}", sector, obstacle.size,
                           reach::highest_step, why_unmoved(obstacle.sector));
    case Fence: return fmt::format("linedef {} is impassable", line);
    case Thing:
        return fmt::format("thing {} ({}) is in the way", index_of(obstacle.thing),
                           analysis_.definition_of(analysis_[obstacle.thing])->name);
    case Teleporter: return fmt::format("linedef {} teleports the player away first", line);
    case Special: return why_not_done(obstacle.special);
    case Narrow:
        return fmt::format("the way {} sector {} is narrower than a player, who is {} units wide",
                           obstacle.line == LineId::None ? "through" : "on from", sector, width);
    default: break;
    }
    for (const reach::Exploration::Event& event : explored_.events()) {
        const reach::Special& special = survey_.specials[event.special];
        if (event.by == reach::Walker::Player && special.does.as<defs::action::Teleport>() &&
            survey_.destinations(special, explored_.skills()).empty())
            return fmt::format("no way leads there, and the teleporter of linedef {} has no destination",
                               index_of(special.line));
    }
    return "no way leads there";
}

bool Reasons::is_approached(SpecialId id) const {
    const std::span<const AreaId> areas = survey_.approaches[id];
    return std::any_of(areas.begin(), areas.end(), [&](AreaId area) { return explored_.player().has(area); });
}

std::string Reasons::why_unmoved(SectorId sector) {
    const std::span<const reach::MoveOf> moves = survey_.specials.moves(sector);
    const auto is_done = [&](const reach::MoveOf& of) { return explored_.progress().done[of.special] != 0; };
    // A special that would do more says most, above all if the player gets to it.
    const auto rank = [&](const reach::MoveOf& of) {
        const bool closes = (of.move->surface == defs::Surface::Floor) == (of.move->direction == defs::Direction::Up);
        const bool adds_nothing = std::any_of(moves.begin(), moves.end(), [&](const reach::MoveOf& other) {
            return is_done(other) && other.move->goal == of.move->goal && other.move->surface == of.move->surface;
        });
        return std::tuple(survey_.specials[of.special].lacks_tag(), closes, adds_nothing, !is_approached(of.special));
    };
    const auto best =
        std::min_element(moves.begin(), moves.end(), [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
    if (best == moves.end() || survey_.specials[best->special].lacks_tag()) return ", and nothing moves it";
    if (!is_done(*best)) return "; " + why_not_done(best->special);
    const LineId line = survey_.specials[best->special].line;
    return line == LineId::None ? ", even once it has moved"
                                : fmt::format(", even once linedef {} has moved it", index_of(line));
}

std::string Reasons::why_not_done(SpecialId id) {
    const Special& special = survey_.specials[id];
    if (special.source == Special::Source::Boss) {
        const std::string& boss = analysis_.content.defs.things[special.boss].name;
        const auto is_boss = [&](const map::Thing& thing) {
            return analysis_.type_of(thing) == special.boss && explored_.is_present(analysis_.id_of(thing));
        };
        const bool any = std::any_of(analysis_.map.things.begin(), analysis_.map.things.end(), is_boss);
        return fmt::format("it takes the death of the last {}, and {}", boss,
                           any ? "one is sealed off" : "there is none");
    }
    if (special.line == LineId::None) {
        if (special.thing == ThingId::None) return "nothing sets it off";
        return fmt::format("it takes thing {} ({}), which {}", index_of(special.thing),
                           analysis_.definition_of(analysis_[special.thing])->name,
                           explored_.is_present(special.thing) ? why_out_of_reach(special.thing) : "is not there");
    }
    const std::string name = fmt::format("linedef {}", index_of(special.line));
    const map::Line& line = analysis_.map.lines[special.line];
    if (!special.triggers().has(defs::player_triggers)) return name + " cannot be set off by a player";
    if (is_approached(id)) {
        for (const defs::Lock lock : {special.does.lock, special.does.line_lock}) {
            if (!reach::unlocks(explored_.progress().keys, lock))
                return fmt::format("{} needs {}, which {}", name, name_of(lock), why_locked(lock));
        }
        return name +
               (special.triggers().has(defs::cross_triggers) ? " cannot be crossed" : " is behind something shut");
    }
    if (!survey_.approaches[id].empty() || special.triggers().has(defs::impact_triggers))
        return fmt::format("{}, which sets it off, {}", name, why_out_of_reach(survey_.approaches[id], line.front));
    return name + (special.triggers().has(defs::cross_triggers) ? " cannot be crossed by a player"
                                                                : " cannot be used from anywhere that a player fits");
}

std::string Reasons::why_locked(defs::Lock lock) {
    const Flags<Key> held = explored_.progress().keys;
    if (!reach::unlocks(explored_.keys_in_map(), lock)) return "cannot be found in single player";
    ThingId wanted = ThingId::None;
    for (const SpecialId id : survey_.specials.ids()) {
        const Special& special = survey_.specials[id];
        if (!special.key || special.thing == ThingId::None || !explored_.is_present(special.thing) ||
            held.has(*special.key))
            continue;
        const bool is_enough = reach::unlocks(held.with(*special.key), lock);
        if (is_enough || wanted == ThingId::None) wanted = special.thing;
        if (is_enough) break;
    }
    return fmt::format("is thing {} at {} and {}", index_of(wanted), spot_name(analysis_[wanted].position),
                       why_out_of_reach(wanted));
}

std::string Reasons::why_out_of_reach(ThingId thing) {
    const Vec2 position = analysis_[thing].position;
    if (!analysis_.is_inside(position)) return "lies outside the map";
    return why_out_of_reach(survey_.plan.areas_for(position), analysis_.map.sector_at(position));
}

std::string Reasons::why_out_of_reach(std::span<const AreaId> areas, SectorId sector) {
    constexpr std::size_t longest_chain = 4;
    const Obstacle obstacle = obstacle_before(areas, sector);
    const auto is_same = [&](const Obstacle& other) { return other.is_same_as(obstacle); };
    const auto told = std::find_if(told_.begin(), told_.end(), is_same);
    if (told != told_.end() && told->sector != SectorId::None)
        return told + 1 == told_.end() ? "lies beyond it"
                                       : fmt::format("lies beyond sector {}", index_of(told->sector));
    if (obstacle.kind == Obstacle::Kind::None || told != told_.end() || told_.size() >= longest_chain)
        return "is out of reach";
    return "is out of reach, as " + describe(obstacle);
}

}  // namespace gehenna::check
