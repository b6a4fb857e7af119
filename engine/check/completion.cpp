#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "check/monsters.hpp"
#include "check/reasons.hpp"
#include "check/topics.hpp"

namespace gehenna::check {
namespace {

void check_secrets(const Exploration& explored, Reasons& reasons, SkillProblems& found) {
    const MapAnalysis& analysis = explored.survey().analysis;
    const reach::Floorplan& plan = explored.survey().plan;
    const reach::Walk& player = explored.player();
    for (const SectorId id : analysis.map.sectors.ids()) {
        const map::Sector& sector = analysis.map.sectors[id];
        if (!reach::is_secret(sector)) continue;
        std::vector<AreaId> inside(plan.areas_touching(id).begin(), plan.areas_touching(id).end());
        std::erase_if(inside, [&](AreaId area) { return plan[area].sector != id && plan.sectors(area).size() > 1; });
        const auto stands_on_it = [&](AreaId area) {
            return player.has(area) && player.room(area).floor.low <= explored.heights()[id].floor.high;
        };
        if (std::any_of(inside.begin(), inside.end(), stands_on_it)) continue;
        const auto reason = inside.empty() ? std::nullopt : reasons.against_reaching(inside, id);
        const Vec2 position = inside.empty() ? centre_of(sector.box) : plan[inside.front()].spot;
        found.add(explored.skills(),
                  problem(Rule::SecretUnreachable, analysis.place(id, position), "the secret cannot be found",
                          reason ? reason->text
                                 : "it is too small for a player to stand on its floor with their middle in it"));
    }
}

/// Returns those that cannot be had.
std::set<ThingId> check_items(Exploration& explored, Reasons& reasons, SkillProblems& found) {
    const MapAnalysis& analysis = explored.survey().analysis;
    std::set<ThingId> lost;
    for (const ThingId id : analysis.things()) {
        const map::Thing& thing = analysis[id];
        if (!explored.is_present(id) || !analysis.pickup_of(analysis.type_of(thing)) || explored.can_pick_up(id))
            continue;
        lost.insert(id);
        // One outside the map is reported as that.
        if (!analysis.is_inside(thing.position)) continue;
        const auto reason = reasons.against_reaching(explored.survey().plan.areas_for(thing.position),
                                                     analysis.map.sector_at(thing.position));
        const bool counts = analysis.definition_of(thing)->flags.has(defs::ThingFlag::CountsAsItem);
        const Problem fault = problem(Rule::ItemUnreachable, {}, "cannot be picked up",
                                      reason ? reason->text : "it lies too high or too low to be touched");
        found.add(explored.skills(), id, as(counts ? Severity::Warning : Severity::Note, fault));
    }
    return lost;
}

const char* words_for(Unkillable why) {
    switch (why) {
    case Unkillable::ShutIn: return "no door or teleporter lets it out, and it cannot be seen";
    case Unkillable::NeverHears: return "no sound gets to its closet, so it never wakes and comes out";
    case Unkillable::Deaf: return "it is flagged deaf (ambush) and sees no player, so it never comes out";
    default: return "its closet's teleporters work once, and there are more monsters than those";
    }
}

void check_ammo(const Exploration& explored, const std::set<ThingId>& lost, SkillProblems& found) {
    const MapAnalysis& analysis = explored.survey().analysis;
    std::vector<ThingId> things;
    for (const ThingId id : analysis.things()) {
        if (explored.is_present(id) && !lost.contains(id)) things.push_back(id);
    }
    for (const Skill skill : every<Skill>) {
        if (!explored.skills().has(skill)) continue;
        const Totals totals = count_totals(analysis, skill, things);
        const std::optional<std::int64_t> damage = damage_from_pistol_start(analysis.content.defs, totals);
        if (!damage || *damage >= totals.monster_health) continue;
        found.add(skill, problem(Rule::AmmoShort, analysis.map.place,
                                 "from a pistol start, there is too little ammunition for the monsters",
                                 fmt::format(
                                     "on skill {} it does {} damage with every shot on target, and they have {} health",
                                     index_of(skill) + 1, *damage, totals.monster_health)));
    }
}

}  // namespace

void check_completion(Exploration& explored, SkillProblems& found) {
    Reasons reasons(explored);
    check_secrets(explored, reasons, found);
    std::set<ThingId> lost = check_items(explored, reasons, found);
    for (const auto& [id, why] : find_unkillable(explored)) {
        found.add(explored.skills(), id, problem(Rule::MonsterUnreachable, {}, "can never be killed", words_for(why)));
        lost.insert(id);
    }
    check_ammo(explored, lost, found);
}

}  // namespace gehenna::check
