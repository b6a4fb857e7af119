#include "wadtool/plan/plan.hpp"

#include <fmt/core.h>
#include <filesystem>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "map/nodes/nodes.hpp"
#include "map/nodes/outline.hpp"
#include "wadtool/plan/stages.hpp"

namespace gehenna::wadtool {
namespace {

using namespace toolkit;
using defs::Lock;
using defs::ThingFlag;
using reach::is_secret;
using reach::MapAnalysis;

constexpr int plan_margin = 32;
constexpr int narrowest_plan = 480;
constexpr int legend_row = 20;

/// The most visplanes that each band of colour stands for; the last has the rest.
constexpr int heat_bands[] = {48, 80, 104, render::vanilla_limits.visplanes};

constexpr std::pair<Ink, std::string_view> legend[] = {
    {Ink::Wall, "wall"},
    {Ink::Step, "step"},
    {Ink::Special, "special"},
    {Ink::Teleporter, "teleporter"},
    {Ink::Exit, "start, exit"},
    {Ink::Secret, "secret"},
    {Ink::Blue, "blue key"},
    {Ink::Yellow, "yellow key"},
    {Ink::Red, "red key"},
    {Ink::Monster, "monster"},
    {Ink::Item, "item"},
    {Ink::Nodes, "nodes"},
    {Ink::Problem, "problem"},
    {Ink::Heat0, "to 48 visplanes"},
    {Ink::Heat1, "to 80"},
    {Ink::Heat2, "to 104"},
    {Ink::Heat3, "to 128"},
    {Ink::Heat4, "overflow"},
    {Ink::Stage0, "open at the start"},
    {Ink::Stage1, "then"},
    {Ink::Stage2, "then"},
    {Ink::Stage3, "then"},
    {Ink::Stage4, "then"},
    {Ink::Stage5, "last"},
};

/// Locks and keys both go blue, yellow, red.
Ink key_ink(int ordinal) {
    return static_cast<Ink>(index_of(Ink::Blue) + ordinal % 3);
}

std::vector<Spot> dart(Spot centre, double radius, int degrees) {
    const std::vector<Spot> corners = regular_polygon(centre, radius, 8, degrees);
    return {corners[0], corners[3], corners[5]};
}

class PlanDrawer {
public:
    PlanDrawer(const MapAnalysis& analysis, const PlanOptions& options)
        : analysis_(analysis), map_(analysis.map), options_(options) {
        const Box box = map::extent_of(map_);
        const Spot size = size_of(box);
        const double scale = options.size / std::max(size.x, size.y);
        drawing_.width = std::max(static_cast<int>(size.x * scale), narrowest_plan) + 2 * plan_margin;
        drawing_.height = static_cast<int>(size.y * scale) + 3 * plan_margin;
        project_ = {box, scale, {(drawing_.width - size.x * scale) / 2, 2 * plan_margin}};
    }

    Drawing draw() {
        add_floors();
        if (options_.views) add_heat(*options_.views);
        if (options_.explored) draw_stages(*options_.explored, project_, drawing_);
        if (options_.shows_nodes) add_nodes();
        for (const LineId id : map_.lines.ids()) add_line(id);
        for (const map::Thing& thing : map_.things) add_thing(thing);
        add_problems();
        // Later inks go over earlier ones, and what a player must find goes over all.
        std::stable_sort(drawing_.shapes.begin(), drawing_.shapes.end(),
                         [](const Shape& a, const Shape& b) { return layer_of(a) < layer_of(b); });
        add_title();
        add_legend();
        return std::move(drawing_);
    }

private:
    static std::pair<bool, Ink> layer_of(const Shape& shape) {
        return {
            shape.ink == Ink::Exit || (shape.ink >= Ink::Blue && shape.ink <= Ink::Red) || shape.ink == Ink::Problem,
            shape.ink};
    }

    void add(std::vector<Spot> points, Ink ink, int thickness = Shape::filled, std::string title = {}) {
        if (!points.empty()) drawing_.shapes.push_back({std::move(points), ink, thickness, std::move(title)});
    }

    /// From nodes built afresh, since the rounded vertices of stored ones leave cracks.
    void add_floors() {
        map::Map exact = map_;
        exact.bsp = map::build_nodes(map_);
        const auto outlines = map::subsector_outlines(exact);
        for (const SubsectorId id : outlines.ids()) {
            std::vector<Spot> points;
            points.reserve(outlines[id].size());
            for (const map::Edge& edge : outlines[id]) points.push_back(project_(edge.from));
            add(std::move(points),
                is_secret(map_.sectors[exact.bsp.subsectors[id].sector]) ? Ink::SecretFloor : Ink::Floor);
        }
    }

    void add_heat(const check::ViewSamples& views) {
        const double reach = views.spacing.to_double() * project_.scale / std::numbers::sqrt2;
        for (const check::ViewSample& sample : views.spots) {
            const auto band = std::lower_bound(std::begin(heat_bands), std::end(heat_bands), sample.load.visplanes) -
                              std::begin(heat_bands);
            add(regular_polygon(project_(sample.position), reach, 4, 45),
                static_cast<Ink>(index_of(Ink::Heat0) + band));
        }
    }

    void add_nodes() {
        for (const std::vector<map::Edge>& outline : map::subsector_outlines(map_)) {
            for (std::size_t i = 0; i < outline.size(); ++i) {
                if (outline[i].seg == SegId::None)
                    add({project_(outline[i].from), project_(outline[(i + 1) % outline.size()].from)}, Ink::Nodes, 1);
            }
        }
    }

