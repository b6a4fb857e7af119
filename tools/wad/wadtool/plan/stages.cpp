#include "wadtool/plan/stages.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace gehenna::wadtool {
namespace {

constexpr int unreached = -1;
constexpr int stage_inks = index_of(toolkit::Ink::Stage5) - index_of(toolkit::Ink::Stage0) + 1;

/// The first stage has an ink to itself, and the last the last ink. Those between share the rest.
toolkit::Ink ink_of_stage(int stage, int last) {
    const int step = last < stage_inks ? stage : stage == 0 ? 0 : 1 + (stage - 1) * (stage_inks - 2) / (last - 1);
    return static_cast<toolkit::Ink>(index_of(toolkit::Ink::Stage0) + step);
}

/// A stage begins with the first new floor after a key, a switch that is pressed once, or a kill. The floor round a key
/// belongs to the stage in which the key is found.
Table<reach::AreaId, int> number_stages(const reach::Exploration& explored) {
    const reach::Survey& survey = explored.survey();
    const auto begins_stage = [&](const reach::Exploration::Event& event) {
        const reach::Special& special = survey.specials[event.special];
        return special.source != reach::Special::Source::Time && special.lasts() &&
               !special.triggers().has(defs::cross_triggers) && !special.does.as<defs::action::Exit>();
    };
    Table<reach::AreaId, int> stages;
    stages.resize(survey.plan.size(), unreached);
    auto event = explored.events().begin();
    int stage = 0;
    bool is_due = false;
    for (std::size_t count = 0; const reach::Exploration::Arrival& arrival : explored.arrivals()) {
        for (; event != explored.events().end() && event->arrivals <= count; ++event) is_due |= begins_stage(*event);
        ++count;
        const bool is_by_key = survey.plan[arrival.area].touches_key && arrival.from != reach::AreaId::None;
        if (!is_by_key && std::exchange(is_due, false)) ++stage;
        stages[arrival.area] = is_by_key ? stages[arrival.from] : stage;
    }
    return stages;
}

}  // namespace

void draw_stages(const reach::Exploration& explored, const toolkit::Projection& project, toolkit::Drawing& drawing) {
    if (explored.arrivals().empty()) return;
    const reach::Floorplan& plan = explored.survey().plan;
    const Table<reach::AreaId, int> stages = number_stages(explored);
    std::map<int, reach::AreaId> widest;
    for (const reach::AreaId id : explored.player().areas()) {
        reach::AreaId& area = widest.try_emplace(stages[id], id).first->second;
        if (plan[id].size > plan[area].size) area = id;
    }
    const int last = widest.rbegin()->first;

    // A strip for each stretch of one stage, on rows about two pixels apart.
    const int spacing = std::max(static_cast<int>(2 / project.scale), 1);
    const auto at = [&](int x, int y) { return project({Fixed::from_int(x), Fixed::from_int(y)}); };
    for (int y = project.box.bottom.to_int(); y + spacing <= project.box.top.to_int(); y += spacing) {
        int stage = unreached, left = 0;
        for (const reach::Sweep::Run& run : plan.row(y + spacing / 2)) {
            const int next = run.area == reach::AreaId::None ? unreached : stages[run.area];
            if (next == stage) continue;
            if (stage != unreached) {
                drawing.shapes.push_back(
                    {{at(left, y), at(run.left, y), at(run.left, y + spacing), at(left, y + spacing)},
                     ink_of_stage(stage, last)});
            }
            stage = next;
            left = run.left;
        }
    }
    for (const auto& [stage, area] : widest)
        drawing.labels.push_back({project(plan[area].spot), std::to_string(stage + 1)});
}

}  // namespace gehenna::wadtool
