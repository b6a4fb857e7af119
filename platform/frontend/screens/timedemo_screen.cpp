#include "frontend/screens/timedemo_screen.hpp"

#include <fmt/core.h>

#include "fluid/synthesiser.hpp"
#include "gfx/png.hpp"
#include "system/files.hpp"

namespace gehenna::frontend {
namespace {

constexpr options::Size classic_size{320, 200};
constexpr Seconds between_skipped_frames{1.0 / 60};

int viewer_of(const options::GameOptions& options, const game::Setup& setup) {
    const int viewer = options.viewer.value_or(setup.viewer);
    if (!setup.players[viewer])
        throw Refusal({.file = options.demo}, fmt::format("player {} is not in it", viewer + 1));
    return viewer;
}

}  // namespace

TimedemoScreen::TimedemoScreen(const options::GameOptions& options, const game::Game& game, Diagnostics& diagnostics)
    : options_(options),
      diagnostics_(diagnostics),
      viewer_(viewer_of(options, game.setup())),
      workers_(options.threads),
      composer_(game.content(), workers_),
      tic_(game.tic()) {
    options::Size size = options.geometry.value_or(classic_size);
    if (!options.headless) {
        const options::Size asked = options.geometry.value_or(options::Size{});
        const sdl::Window& window = window_.emplace(asked.width, asked.height, options.full_screen.value_or(false));
        inputs_.emplace(window, false, false);
        if (!options.geometry) size = {window.bounds().width, window.bounds().height};
    }
    canvas_ = gfx::Canvas(size.width, size.height);

    if (options.sound_effects || options.music) {
        const sound::Options chosen{
            .effects = options.sound_effects, .music = options.music, .soundfont = options.soundfont};
        sound::System& system = sound_.emplace(game.content(), chosen, fluid::load_synthesiser,
                                               window_ ? sound::Timing::RealTime : sound::Timing::Synchronous);
        if (window_) speaker_.emplace(system, diagnostics);
    }
    since_frame_.lap();
}

void TimedemoScreen::take(const game::Game& game) {
    scenes_.advance(game);
    events_.assign(game.events().begin(), game.events().end());
}

void TimedemoScreen::start_frame() {
    ++tic_;
    const ui::GameView view{scenes_.scene(), *scenes_.map(), viewer_};
    const ui::Sounds sounds = composer_.display().tick(view, events_);
    drawing_ = wants_frame();
    if (drawing_) composer_.start(canvas_, scenes_, {.viewer = viewer_, .intact = true}, style_);
    // While the other threads draw, this one shows the frame before, mixes sound and goes on to the next tic.
    if (window_ && drawing_) window_->present();
    if (!sound_) return;
    sound_->follow(view.scene, events_, viewer_);
    for (const SoundId sound : sounds) sound_->play(sound);
    if (!speaker_) sound_->mix(samples_);
}

void TimedemoScreen::finish_frame() {
    if (!drawing_) return;
    composer_.finish();
    if (window_) window_->prepare(canvas_, composer_.palette(), workers_);
    if (wants_shot()) {
        system::OutputFile file(options_.shot_folder / fmt::format("{}.png", tic_));
        file.write(gfx::encode_png(canvas_, composer_.palette()));
        file.commit();
    }
    times_.add(since_frame_.lap());
}

bool TimedemoScreen::wants_frame() {
    if (wants_shot()) return true;
    return options_.playback != options::Playback::Fast || since_frame_.elapsed() >= between_skipped_frames;
}

bool TimedemoScreen::abandoned() {
    if (!inputs_) return false;
    const auto events = inputs_->poll();
    return std::any_of(events.begin(), events.end(), [](const controls::Event& event) {
        const auto* pressed = std::get_if<controls::event::Pressed>(&event);
        return std::holds_alternative<controls::event::Closed>(event) ||
               (pressed && pressed->control == controls::Control::Escape);
    });
}

void TimedemoScreen::report() {
    if (window_) window_->present();
    composer_.graphics().report(diagnostics_);
    if (sound_) sound_->report(diagnostics_);
    if (!options_.shots.empty() && options_.shots.back() > tic_) {
        diagnostics_.warn({.file = options_.demo}, fmt::format("it ends at tic {}", tic_), "no later shots were taken");
    }
}

}  // namespace gehenna::frontend
