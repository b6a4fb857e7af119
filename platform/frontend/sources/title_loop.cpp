#include "frontend/sources/title_loop.hpp"

#include <limits>

#include "defs/screens/screens.hpp"
#include "demo/setup.hpp"
#include "loading/autoload.hpp"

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
    using enum Presentation::Transition;
    const std::vector<defs::TitleStep>& steps = presentation().art().defs().screens->demo_loop;
    const std::optional<bool> melts = melts_away_;
    defs::TitleStep page{"TITLEPIC", std::numeric_limits<int>::max()};  // For a loop of demos of which none plays.
    for (std::size_t tried = 0; tried < steps.size(); ++tried) {
        const defs::TitleStep& step = steps[next_step_++ % steps.size()];
        melts_away_ = step.melts_away;
        if (step.demo.empty()) {
            page = step;
            break;
        }
        if (show_demo(step.demo, melts.value_or(true) ? Melt : Cut)) return;
    }
    session_.reset();
    presentation().show_page(page.page, page.music, melts.value_or(presentation().shows_game()) ? Melt : Cut);
    page_tics_left_ = page.tics;
}

bool TitleLoop::show_demo(Name lump, Presentation::Transition transition) {
    if (loading::autoloads_change_play(presentation().loaded().files)) return false;
    const auto& content = presentation().loaded().content;
    // WADs blank the demos that would desync on their maps.
    const LumpId found = content->archive.find(lump);
    if (found == LumpId::None || content->archive[found].size == 0) return false;
    try {
        demo_ = loading::load_demo_lump(lump.text(), *content, diagnostics());
        game::Game game(content, demo::demo_setup(demo_, *content, {}, diagnostics()).setup, diagnostics());
        presentation().show_game(session_.emplace(std::move(game)), transition);
        return true;
    } catch (const Refusal& refusal) {
        diagnostics().warn(refusal, "leaving it out of the title's demos");
        return false;
    }
}

}  // namespace gehenna::frontend
