#include "wadtool/report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "check/rules.hpp"
#include "core/text.hpp"
#include "core/words.hpp"

namespace gehenna::wadtool {
namespace {

using toolkit::Json;
using toolkit::json_document;

Json text_or_null(std::string_view text) {
    return text.empty() ? Json() : Json(printable(text));
}

Json json_of_problem(const Problem& problem) {
    const Place& place = problem.place;
    const std::size_t space = place.item.find(' ');
    const auto index = space == std::string::npos ? std::nullopt : parse_int(place.item.substr(space + 1));
    return {{"severity", name_of(problem.severity)},
            {"file", text_or_null(place.file)},
            {"map", text_or_null(place.map)},
            {"lump", text_or_null(place.lump)},
            {"item", text_or_null(index ? place.item.substr(0, space) : place.item)},
            {"index", index ? Json(*index) : Json()},
            {"x", place.position ? Json(place.position->x.to_double()) : Json()},
            {"y", place.position ? Json(place.position->y.to_double()) : Json()},
            {"what", printable(problem.what)},
            {"remedy", text_or_null(problem.remedy)},
            {"rule", check::info(check::rule_of(problem)).id}};
}

template <class Item, class ToJson>
Json json_list(std::span<const Item> items, ToJson to_json) {
    Json list = Json::array();
    for (const Item& item : items) list.push_back(to_json(item));
    return list;
}

}  // namespace

Json json_of(std::span<const Problem> problems) {
    return json_list(problems, json_of_problem);
}

int count_of(Severity severity, std::span<const Problem> problems) {
    return static_cast<int>(std::count_if(problems.begin(), problems.end(),
                                          [&](const Problem& problem) { return problem.severity == severity; }));
}

std::string problem_line(const Problem& problem) {
    Problem shown = problem;
    if (const auto position = problem.place.position) add_to_list(shown.place.item, "at " + spot_name(*position), " ");
    return fmt::format("{}: {} [{}]\n", name_of(problem.severity), describe(shown),
                       check::info(check::rule_of(problem)).id);
}

std::string lumps_as_text(const wad::Archive& archive, std::span<const TypedLump> lumps) {
    std::string text;
    const bool has_several_sources =
        !lumps.empty() && archive[lumps.front().id].source != archive[lumps.back().id].source;
    int source = -1;
    for (int index = 0; const TypedLump& typed : lumps) {
        const wad::Lump& lump = archive[typed.id];
        if (has_several_sources && std::exchange(source, lump.source) != lump.source)
            text += printable(archive.place(typed.id).file) + ":\n";
        const std::string_view home = typed.type == LumpType::MapData        ? typed.map.view()
                                      : lump.space == wad::Namespace::Global ? ""
                                                                             : name_of(lump.space);
        text += fmt::format("{:6}  {:8}  {:9}  {}\n", index++, printable(lump.name.view()), lump.size,
                            trim(fmt::format("{:13}  {}", lump_types[typed.type].word, printable(home))));
    }
    return text;
}

std::string rewritten_as_text(std::span<const RewrittenMap> maps) {
    std::string text;
    for (const RewrittenMap& map : maps) {
        text += fmt::format("{}: {} format, {}\n", printable(map.map.view()), map.format,
                            map.nodes.empty() ? "left as it was" : map.nodes + " nodes");
    }
    return text;
}

std::string lumps_as_json(const wad::Archive& archive, std::span<const TypedLump> lumps) {
    int index = 0;
    return json_document({{"lumps", json_list(lumps, [&](const TypedLump& typed) {
                               const wad::Lump& lump = archive[typed.id];
                               return Json{{"index", index++},
                                           {"name", printable(lump.name.view())},
                                           {"size", lump.size},
                                           {"type", lump_types[typed.type].word},
                                           {"namespace", name_of(lump.space)},
                                           {"map", text_or_null(typed.map.view())},
                                           {"file", printable(archive.place(typed.id).file)}};
                           })}});
}

std::string extracted_as_json(std::span<const Extracted> files) {
    return json_document({{"files", json_list(files, [](const Extracted& file) {
                               return Json{{"name", printable(file.name.view())},
                                           {"type", file.type},
                                           {"path", printable(file.path.string())}};
                           })}});
}

std::string rewritten_as_json(std::span<const RewrittenMap> maps, std::span<const Problem> problems) {
    const auto json_of_map = [](const RewrittenMap& map) {
        return Json{{"name", printable(map.map.view())}, {"format", map.format}, {"nodes", text_or_null(map.nodes)}};
    };
    return json_document({{"maps", json_list(maps, json_of_map)}, {"problems", json_of(problems)}});
}

}  // namespace gehenna::wadtool
