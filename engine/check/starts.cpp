#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "check/topics.hpp"
#include "core/words.hpp"

namespace gehenna::check {
namespace {

using Starts = std::array<const map::Thing*, max_players>;

int count_things(const MapAnalysis& analysis, int type) {
    const auto& things = analysis.map.things;
    return static_cast<int>(
        std::count_if(things.begin(), things.end(), [&](const map::Thing& thing) { return thing.type == type; }));
}

/// Earlier ones are voodoo dolls.
Starts last_starts(const MapAnalysis& analysis) {
    Starts starts{};
    for (const map::Thing& thing : analysis.map.things) {
        if (thing.type >= 1 && thing.type <= max_players) starts[thing.type - 1] = &thing;
    }
    return starts;
}

void check_overlaps(const MapAnalysis& analysis, const Starts& starts, Diagnostics& found) {
    const auto box_of = [&](const map::Thing* start) { return Box::around(start->position, analysis.player().radius); };
    for (const map::Thing& doll : analysis.map.things) {
        if (doll.type != 1 || &doll == starts.front() || !box_of(&doll).overlaps(box_of(starts.front()))) continue;
        found.add(problem(Rule::StartsOverlap, analysis.place(doll), "two starts of player 1 overlap",
                          "the player is stuck in a voodoo doll"));
    }
    const map::Thing* first = nullptr;
    std::string players;
    for (const map::Thing* start : starts) {
        const auto overlaps = [&](const map::Thing* other) {
            return other && other != start && box_of(start).overlaps(box_of(other));
        };
        if (!start || std::none_of(starts.begin(), starts.end(), overlaps)) continue;
        first = first ? first : start;
        add_to_list(players, std::to_string(start->type));
    }
    if (!first) return;
    found.add(problem(Rule::StartsOverlap, analysis.place(*first),
                      fmt::format("the starts of players {} overlap", players),
                      "in co-op, they are stuck in each other"));
}

}  // namespace

bool is_for_deathmatch_only(const MapAnalysis& analysis) {
    const auto is_for_one_player = [&](const map::Thing& thing) {
        return analysis.is_monster(thing) ||
               (analysis.key_of(analysis.type_of(thing)) && !single_player_skills(thing).empty());
    };
    return count_things(analysis, map::deathmatch_start) > 0 &&
           std::none_of(analysis.map.things.begin(), analysis.map.things.end(), is_for_one_player);
}

void check_starts(const Survey& survey, Diagnostics& found) {
    const MapAnalysis& analysis = survey.analysis;
    const Starts starts = last_starts(analysis);
    if (!starts.front()) {
        found.add(problem(is_for_deathmatch_only(analysis) ? Rule::DeathmatchOnly : Rule::StartMissing,
                          analysis.map.place, "there is no start for player 1", "place a thing of type 1"));
    }
    std::string absent;
    for (int player = 2; player <= max_players; ++player) {
        if (!starts[player - 1]) add_to_list(absent, std::to_string(player));
    }
    if (!absent.empty()) {
        found.add(problem(Rule::CoopStarts, analysis.map.place,
                          fmt::format("co-op has no start for player{} {}", absent.size() > 1 ? "s" : "", absent)));
    }
    if (const int count = count_things(analysis, map::deathmatch_start); count > 0 && count < max_players) {
        found.add(problem(Rule::DeathmatchStarts, analysis.map.place,
                          fmt::format("deathmatch needs {} starts, and has {}", max_players, count)));
    }
    check_overlaps(analysis, starts, found);
}

}  // namespace gehenna::check
