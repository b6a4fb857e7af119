// What an exploration does with things: it picks them up, wakes them and kills them.

#include <algorithm>

#include "reach/exploration.hpp"

namespace gehenna::reach {

using defs::ThingFlag;

/// Whatever some opening joins to a player, a walking monster or a crusher may be woken, pushed and killed. So may what
/// a conveyor carries, and what specials can name.
bool Exploration::is_exposed(ThingId id, const Table<SectorId, Hearing>& danger) const {
    const map::Thing& thing = analysis_[id];
    const SectorId sector = analysis_.map.sector_at(thing.position);
    const defs::Thing* definition = analysis_.definition_of(thing);
    return danger[sector] != Hearing::Sealed || analysis_.pushes[sector] ||
           analysis_.map.properties.things[index_of(id)].id != 0 ||
           (definition && definition->flags.has(ThingFlag::NoClip));
}

void Exploration::wake_things(const Table<SectorId, Hearing>& danger) {
    for (const ThingId doll : dolls_) {
        if (is_exposed(doll, danger)) place(Walker::Doll, analysis_[doll].position);
    }
    if (!monsters_roam_) return;
    for (const ThingId id : analysis_.things()) {
        const map::Thing& thing = analysis_[id];
        const defs::Thing* definition = analysis_.definition_of(thing);
        if (!definition || !is_present(id) || !is_exposed(id, danger)) continue;
        // Any monster may be spawned at the boss brain's targets.
        const bool flies =
            definition->flags.has(ThingFlag::Floats) || analysis_.type_of(thing) == ThingType::BossTarget;
        const bool is_carried =
            analysis_.pushes[analysis_.map.sector_at(thing.position)] && !definition->flags.has(ThingFlag::NoBlockmap);
        if (flies || is_carried || definition->flags.has(ThingFlag::Shootable))
            place(flies ? Walker::FlyingMonster : Walker::Monster, thing.position);
    }
}

bool Exploration::can_kill_all(ThingType type, const Table<SectorId, Hearing>& danger) const {
    bool any = false;
    for (const ThingId id : analysis_.things()) {
        if (!is_present(id) || analysis_.type_of(analysis_[id]) != type) continue;
        if (!is_exposed(id, danger)) return false;
        any = true;
    }
    return any;
}

bool Exploration::fight() {
    const auto count_areas = [&] {
        std::size_t count = 0;
        for (const Walk& walk : walks_) count += walk.areas().size();
        return count;
    };
    const Table<SectorId, Hearing> danger = spread_noise(analysis_.map, heights(), sectors_in_danger());
    const std::size_t before = count_areas();
    wake_things(danger);
    const bool killed = perform_if([&](const Special& special) {
        if (special.source == Special::Source::Death) return is_exposed(special.thing, danger);
        return special.source == Special::Source::Boss && can_kill_all(special.boss, danger);
    });
    return killed || count_areas() > before;
}

SectorMarks Exploration::sectors_in_danger() const {
    SectorMarks marks = sectors_reached();
    for (const Walk& walk : walks_) {
        for (const AreaId area : walk.areas()) marks[plan_[area].sector] = true;
    }
    // Whoever teleports kills what stands there, even where there is no room to move.
    for (const Event& event : events_) {
        for (const ThingId landing : survey_.landings(survey_.specials[event.special], skills_))
            marks[analysis_.map.sector_at(analysis_[landing].position)] = true;
    }
    for (const SectorId id : analysis_.map.sectors.ids()) {
        if (heights()[id].crushes || analysis_.map.sectors[id].type.special.is(defs::SectorFlag::KillsMonsters))
            marks[id] = true;
    }
    return marks;
}

Flags<Key> Exploration::keys_in_map() const {
    Flags<Key> keys;
    for (const SpecialId id : survey_.specials.ids()) {
        const Special& special = survey_.specials[id];
        if (special.key && is_present(special)) keys.add(*special.key);
    }
    return keys;
}

bool Exploration::can_pick_up(ThingId id) {
    constexpr int usual_move = 15, longest_move = 30;
    // A move that is blocked still touches what lies at its end.
    const int bump = effort_ == Effort::Usual ? usual_move : longest_move;
    constexpr int reach_below = 8, widest = 64;
    const map::Thing& thing = analysis_[id];
    const defs::Thing& definition = *analysis_.definition_of(thing);
    const SectorId sector = analysis_.map.sector_at(thing.position);
    if (analysis_.pushes[sector] && !definition.flags.has(ThingFlag::NoGravity)) return true;

    // It rests on its own sector's floor, until a neighbour that it overlaps moves.
    const AreaId own = plan_.area_at(thing.position);
    Range z = heights()[sector].floor;
    if (own != AreaId::None) z.add(player().room(own).floor);
    if (definition.flags.has(ThingFlag::NoGravity)) z = {z.low + thing.height.to_int(), z.high + thing.height.to_int()};
    if (definition.flags.has(ThingFlag::OnCeiling)) z.high = heights()[sector].ceiling.high;

    const int lowest = z.low - player().body_height();
    const auto touches_from = [&](const Walk& walk, AreaId area) {
        return walk.has(area) && walk.room(area).floor.low <= z.high + reach_below;
    };
    if (touches_from(player(), own) && player().z(own) >= lowest) return true;
    const Bounds within_reach = Bounds::around(
        thing.position, std::clamp((definition.radius + analysis_.player().radius).to_int(), 1, widest) + bump - 1);
    const std::vector<AreaId> areas = plan_.areas_in(within_reach);
    return std::any_of(areas.begin(), areas.end(), [&](AreaId area) {
        if (touches_from(walk_of(Walker::Doll), area)) return true;
        return touches_from(player(), area) &&
               (player().z(area) + take_off_.gain_at(0) >= lowest ||
                jumps_.find_ledge(area, within_reach, lowest, take_off_) != AreaId::None);
    });
}

}  // namespace gehenna::reach
