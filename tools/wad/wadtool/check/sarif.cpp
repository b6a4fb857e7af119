#include <fmt/core.h>

#include <cctype>
#include <filesystem>

#include "core/text.hpp"
#include "core/words.hpp"
#include "system/version.hpp"
#include "toolkit/json.hpp"
#include "wadtool/check/output.hpp"

namespace gehenna::wadtool {
namespace {

/// Relative to the current folder if it is in that, as review tools want it for a checkout. A WAD in a zip is the zip.
std::string uri_of(std::filesystem::path file) {
    std::error_code absent;
    while (!std::filesystem::exists(file, absent) && file.has_relative_path()) file = file.parent_path();
    const std::filesystem::path relative = std::filesystem::relative(file, absent);
    const bool is_within = !relative.empty() && *relative.begin() != "..";
    const std::filesystem::path named = is_within ? relative : std::filesystem::absolute(file, absent);
    // A drive letter goes after the third slash, and keeps its colon.
    const std::string drive = named.root_name().generic_string();
    std::string uri = is_within ? "" : (drive.ends_with(':') ? "file:///" : "file://") + drive;
    for (const unsigned char byte : named.generic_string().substr(drive.size())) {
        const bool is_plain = std::isalnum(byte) != 0 || std::string_view("-._~/").find(byte) != std::string_view::npos;
        uri += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
    }
    return uri;
}

toolkit::Json location_of(const Place& place) {
    toolkit::Json location = toolkit::Json::object();
    if (!place.file.empty()) {
        // Only a file that is itself the text has lines. Review tools need one all the same.
        constexpr std::string_view prefix = "line ";
        const bool has_line = place.lump.empty() && place.item.starts_with(prefix);
        const int line = has_line ? parse_int(place.item.substr(prefix.size())).value_or(1) : 1;
        location["physicalLocation"] = {{"artifactLocation", {{"uri", uri_of(place.file)}}},
                                        {"region", {{"startLine", line}}}};
    }
    std::string name;
    for (const std::string* part : {&place.map, &place.lump, &place.item}) add_to_list(name, printable(*part), "/");
    if (!name.empty()) location["logicalLocations"].push_back({{"fullyQualifiedName", name}});
    return location;
}

toolkit::Json result_of(const Problem& problem) {
    Problem within_file = problem;
    within_file.place.file.clear();
    if (problem.place.position) add_to_list(within_file.place.item, "at " + spot_name(*problem.place.position), " ");
    return {{"ruleId", problem.rule},
            {"ruleIndex", index_of(check::rule_of(problem))},
            {"level", name_of(problem.severity)},
            {"message", {{"text", describe(within_file)}}},
            {"locations", toolkit::Json::array({location_of(problem.place)})},
            {"partialFingerprints", {{"problem/v1", check::identity_of(problem)}}}};
}

}  // namespace

std::string findings_as_sarif(const Findings& findings) {
    toolkit::Json rules, results = toolkit::Json::array();
    for (const check::Rule rule : every<check::Rule>) {
        const check::RuleInfo& info = check::info(rule);
        rules.push_back({{"id", info.id},
                         {"shortDescription", {{"text", info.summary}}},
                         {"defaultConfiguration", {{"level", name_of(info.severity)}}}});
    }
    for (const Problem& problem : findings.all()) results.push_back(result_of(problem));
    const toolkit::Json driver{{"name", "gehenna-wad"}, {"version", system::version()}, {"rules", rules}};
    const toolkit::Json run{{"tool", {{"driver", driver}}}, {"results", results}};
    const toolkit::Json log{{"version", "2.1.0"}, {"runs", toolkit::Json::array({run})}};
    return log.dump(2, ' ', true, toolkit::Json::error_handler_t::replace) + '\n';
}

}  // namespace gehenna::wadtool
