#include <fmt/core.h>

#include <set>
#include <variant>
#include <vector>

#include "check/topics.hpp"

namespace gehenna::check {
namespace {

/// The thing ids that a special looks for, and the one that it hands out. 0 is none.
struct ThingIds {
    std::vector<int> sought;
    int given = 0;
};

ThingIds thing_ids_of(const defs::LineSpecial& special) {
    ThingIds ids;
    if (const auto* teleport = special.as<defs::action::Teleport>()) ids.sought.push_back(teleport->destination);
    const auto collect = [&](const auto& action) {
        if constexpr (requires { action.tid; }) ids.sought.push_back(action.tid);
        if constexpr (requires { action.spot; }) ids.sought.push_back(action.spot);
        if constexpr (requires { action.destination; }) ids.sought.push_back(action.destination);
        if constexpr (requires { action.new_tid; }) ids.given = action.new_tid;
    };
    if (const auto* action = special.as<defs::action::OnThings>()) std::visit(collect, *action);
    return ids;
}

}  // namespace

void check_action_specials(const MapAnalysis& analysis, Diagnostics& found) {
    if (analysis.map.dialect == defs::Dialect::Doom) return;
    // Those that a special hands out in play, and those that have been reported.
    std::set<int> excused{0};
    analysis.for_each_special([&](const defs::LineSpecial& special) { excused.insert(thing_ids_of(special).given); });
    const auto check_ids = [&](const defs::LineSpecial& special, int number, const Place& place) {
        for (const int id : thing_ids_of(special).sought) {
            if (analysis.has_scripts || analysis.things_by_id.contains(id) || !excused.insert(id).second) continue;
            found.add(
                problem(Rule::TagUnmatched, place,
                        fmt::format("{} names thing id {}, which no thing has", defs::action_special_name(number), id),
                        "it is " + describe(special)));
        }
    };

    for (const auto& [id, special] : analysis.map.line_specials.entries) {
        if (!special.is_known()) continue;
        const int number = analysis.map.lines[id].special;
        const auto* polyobject = special.as<defs::action::OnPolyobject>();
        if (polyobject && std::holds_alternative<defs::action::polyobject::Outline>(polyobject->what)) continue;
        if (polyobject && analysis.map.polyobjects.find(polyobject->number) == PolyobjectId::None) {
            found.add(problem(Rule::TagUnmatched, analysis.place(id),
                              fmt::format("{} names polyobject {}, which the map lacks",
                                          defs::action_special_name(number), polyobject->number)));
        }
        if (special.triggers.empty()) {
            found.add(problem(Rule::NoActivation, analysis.place(id),
                              fmt::format("{} has no activation", defs::action_special_name(number)),
                              "nothing sets it off; give it playeruse, playercross or the like"));
        }
        check_ids(special, number, analysis.place(id));
    }
    for (const auto& [id, special] : analysis.thing_specials)
        check_ids(special, analysis.map.properties.things[index_of(id)].call.number, analysis.place(analysis[id]));
}

}  // namespace gehenna::check
