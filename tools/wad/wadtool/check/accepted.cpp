#include "wadtool/check/accepted.hpp"

#include <fmt/core.h>

#include "check/rules.hpp"
#include "core/text.hpp"
#include "map/document.hpp"
#include "system/files.hpp"
#include "toolkit/json.hpp"
#include "wad/json_error.hpp"

namespace gehenna::wadtool {
namespace {

constexpr int accepted_format = 1;
constexpr std::size_t largest_accepted_file = 64 * mebibyte;

/// `place` is the entry's, for a refusal.
Problem read_entry(const nlohmann::json& entry, const Place& place) {
    const std::string id = entry.at("rule"), severity = entry.at("severity");
    const std::optional<check::Rule> rule = check::rule_with_id(id);
    if (!rule) throw Refusal(place, fmt::format("\"{}\" is no rule of this release", id));
    Place where{.map = entry.value("map", ""), .lump = entry.value("lump", ""), .item = entry.value("item", "")};
    if (entry.contains("x")) where.position = map::to_position(entry.at("x"), entry.at("y"));
    for (const Severity known : {Severity::Note, Severity::Warning, Severity::Error}) {
        if (name_of(known) == severity) return check::as(known, check::problem(*rule, where, entry.value("what", "")));
    }
    throw Refusal(place, fmt::format("the severity \"{}\" is not error, warning or note", severity));
}

toolkit::Json entry_for(const Problem& problem) {
    const Place& place = problem.place;
    toolkit::Json entry{{"rule", problem.rule}, {"severity", name_of(problem.severity)}};
    for (const auto& [key, text] : {std::pair{"map", place.map}, {"lump", place.lump}, {"item", place.item}}) {
        if (!text.empty()) entry[key] = printable(text);
    }
    if (place.position) entry.update({{"x", place.position->x.to_int()}, {"y", place.position->y.to_int()}});
    entry["what"] = printable(problem.what);
    return entry;
}

}  // namespace

std::vector<Problem> read_accepted(const std::filesystem::path& path) {
    const std::string text = system::read_text_file(path, largest_accepted_file);
    Place place{path.string()};
    try {
        const auto document = nlohmann::json::parse(text);
        if (const int format = document.at("format"); format != accepted_format)
            throw Refusal(place, fmt::format("has format {}, and this release reads only {}", format, accepted_format));
        std::vector<Problem> problems;
        for (const nlohmann::json& entry : document.at("accepted").get_ref<const nlohmann::json::array_t&>()) {
            place.item = fmt::format("entry {}", problems.size() + 1);
            problems.push_back(read_entry(entry, place));
        }
        return problems;
    } catch (const nlohmann::json::exception& error) {
        throw Refusal(place, fmt::format("is not a list of accepted problems: {}", wad::json_error_text(error)));
    }
}

void write_accepted(const std::filesystem::path& path, std::span<const Problem> problems) {
    toolkit::Json entries = toolkit::Json::array();
    for (const Problem& problem : problems) entries.push_back(entry_for(problem));
    system::write_file(path, toolkit::json_document({{"format", accepted_format}, {"accepted", entries}}));
}

}  // namespace gehenna::wadtool
