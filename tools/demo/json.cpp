#include "demo/json.hpp"

#include "core/words.hpp"
#include "demo/report.hpp"

namespace gehenna::demotool {
namespace {

Json position_as_json(Vec2 position) {
    return {{"x", position.x.to_double()}, {"y", position.y.to_double()}};
}

Json difference_as_json(const std::optional<Difference>& difference) {
    if (!difference) return nullptr;
    constexpr std::array<std::string_view, 6> subjects{"game", "player", "actor", "sector", "line", "polyobject"};
    Json fields = Json::array();
    for (const Difference::Field& field : difference->fields) {
        fields.push_back({{"name", field.name}, {"expected", field.expected}, {"found", field.found}});
    }
    return {{"tic", difference->tic},
            {"map", difference->map.view()},
            {"level_tic", difference->level_tic},
            {"subject", subjects[index_of(difference->kind)]},
            {"number", difference->number},
            {"map_thing", difference->map_thing < 0 ? Json() : Json(difference->map_thing)},
            {"name", difference->name},
            {"position", difference->position ? position_as_json(*difference->position) : Json()},
            {"fields", fields},
            {"text", describe(*difference)}};
}

Json divergence_as_json(const Divergence& divergence) {
    if (!divergence.first) return nullptr;
    return {{"first", difference_as_json(divergence.first)},
            {"spread", difference_as_json(divergence.spread)},
            {"player", difference_as_json(divergence.player)}};
}

Json cause_as_json(const std::optional<Cause>& cause) {
    if (!cause) return nullptr;
    return {{"text", cause->text},
            {"edits", cause->edits},
            {"narrowed", cause->narrowed},
            {"holds_until", cause->holds_until ? Json(*cause->holds_until) : Json()},
            {"replays", cause->replays}};
}

Json totals_as_json(const std::vector<LevelTotals>& levels) {
    Json list = Json::array();
    for (const auto& [map, totals] : levels)
        list.push_back(
            {{"map", map.view()}, {"kills", totals.kills}, {"items", totals.items}, {"secrets", totals.secrets}});
    return list;
}

Json verdict_as_json(const Verdict& verdict) {
    Json assertions = Json::array();
    for (const Assertion& assertion : verdict.assertions) {
        assertions.push_back(
            {{"name", goal_names[assertion.goal]}, {"holds", assertion.holds()}, {"message", assertion.shortfall}});
    }
    Json edits = Json::array();
    for (const Edit& edit : verdict.edits) {
        edits.push_back({{"text", edit.text},
                         {"map", edit.map.empty() ? Json() : Json(edit.map.view())},
                         {"position", edit.positions.empty() ? Json() : position_as_json(edit.positions.back())}});
    }
    return {{"demo", verdict.demo},
            {"status", name_of(verdict.status)},
            {"passed", verdict.passed},
            {"message", verdict.message},
            {"tics", verdict.tics},
            {"expected_exits", exits_as_json(verdict.expected_exits)},
            {"exits", exits_as_json(verdict.exits)},
            {"divergence", divergence_as_json(verdict.divergence)},
            {"edits", edits},
            {"players_unchanged", verdict.players_unchanged},
            {"assertions", assertions},
            {"expected_totals", totals_as_json(verdict.expected_totals)},
            {"totals", totals_as_json(verdict.totals)},
            {"random_shift", verdict.random_shift.empty() ? Json() : Json(verdict.random_shift)},
            {"cause", cause_as_json(verdict.cause)}};
}

}  // namespace

Json exits_as_json(const std::vector<Exit>& exits) {
    Json list = Json::array();
    for (const Exit& exit : exits) {
        list.push_back({{"map", exit.map.view()},
                        {"secret", exit.secret},
                        {"tics", exit.tics},
                        {"time", exact_time(exit.tics)},
                        {"kills", exit.kills},
                        {"items", exit.items},
                        {"secrets", exit.secrets}});
    }
    return list;
}

std::string as_json(const Report& report) {
    Json demos = Json::array();
    for (const Verdict& verdict : report.verdicts) demos.push_back(verdict_as_json(verdict));
    return json_document({{"failures", report.failures()}, {"errors", report.errors()}, {"demos", demos}});
}

std::string as_json(const Divergence& divergence) {
    return json_document({{"same", !divergence.first}, {"divergence", divergence_as_json(divergence)}});
}

}  // namespace gehenna::demotool
