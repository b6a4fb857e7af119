#include "frontend/game/find.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/text.hpp"
#include "core/words.hpp"
#include "game/state.hpp"
#include "sim/actors/actors.hpp"
#include "ui/overlays/aim.hpp"

namespace gehenna::frontend {
namespace {

Finding finding_at(std::string name, ui::Viewpoint viewpoint) {
    return {std::move(name), scene::cheat::MoveTo{viewpoint.position, viewpoint.angle}};
}

void add_sector(std::vector<Finding>& findings, const map::Map& map, SectorId sector) {
    if (const auto viewpoint = ui::viewpoint_within(map, sector))
        findings.push_back(finding_at(fmt::format("sector {}", index_of(sector)), *viewpoint));
}

std::vector<Finding> find_tagged(const sim::Level& level, int tag) {
    std::vector<Finding> findings;
    for (const SectorId sector : level.index().sectors_tagged(tag)) add_sector(findings, level.map(), sector);
    for (const LineId id : level.map().lines.ids()) {
        const map::Line& line = level.map().lines[id];
        if (line.tag == tag || line.id == tag)
            findings.push_back(finding_at(fmt::format("line {}", index_of(id)), ui::viewpoint_before(level.map(), id)));
    }
    return findings;
}

std::vector<Finding> find_secrets(const sim::Level& level) {
    std::vector<Finding> findings;
    for (const SectorId sector : level.map().sectors.ids()) {
        if (level.sector_play[sector].special.is(defs::SectorFlag::Secret)) add_sector(findings, level.map(), sector);
    }
    return findings;
}

std::vector<Finding> find_monsters(const sim::Level& level) {
    std::vector<Finding> findings;
    sim::for_each_actor(level, [&](const sim::Actor& actor) {
        if (!is_monster(actor) || actor.health <= 0 || actor.is(sim::Flag::Friend)) return;
        const std::string name = printable(level.thing(actor).name);
        findings.push_back({actor.map_thing < 0 ? name : fmt::format("{} (thing {})", name, actor.map_thing),
                            scene::cheat::MoveBeside{actor.number}});
    });
    return findings;
}

std::vector<Finding> find_problems(const map::Map& map, const std::vector<Problem>& problems) {
    constexpr std::string_view line_prefix = "linedef ";
    std::vector<Finding> findings;
    for (const Problem& problem : problems) {
        const Place& place = problem.place;
        if (!place.position) continue;
        const LineId line{
            place.item.starts_with(line_prefix) ? parse_int(place.item.substr(line_prefix.size())).value_or(-1) : -1};
        findings.push_back(map.lines.has(line)
                               ? finding_at(describe_within_map(problem), ui::viewpoint_before(map, line))
                               : Finding{describe_within_map(problem), scene::cheat::MoveTo{*place.position}});
    }
    return findings;
}

}  // namespace

std::vector<Finding> find_in_level(const game::Game& game, const ui::request::Find& search, MapProblems& problems) {
    using Kind = ui::request::Find::Kind;
    const sim::Level& level = game.state().level;
    if (search.kind == Kind::Tag) return find_tagged(level, search.tag);
    if (search.kind == Kind::Problem) return find_problems(level.map(), problems.of(game).problems);
    return search.kind == Kind::Secret ? find_secrets(level) : find_monsters(level);
}

std::string list_findings(const std::vector<Finding>& findings) {
    constexpr std::size_t most_listed = 20;
    if (findings.empty()) return "None found.";
    std::string names;
    for (std::size_t i = 0; i < std::min(findings.size(), most_listed); ++i) add_to_list(names, findings[i].name);
    return fmt::format("{} found: {}{}", findings.size(), names, findings.size() > most_listed ? ", ..." : "");
}

}  // namespace gehenna::frontend
