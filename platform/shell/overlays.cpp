#include "shell/overlays.hpp"

#include "render/vanilla_limits.hpp"
#include "ui/overlays/banner.hpp"
#include "ui/overlays/inspector.hpp"
#include "ui/overlays/seek_bar.hpp"

namespace gehenna::shell {
namespace {

constexpr int seek_bar_lingers = 3_seconds;

}  // namespace

void Overlays::perform(controls::Action action) {
    if (action == controls::Action::Inspector) {
        inspecting_ = !inspecting_;
        stage_.display().automap().highlight({});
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
    if (stage_.session() && stage_.footage().scene().phase == scene::Phase::Level) {
        ui::GameView subject = stage_.subject();
        if (shot.camera) subject.moved_camera = &*shot.camera;
        if (limits_shown_) draw_limits(canvas, subject);
        if (inspecting_) {
            const ui::Inspection inspection = ui::inspect(subject, stage_.art().defs());
            stage_.display().automap().highlight(inspection.sectors);
            ui::draw_inspection(canvas, stage_.art(), inspection,
                                stage_.display().view_area(canvas, subject.scene, preferences));
        }
    }
    if (!reload_failure_.empty()) ui::draw_banner(canvas, stage_.art(), "Not reloaded", reload_failure_);
}

void Overlays::draw_limits(gfx::Canvas& canvas, const ui::GameView& subject) {
    if (measured_map_.lock() != stage_.footage().map()) limits_.reset();
    measured_map_ = stage_.footage().map();

    const render::VanillaLoad load =
        render::measure_vanilla_load(stage_.art().graphics(), subject.map, subject.scene.world, subject.camera());
    const ui::LimitsMeter::Reading readings[] = {
        {"visplanes", load.visplanes, render::vanilla_limits.visplanes},
        {"drawsegs", load.drawsegs, render::vanilla_limits.drawsegs},
        {"sprites", load.sprites, render::vanilla_limits.sprites},
        {"openings", load.openings, render::vanilla_limits.openings},
    };
    if (const std::string warning = limits_.update(readings); !warning.empty()) stage_.post(warning);
    limits_.draw(canvas, stage_.art());
}

void Overlays::draw_seek_bar(gfx::Canvas& canvas, const Transport& transport) const {
    const session::Session& session = *stage_.session();
    const bool halted = transport.held() || session.over();
    if (tics_untouched_ == seek_bar_lingers && !halted && !transport.seeking()) return;
    ui::draw_seek_bar(canvas, stage_.art(),
                      {.tic = session.game().tic(),
                       .length = session.replay()->length(),
                       .level_starts = session.replay()->level_starts(),
                       .speed = transport.speed(),
                       .paused = halted,
                       .caption = transport.free_camera() ? "free camera" : ""});
}

}  // namespace gehenna::shell
