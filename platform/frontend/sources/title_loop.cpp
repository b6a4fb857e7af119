#include "frontend/sources/title_loop.hpp"

#include "demo/setup.hpp"
#include "loading/autoload.hpp"
#include "ui/screens/title.hpp"

namespace gehenna::frontend {

bool TitleLoop::stopped() const {
    return distractions().melt || distractions().lost_focus || presentation().melt_due();
}

void TitleLoop::run_tic(const PlayerInput& /*input*/) {
    if (!session_) return --page_tics_left_ > 0 ? presentation().wait() : show_next();
    try {
        if (session_->play(demo_, diagnostics())) return presentation().stepped(*session_);
    } catch (const Refusal& refusal) {
        diagnostics().warn(refusal, "ending the title's demo");
    }
    show_next();
}

void TitleLoop::show_next() {
    ui::TitleStep step = ui::title_step(presentation().art(), next_step_++);
    for (; !step.demo.empty(); step = ui::title_step(presentation().art(), next_step_++)) {
        if (show_demo(step.demo)) return;
    }
    session_.reset();
    presentation().show_page(step.page, step.music);
    page_tics_left_ = step.tics;
}

bool TitleLoop::show_demo(Name lump) {
    if (loading::autoloads_change_play(presentation().loaded().files)) return false;
    const auto& content = presentation().loaded().content;
    // WADs blank the demos that would desync on their maps.
    const LumpId found = content->archive.find(lump);
    if (found == LumpId::None || content->archive[found].size == 0) return false;
    try {
        demo_ = loading::load_demo_lump(lump.text(), *content, diagnostics());
        game::Game game(content, demo::demo_setup(demo_, *content, {}, diagnostics()).setup, diagnostics());
        presentation().show_game(session_.emplace(std::move(game)));
        return true;
    } catch (const Refusal& refusal) {
        diagnostics().warn(refusal, "leaving it out of the title's demos");
        return false;
    }
}

}  // namespace gehenna::frontend
