#include "check/rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "core/words.hpp"

namespace gehenna::check {
namespace {

constexpr EnumArray<Rule, RuleInfo> rule_infos{{{
#define RULE(name, id, severity, summary) {id, Severity::severity, summary},
#include "check/rule_list.inc"
#undef RULE
}}};

constexpr auto rules_by_lump = std::to_array<std::pair<std::string_view, Rule>>({
    {"NODES", Rule::BadNodes},      {"SEGS", Rule::BadNodes},       {"SSECTORS", Rule::BadNodes},
    {"ZNODES", Rule::BadNodes},     {"BLOCKMAP", Rule::BadNodes},   {"BEHAVIOR", Rule::BadScript},
    {"LOADACS", Rule::BadScript},   {"DEHACKED", Rule::BadPatch},   {"UMAPINFO", Rule::BadMapinfo},
    {"MAPINFO", Rule::BadMapinfo},  {"ZMAPINFO", Rule::BadMapinfo}, {"MUSINFO", Rule::BadMapinfo},
    {"TEXTURE1", Rule::BadTexture}, {"TEXTURE2", Rule::BadTexture}, {"PNAMES", Rule::BadTexture},
    {"ANIMATED", Rule::BadTexture}, {"ANIMDEFS", Rule::BadTexture}, {"SWITCHES", Rule::BadTexture},
    {"SNDINFO", Rule::BadSound},
});

}  // namespace

const RuleInfo& info(Rule rule) {
    return rule_infos[rule];
}

std::optional<Rule> rule_with_id(std::string_view id) {
    for (const Rule rule : every<Rule>) {
        if (info(rule).id == id) return rule;
    }
    return std::nullopt;
}

Problem problem(Rule rule, Place place, std::string what, std::string remedy) {
    return {.severity = info(rule).severity,
            .place = std::move(place),
            .what = std::move(what),
            .remedy = std::move(remedy),
            .rule = info(rule).id};
}

Problem as(Severity severity, Problem problem) {
    problem.severity = severity;
    return problem;
}

Rule rule_of(const Problem& problem) {
    const Place& place = problem.place;
    if (const std::optional<Rule> named = rule_with_id(problem.rule)) return *named;
    if (problem.unsupported) return Rule::Unsupported;
    for (const auto& [lump, rule] : rules_by_lump) {
        if (lump == place.lump) return rule;
    }
    if (!place.map.empty()) return Rule::BadMap;
    if (!place.lump.empty()) return Rule::BadLump;
    // Patches are the only loose text files that are loaded.
    return place.item.starts_with("line ") ? Rule::BadPatch : Rule::BadFile;
}

std::string identity_of(const Problem& problem) {
    const Place& place = problem.place;
    // A problem of a whole map is told by its rule. One in a text keeps its words as the lines above it change.
    const bool of_whole_map = !place.map.empty() && place.lump.empty();
    const std::string detail = place.position ? spot_name(*place.position)
                               : of_whole_map ? ""
                                              : place.lump + '/' + problem.what;
    return printable(
        fmt::format("{}/{}/{}/{}", info(rule_of(problem)).id, name_of(problem.severity), place.map, detail));
}

std::string rule_ids() {
    std::string ids;
    for (const RuleInfo& rule : rule_infos) add_to_list(ids, rule.id);
    return ids;
}

std::string rule_table() {
    std::string table = "| Rule | Usually | Means |\n|---|---|---|\n";
    for (const RuleInfo& rule : rule_infos)
        table += fmt::format("| `{}` | {} | {} |\n", rule.id, name_of(rule.severity), rule.summary);
    return table;
}

}  // namespace gehenna::check
