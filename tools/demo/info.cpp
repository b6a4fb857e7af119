#include <fmt/core.h>

#include "core/splitting.hpp"
#include "core/text.hpp"
#include "core/words.hpp"
#include "defs/rule_lumps.hpp"
#include "demo/analysis.hpp"
#include "demo/commands.hpp"
#include "demo/json.hpp"
#include "demo/loader.hpp"
#include "demo/playback.hpp"
#include "system/paths.hpp"
#include "system/terminal.hpp"

namespace gehenna::demotool {
namespace {

Json options_as_json(const rules::Options& options, rules::Compatibility level) {
    Json result = Json::object();
    if (rules::vanilla.has(level)) return result;
    // The fields are listed in the order in which engines added them.
    const std::string_view first_unknown = rules::mbf_family.has(level) ? "comp" : "monster_infighting";
    std::string_view names = rules::Options::field_names;
    names = names.substr(0, names.find(first_unknown));
    const auto add = [&](const auto& value) {
        const std::string name(take_until(names, ','));
        if constexpr (Scalar<std::remove_cvref_t<decltype(value)>>) {
            if (!name.empty()) result[name] = value;
        }
    };
    options.visit_fields([&](const auto&... values) { (add(values), ...); });
    for (const rules::Comp comp : every<rules::Comp>) {
        if (rules::levels_with(comp).has(level)) result[rules::option_name(comp)] = options.comp[comp];
    }
    return result;
}

/// As they would be typed.
template <class Rules>
Json switches_of(const Rules& rules) {
    Json list = Json::array();
    for (const auto& [on, name] : {std::pair{rules.fast, "-fast"},
                                   {rules.respawn, "-respawn"},
                                   {rules.no_monsters, "-nomonsters"},
                                   {rules.pistol_start, "-pistolstart"},
                                   {rules.solo_net, "-solo-net"},
                                   {rules.coop_spawns, "-coop_spawns"}}) {
        if (on) list.push_back(name);
    }
    return list;
}

Json footer_as_json(const std::optional<demo::DemoFooter>& footer) {
    if (!footer) return nullptr;
    return {{"port", footer->port},
            {"iwad", footer->iwad},
            {"files", footer->files},
            {"patches", footer->patches},
            {"complevel", footer->rules.level ? Json(index_of(*footer->rules.level)) : Json()},
            {"switches", switches_of(footer->rules)}};
}

Json baseline_as_json(const DemoCase& demo_case) {
    if (!system::is_present(demo_case.baseline)) return nullptr;
    const Summary summary = read_baseline(demo_case.baseline).summary;
    const auto file = [](const NeededFile& needed) {
        return Json{{"path", needed.path}, {"fingerprint", needed.fingerprint}};
    };
    const auto files = [&](const std::vector<NeededFile>& needed) {
        Json list = Json::array();
        for (const NeededFile& each : needed) list.push_back(file(each));
        return list;
    };
    return {{"iwad", file(summary.iwad)},
            {"files", files(summary.files)},
            {"patches", files(summary.patches)},
            {"complevel", summary.rules.complevel >= 0 ? Json(summary.rules.complevel) : Json()},
            {"switches", switches_of(summary.request())},
            {"exits", exits_as_json(summary.exits)},
            {"assertions", names_of(summary.asserted())}};
}

/// `setup` is the header's own, unless the files were loaded to complete it.
Json demo_as_json(const DemoCase& demo_case, const demo::Demo& demo, const game::Setup& setup) {
    Json players = Json::array();
    for (const int player : setup.present_players()) players.push_back(player + 1);
    const auto tics = static_cast<int>(demo.tics.size());
    return {{"demo", demo_case.demo.string()},
            {"engine", demo::format_of(demo)},
            {"version", demo.version},
            {"extended_version", demo.extension ? Json(demo.extension->version) : Json()},
            {"episode", demo.level.episode},
            {"map", demo.level.map},
            {"map_name", setup.map.empty() ? Json() : Json(setup.map.view())},
            {"skill", index_of(setup.skill) + 1},
            {"mode", setup.deathmatch == Deathmatch::Altdeath  ? "altdeath"
                     : setup.deathmatch == Deathmatch::Classic ? "deathmatch"
                     : setup.is_multiplayer()                  ? "co-op"
                                                               : "single"},
            {"players", players},
            {"viewer", setup.viewer + 1},
            {"switches", switches_of(setup)},
            {"tics", tics},
            {"length", exact_time(tics)},
            {"options", options_as_json(setup.options, setup.compatibility)},
            {"footer", footer_as_json(demo.footer)},
            {"baseline", baseline_as_json(demo_case)}};
}

/// Only playing tells the category. Where nothing names the demo's files, the default IWAD is tried, and believed only
/// if the demo reaches an exit on it.
Json category_as_json(const options::Arguments& arguments, bool names_files, Diagnostics& diagnostics) {
    const auto unknown = [&](const std::string& reason) {
        diagnostics.note({arguments.bare.at(0)}, "its category is not known: " + reason);
        return Json();
    };
    try {
        Diagnostics problems;
        const SingleDemo single(arguments, problems);
        const demo::Demo& demo = single.loaded_demo.demo;
        const bool footer_names_files =
            demo.footer && !demo.footer->iwad.empty() &&
            std::all_of(problems.problems().begin(), problems.problems().end(),
                        [](const Problem& problem) { return problem.severity == Severity::Note; });
        Playback playback(single.loaded_demo, problems);
        while (playback.step()) continue;
        if (names_files || single.baseline || footer_names_files || !playback.game().results().empty()) {
            return demo::category_of(playback.game(), demo::traits_of(demo));
        }
        return unknown("name its files with -iwad and -file");
    } catch (const Refusal& refusal) {
        return unknown(refusal.what());
    }
}

std::string on_one_line(const Json& value) {
    if (!value.is_structured()) return value.is_string() ? printable(value.get<std::string>()) : value.dump();
    std::string text;
    for (const auto& item : value.items()) {
        text += fmt::format("{}{}{}", text.empty() ? "" : ", ", value.is_object() ? item.key() + ' ' : "",
                            on_one_line(item.value()));
    }
    return text;
}

/// The same facts for people, with what is empty left out.
void print_members(const Json& object, int indent) {
    constexpr int value_column = 26;
    for (const auto& item : object.items()) {
        const Json& value = item.value();
        if (value.empty() || (value.is_string() && value.get_ref<const std::string&>().empty())) continue;
        const auto print = [&](std::string_view key, const Json& shown) {
            fmt::print("{:{}}{:<{}}{}\n", "", indent, key, value_column - indent, on_one_line(shown));
        };
        if (value.is_object() && indent == 0) {
            fmt::print("{}\n", item.key());
            print_members(value, 2);
        } else if (value.is_array() && value[0].is_object()) {
            for (std::size_t i = 0; i < value.size(); ++i) print(i == 0 ? item.key() : "", value[i]);
        } else {
            print(item.key(), value);
        }
    }
}

}  // namespace

int info(const options::Arguments& arguments, Diagnostics& diagnostics) {
    const DemoCase demo_case = single_case_for(arguments.bare.at(0));
    const bool loads = DemoLoader(arguments).names_files();
    Json facts;
    if (const auto demo = loads ? std::nullopt : loading::load_demo_file(demo_case.demo.string(), diagnostics)) {
        facts = demo_as_json(demo_case, *demo, demo->header);
    } else {
        const LoadedDemo loaded_demo = SingleDemo(arguments, diagnostics).loaded_demo;
        facts = demo_as_json(demo_case, loaded_demo.demo, loaded_demo.chosen.setup);
    }
    facts["category"] = category_as_json(arguments, loads, diagnostics);
    if (arguments.has("--json")) {
        fmt::print("{}", json_document(facts));
    } else {
        print_members(facts, 0);
    }
    return system::exit_done;
}

}  // namespace gehenna::demotool
