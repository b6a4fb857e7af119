#include "frontend/game/overlays.hpp"

#include "render/vanilla_limits.hpp"
#include "ui/overlays/banner.hpp"
#include "ui/overlays/inspector.hpp"
#include "ui/overlays/seek_bar.hpp"

namespace gehenna::frontend {
namespace {

constexpr int seek_bar_lingers = 3_seconds;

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

void Overlays::wake_seek_bar() {
    tics_untouched_ = 0;
}

void Overlays::tick() {
    tics_untouched_ = std::min(tics_untouched_ + 1, seek_bar_lingers);
}

void Overlays::draw(gfx::Canvas& canvas, const compose::Shot& shot, const ui::Preferences& preferences) {
    if (presentation_.session() && presentation_.scenes().scene().phase == scene::Phase::Level) {
        ui::GameView view = presentation_.view();
        if (shot.camera) view.moved_camera = &*shot.camera;
        if (limits_shown_) draw_limits(canvas, view);
        if (inspecting_) {
            const ui::Inspection inspection = ui::inspect(view, presentation_.art().defs());
            presentation_.display().automap().highlight(inspection.sectors);
            ui::draw_inspection(canvas, presentation_.art(), inspection,
                                presentation_.display().view_area(canvas, view.scene, preferences));
        }
    }
    if (!reload_failure_.empty()) ui::draw_banner(canvas, presentation_.art(), "Not reloaded", reload_failure_);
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

void Overlays::draw_seek_bar(gfx::Canvas& canvas, const PlaybackControls& transport) const {
    const Session& session = *presentation_.session();
    const bool halted = transport.held() || session.over();
    if (tics_untouched_ == seek_bar_lingers && !halted && !transport.seeking()) return;
    ui::draw_seek_bar(canvas, presentation_.art(),
                      {.tic = session.game().tic(),
                       .length = session.replay()->length(),
                       .level_starts = session.replay()->level_starts(),
                       .speed = transport.speed(),
                       .paused = halted,
                       .caption = transport.free_camera() ? "free camera" : ""});
}

}  // namespace gehenna::frontend
