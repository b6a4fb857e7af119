#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/splitting.hpp"
#include "core/workers.hpp"
#include "map/load.hpp"
#include "system/files.hpp"
#include "system/terminal.hpp"
#include "wadtool/check/accepted.hpp"
#include "wadtool/check/output.hpp"
#include "wadtool/check/resources.hpp"
#include "wadtool/check/setup.hpp"
#include "wadtool/program.hpp"
#include "wadtool/report.hpp"

namespace gehenna::wadtool {
namespace {

/// Those that a later one of the same name hides are among them.
std::vector<LumpId> maps_to_check(const options::Arguments& arguments, const wad::Archive& archive,
                                  const InputFiles& inputs) {
    const auto is_foreign = [&](LumpId marker) { return !inputs.owns(archive, marker); };
    std::vector<LumpId> markers;
    if (!arguments.has("--map")) {
        markers = map::list_maps(archive);
        std::erase_if(markers, is_foreign);
    }
    for (const std::string& name : arguments.list("--map")) {
        std::vector<LumpId> named = map::markers_named(archive, name);
        if (named.empty()) throw Refusal({.map = name}, "no loaded file has this map");
        const LumpId played = named.back();
        std::erase_if(named, is_foreign);
        markers.insert(markers.end(), named.begin(), named.end());
        if (named.empty()) markers.push_back(played);
    }
    return markers;
}

/// The words of an option, each of which may be several with commas between.
std::set<check::Rule> rules_named(const options::Arguments& arguments, std::string_view option) {
    std::set<check::Rule> rules;
    for (const std::string& word : arguments.list(option)) {
        for (const std::string_view id : split(word, ",")) {
            const std::optional<check::Rule> rule = check::rule_with_id(id);
            if (!rule)
                throw Refusal({}, fmt::format("{} names \"{}\", which is no rule", option, id),
                              "the rules are " + check::rule_ids());
            rules.insert(*rule);
        }
    }
    if (rules.empty() && arguments.has(option)) arguments.refuse(option, "a rule, such as trap");
    return rules;
}

/// What --only and --ignore leave of the problems.
struct RuleChoice {
    std::set<check::Rule> only, ignored;

    bool has(const Problem& problem) const {
        const check::Rule rule = check::rule_of(problem);
        return (only.empty() || only.contains(rule)) && !ignored.contains(rule);
    }
};

/// Whether this run would have found the accepted problem, were it still there.
bool was_sought(const Problem& accepted, const Findings& findings, const RuleChoice& rules) {
    const auto is_its_map = [&](const check::MapReport& map) { return map.place.map == accepted.place.map; };
    return rules.has(accepted) &&
           (accepted.place.map.empty() ? findings.has_resources
                                       : std::any_of(findings.maps.begin(), findings.maps.end(), is_its_map));
}

Findings find_problems(const options::Arguments& arguments, const InputFiles& inputs, Diagnostics& diagnostics) {
    const auto content = loading::load_content(inputs.files, diagnostics);
    const gfx::Graphics graphics(content->archive, content->defs);
    check::Checker checker = make_checker(arguments, *content, graphics, diagnostics);
    const std::vector<LumpId> maps = maps_to_check(arguments, content->archive, inputs);

    if (!arguments.has("--map")) check_resources(*content, inputs, graphics, diagnostics);
    check::check_definitions(checker, diagnostics);
    content->archive.report_unreadable(diagnostics);
    Findings findings{.general = check::with_rules(diagnostics.take()), .has_resources = !arguments.has("--map")};
    for (const Ammo ammo : content->defs.ammo.ids())
        findings.ammo_names.push_back(check::name_of_ammo(content->defs, ammo));

    const int count = static_cast<int>(maps.size());
    Workers workers(std::clamp(count, 1, checker.threads));
    checker.threads /= workers.threads();
    findings.maps.resize(maps.size());
    workers.run(count, [&](int task, int) { findings.maps[task] = check::check_map(checker, maps[task]); });

    // A map may take most of its lumps from the one that it hides.
    std::set<std::string> told;
    findings.remove_if([&](const Problem& problem) { return !told.insert(describe(problem)).second; });
    return findings;
}

/// Keeps the entries that this run did not look for.
void accept_all(const std::filesystem::path& path, const Findings& findings, const RuleChoice& rules) {
    std::error_code absent;
    std::vector<Problem> accepted;
    if (std::filesystem::exists(path, absent)) accepted = read_accepted(path);
    std::erase_if(accepted, [&](const Problem& entry) { return was_sought(entry, findings, rules); });
    std::set<std::string> kept;
    for (const Problem& entry : accepted) kept.insert(check::identity_of(entry));
    for (const Problem& problem : findings.all()) {
        if (!kept.contains(check::identity_of(problem))) accepted.push_back(problem);
    }
    write_accepted(path, accepted);
}

/// Each entry excuses one problem, so that a second of its kind in the same place is still reported.
void remove_accepted(const std::vector<Problem>& accepted, Findings& findings, const RuleChoice& rules) {
    std::multimap<std::string, const Problem*> unused;
    for (const Problem& entry : accepted) unused.emplace(check::identity_of(entry), &entry);
    findings.accepted = findings.remove_if([&](const Problem& problem) {
        const auto entry = unused.find(check::identity_of(problem));
        if (entry == unused.end()) return false;
        unused.erase(entry);
        return true;
    });
    findings.no_longer_found = std::count_if(
        unused.begin(), unused.end(), [&](const auto& entry) { return was_sought(*entry.second, findings, rules); });
}

}  // namespace

Result run_check(const options::Arguments& arguments, Diagnostics& diagnostics) {
    const RuleChoice rules{rules_named(arguments, "--only"), rules_named(arguments, "--ignore")};
    const std::optional<std::string> accepted = arguments.text("--accepted"), sarif = arguments.text("--sarif");
    if (arguments.has("--accept-all") && !accepted)
        throw Refusal({}, "--accept-all needs a file to write", "name it with --accepted");
    const InputFiles inputs = find_input_files(arguments, arguments.bare, IwadNeed::Found);
    if (sarif) inputs.protect_from(*sarif);

    Findings findings = find_problems(arguments, inputs, diagnostics);
    findings.remove_if([&](const Problem& problem) { return !rules.has(problem); });
    if (arguments.has("--accept-all")) accept_all(*accepted, findings, rules);
    if (accepted) remove_accepted(read_accepted(*accepted), findings, rules);

    const std::vector<Problem> problems = findings.all();
    const bool fails = count_of(Severity::Error, problems) > 0 ||
                       (arguments.has("--strict") && count_of(Severity::Warning, problems) > 0);
    const int status = fails ? system::exit_difference : system::exit_done;
    if (sarif && system::is_standard_output(*sarif)) return {findings_as_sarif(findings), status};
    if (sarif) system::write_file(*sarif, findings_as_sarif(findings));
    return {arguments.has("--json") ? findings_as_json(findings)
                                    : findings_as_text(findings, ShowTotals{arguments.has("--totals")}),
            status};
}

}  // namespace gehenna::wadtool
