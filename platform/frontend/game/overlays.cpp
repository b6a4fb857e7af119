#include "frontend/game/overlays.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "core/words.hpp"
#include "frontend/game/map_problems.hpp"
#include "render/vanilla_limits.hpp"
#include "ui/overlays/banner.hpp"
#include "ui/overlays/inspector.hpp"
#include "ui/overlays/seek_bar.hpp"

namespace gehenna::frontend {
namespace {

constexpr int seek_bar_lingers = 3_seconds;
constexpr int banner_lasts = 8_seconds;

}  // namespace

void Overlays::perform(controls::Action action) {
    if (action == controls::Action::Inspector) {
        inspecting_ = !inspecting_;
        presentation_.display().automap().highlight({});
    } else if (action == controls::Action::Limits) {
        limits_shown_ = !limits_shown_;
        limits_.reset();
    } else if (info(action).context == controls::Context::Playback) {
        wake_seek_bar();
    }
}

void Overlays::show_problems(const std::vector<Problem>& problems) {
    if (limits_shown_ && !problems.empty()) presentation_.post(problems.back().what);
    for (const Problem& problem : problems) {
        if (!problem.unsupported || std::count(unsupported_told_.begin(), unsupported_told_.end(), problem.what) > 0)
            continue;
        unsupported_told_.push_back(problem.what);
        const std::string& where = problem.place.map;
        add_to_list(unsupported_.text, printable(where.empty() ? problem.what : where + ": " + problem.what), "\n");
        unsupported_.tics_left = banner_lasts;
    }
}

void Overlays::show_new_problems(const std::vector<Problem>& problems) {
    constexpr std::size_t most_shown = 3;
    new_problems_ = {
        counted(problems.size(), "new problem") + ". In the console, \"next problem\" goes to each", {}, banner_lasts};
    for (std::size_t i = 0; i < std::min(problems.size(), most_shown); ++i)
        add_to_list(new_problems_.text, describe_within_map(problems[i]), "\n");
}

void Overlays::set_file_trouble(std::string heading, std::string text) {
    file_trouble_ = {std::move(heading), std::move(text)};
}

void Overlays::tick() {
    tics_untouched_ = std::min(tics_untouched_ + 1, seek_bar_lingers);
    for (Banner* banner : {&new_problems_, &unsupported_}) {
        if (banner->tics_left > 0 && --banner->tics_left == 0) banner->text.clear();
    }
}

bool Overlays::draw(gfx::Canvas& canvas, const compose::Shot& shot, const settings::Settings& settings,
                    const DemoSource* demo) {
    const bool has_tools = presentation_.shows_level() && (limits_shown_ || inspecting_);
    if (has_tools) {
        ui::GameView view = presentation_.view();
        if (shot.camera) view.moved_camera = &*shot.camera;
        if (limits_shown_) draw_limits(canvas, view);
        if (inspecting_) draw_inspector(canvas, view, settings.style.ui);
    }
    const gfx::Rect seek_bar = demo ? draw_seek_bar(canvas, *demo) : gfx::Rect{};
    const gfx::Rect times = settings.video.frame_times ? frame_times_.draw(canvas, presentation_.art()) : gfx::Rect{};
    if (seek_bar.empty() && times.empty()) return has_tools;
    const gfx::Rect view = presentation_.display().view_area(canvas, presentation_.scene(), settings.style.ui);
    return has_tools || !view.contains(seek_bar) || !view.contains(times);
}

bool Overlays::draw_banner(gfx::Canvas& canvas) const {
    const Banner& banner = !file_trouble_.text.empty()   ? file_trouble_
                           : !new_problems_.text.empty() ? new_problems_
                                                         : unsupported_;
    if (banner.text.empty()) return false;
    ui::draw_banner(canvas, presentation_.art(), banner.heading, banner.text);
    return true;
}

void Overlays::draw_inspector(gfx::Canvas& canvas, const ui::GameView& view, const ui::Preferences& preferences) {
    ui::Display& display = presentation_.display();
    const ui::Inspection inspection = ui::inspect(view, presentation_.art().defs());
    display.automap().highlight(inspection.sectors);
    ui::draw_inspection(canvas, presentation_.art(), inspection, display.view_area(canvas, view.scene, preferences));
}

void Overlays::draw_limits(gfx::Canvas& canvas, const ui::GameView& view) {
    if (measured_map_.lock() != presentation_.scenes().map()) limits_.reset();
    measured_map_ = presentation_.scenes().map();

    const render::VanillaLoad load =
        render::measure_vanilla_load(presentation_.art().graphics(), view.map, view.scene.world, view.camera());
    const ui::LimitsMeter::Reading readings[] = {
        {"visplanes", load.visplanes, render::vanilla_limits.visplanes},
        {"drawsegs", load.drawsegs, render::vanilla_limits.drawsegs},
        {"sprites", load.sprites, render::vanilla_limits.sprites},
        {"openings", load.openings, render::vanilla_limits.openings},
    };
    if (const std::string warning = limits_.update(readings); !warning.empty()) presentation_.post(warning);
    limits_.draw(canvas, presentation_.art());
}

gfx::Rect Overlays::draw_seek_bar(gfx::Canvas& canvas, const DemoSource& demo) const {
    const ui::Playback progress = demo.progress();
    if (tics_untouched_ == seek_bar_lingers && !progress.paused && !demo.seeking()) return {};
    return ui::draw_seek_bar(canvas, presentation_.art(), progress);
}

}  // namespace gehenna::frontend
