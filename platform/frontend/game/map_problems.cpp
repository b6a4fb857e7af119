#include "frontend/game/map_problems.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <set>

#include "check/check.hpp"
#include "core/words.hpp"
#include "map/lumps.hpp"

namespace gehenna::frontend {
namespace {

std::vector<Problem> problems_in(const game::Content& content, Name map, const rules::Rules& rules) {
    const std::vector<LumpId> markers = map::markers_named(content.archive, map);
    if (markers.empty()) return {};
    const gfx::Graphics graphics(content.archive, content.defs);
    const check::Checker checker{content, graphics, rules};
    std::vector<Problem> problems = check::check_map(checker, markers.back()).problems;
    Diagnostics found;
    check::check_definitions(checker, found);
    problems.insert(problems.end(), found.problems().begin(), found.problems().end());
    return problems;
}

/// With no `before`, none is new.
MapProblems::Found compare_problems(const game::Content& now, const game::Content* before, Name map,
                                    const rules::Rules& rules) {
    std::vector<Problem> problems = problems_in(now, map, rules);
    std::stable_sort(problems.begin(), problems.end(),
                     [](const Problem& a, const Problem& b) { return a.severity > b.severity; });
    if (!before) return {std::move(problems)};
    std::set<std::string> known;
    for (const Problem& problem : problems_in(*before, map, rules)) known.insert(check::identity_of(problem));
    const auto old = std::stable_partition(problems.begin(), problems.end(), [&](const Problem& problem) {
        return problem.severity != Severity::Note && !known.contains(check::identity_of(problem));
    });
    const auto new_count = static_cast<std::size_t>(old - problems.begin());
    return {std::move(problems), new_count};
}

}  // namespace

void MapProblems::start(const game::Game& game, std::shared_ptr<const game::Content> before) {
    content_ = game.content();
    map_ = game.map()->name;
    has_news_ = before != nullptr;
    found_ = std::async(std::launch::async, [now = game.content(), before = std::move(before), map = map_,
                                             rules = rules::resolve(game.setup().compatibility, game.setup().options)] {
        return compare_problems(*now, before.get(), map, rules);
    });
}

std::optional<std::vector<Problem>> MapProblems::take_new() {
    if (!has_news_ || found_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
    has_news_ = false;
    const Found& found = found_.get();
    return std::vector(found.problems.begin(), found.problems.begin() + static_cast<std::ptrdiff_t>(found.new_count));
}

const MapProblems::Found& MapProblems::of(const game::Game& game) {
    if (content_.lock() != game.content() || map_ != game.map()->name) start(game, nullptr);
    return found_.get();
}

std::string describe_within_map(const Problem& problem) {
    Problem shown = problem;
    shown.place = {.lump = problem.place.map.empty() ? problem.place.lump : "", .item = problem.place.item};
    return describe(shown);
}

std::string list_problems(const MapProblems::Found& found) {
    std::string list;
    for (std::size_t i = 0; i < found.problems.size(); ++i) {
        const Problem& problem = found.problems[i];
        add_to_list(list,
                    fmt::format("{}{}: {}", i < found.new_count ? "new " : "", name_of(problem.severity),
                                describe_within_map(problem)),
                    "\n");
    }
    return list.empty() ? "This map has no problems." : list;
}

}  // namespace gehenna::frontend
