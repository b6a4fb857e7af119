#include "frontend/game/title_loop.hpp"

#include "demo/setup.hpp"
#include "game/choose_compatibility.hpp"
#include "ui/screens/title.hpp"

namespace gehenna::frontend {

void TitleLoop::start() {
    running_ = true;
    next_step_ = 0;
    show_next();
}

void TitleLoop::tick() {
    Session* demo = presentation_.session();
    if (demo ? demo->over() : --tics_left_ <= 0) return show_next();
    if (!demo) return presentation_.wait();
    try {
        demo->approach(demo->game().tic() + 1, diagnostics_);
        presentation_.stepped();
    } catch (const Refusal& refusal) {
        diagnostics_.warn(refusal, "ending the title's demo");
        show_next();
    }
}

void TitleLoop::show_next() {
    ui::TitleStep step = ui::title_step(presentation_.art(), next_step_++);
    for (; !step.demo.empty(); step = ui::title_step(presentation_.art(), next_step_++)) {
        if (show_demo(step.demo)) return;
    }
    presentation_.show_page(step.page, step.music);
    tics_left_ = step.tics;
}

bool TitleLoop::show_demo(Name lump) {
    const auto& content = presentation_.loaded().content;
    // WADs blank the demos that their maps would put out of step.
    const LumpId found = content->archive.find(lump);
    if (found == LumpId::None || content->archive[found].size == 0) return false;
    try {
        demo::Demo demo = loading::load_demo_lump(lump.text(), *content, diagnostics_);
        game::Game game(content, demo::demo_setup(demo, *content, {}, diagnostics_).setup, diagnostics_);
        presentation_.show({std::move(game), std::move(demo)});
        return true;
    } catch (const Refusal& refusal) {
        diagnostics_.warn(refusal, "leaving it out of the title's demos");
        return false;
    }
}

}  // namespace gehenna::frontend