    Ink ink_of(const map::Line& line, const defs::LineSpecial& special) const {
        if (special.as<defs::action::Exit>()) return Ink::Exit;
        if (special.as<defs::action::Teleport>()) return Ink::Teleporter;
        if (special.shown_lock() != Lock::None && special.shown_lock() < Lock::AnyKey)
            return key_ink(index_of(special.shown_lock()) - index_of(Lock::Blue));
        if (special.is_known() && !special.triggers.has(defs::Trigger::LevelStart)) return Ink::Special;
        const map::Sector& front = map_.sectors[line.front];
        if (line.back == SectorId::None) return is_secret(front) ? Ink::Secret : Ink::Wall;
        const map::Sector& back = map_.sectors[line.back];
        if (is_secret(front) != is_secret(back)) return Ink::Secret;
        return front.floor != back.floor || line.flags.has(map::LineFlag::Blocking) ? Ink::Step : Ink::Faint;
    }

    void add_line(LineId id) {
        const map::Line& line = map_.lines[id];
        const defs::LineSpecial& special = map_.line_specials[id];
        const Ink ink = ink_of(line, special);
        add({project_(line.ray.from), project_(line.ray.to())}, ink, ink >= Ink::Exit ? 3 : 1,
            special.is_known() ? fmt::format("linedef {}, tag {}: {}", index_of(id), line.tag, describe(special)) : "");
    }

    /// Shows what a lone player meets on any skill.
    void add_thing(const map::Thing& thing) {
        const Spot centre = project_(thing.position);
        const auto mark = [&](std::vector<Spot> points, Ink ink, std::string_view name) {
            add(std::move(points), ink, Shape::filled, fmt::format("thing {}: {}", &thing - map_.things.data(), name));
        };
        if (thing.type == 1)
            return mark(dart(centre, std::max(24 * project_.scale, 9.0), thing.angle), Ink::Exit, "player 1");
        const defs::Thing* definition = analysis_.definition_of(thing);
        if (!definition || reach::single_player_skills(thing).empty()) return;

        const double radius = std::clamp(definition->radius.to_double(), 0.0, 256.0) * project_.scale;
        if (const auto key = analysis_.key_of(analysis_.type_of(thing))) {
            mark(regular_polygon(centre, std::max(radius, 9.0), 4), key_ink(index_of(*key)), definition->name);
        } else if (definition->flags.has(ThingFlag::Shootable) && definition->see != StateId::None) {
            mark(dart(centre, std::max(radius, 3.0), thing.angle), Ink::Monster, definition->name);
        } else if (definition->flags.has(ThingFlag::Item)) {
            mark(regular_polygon(centre, std::max(radius / 2, 1.5), 4, 45), Ink::Item, definition->name);
        } else if (analysis_.type_of(thing) == ThingType::TeleportLanding) {
            mark(dart(centre, std::max(radius, 3.0), thing.angle), Ink::Teleporter, definition->name);
        } else {
            mark(regular_polygon(centre, std::max(radius / 2, 1.5), 8), Ink::Faint, definition->name);
        }
    }

    void add_problems() {
        constexpr double radius = 10;
        for (int number = 0; const Problem& problem : options_.problems) {
            const Spot centre = project_(problem.place.position.value_or(Vec2{}));
            add(ring(centre, radius, 16), Ink::Problem, 2, describe(problem));
            drawing_.labels.push_back({centre + Spot{radius + 3, -radius - 4}, std::to_string(++number), Ink::Problem});
        }
    }

    void add_title() {
        const std::string title = analysis_.content.defs.level(map_.name).title;
        const std::string file = std::filesystem::path(map_.place.file).filename().string();
        // A PWAD's map is not the IWAD's level of that name.
        const bool titled = analysis_.content.archive[analysis_.lumps.marker].source == 0 ||
                            analysis_.content.defs.level(map_.name).from_umapinfo;
        drawing_.labels.push_back({{plan_margin, plan_margin - Label::height},
                                   fmt::format("{}  {}", file, titled ? title : map_.name.text())});
    }

    /// Names the inks that were used, in rows below the plan.
    void add_legend() {
        constexpr int swatch = 16, gap = 20;
        Spot at{plan_margin, 1.0 * drawing_.height};
        for (const auto& entry : legend) {
            if (std::none_of(drawing_.shapes.begin(), drawing_.shapes.end(),
                             [&](const Shape& shape) { return shape.ink == entry.first; }))
                continue;
            const double width = swatch + 1.0 * Label::letter_width * entry.second.size();
            if (at.x + width > drawing_.width - plan_margin) at = {plan_margin, at.y + legend_row};
            add(regular_polygon(at + Spot{6, 7}, 7, 4, 45), entry.first);
            drawing_.labels.push_back({at + Spot{swatch, 0}, std::string(entry.second), Ink::Step});
            at.x += width + gap;
        }
        drawing_.height = static_cast<int>(at.y) + plan_margin;
    }

    const MapAnalysis& analysis_;
    const map::Map& map_;
    const PlanOptions& options_;
    Projection project_;
    Drawing drawing_;
};

}  // namespace

toolkit::Drawing draw_plan(const MapAnalysis& analysis, const PlanOptions& options) {
    return PlanDrawer(analysis, options).draw();
}

}  // namespace gehenna::wadtool
