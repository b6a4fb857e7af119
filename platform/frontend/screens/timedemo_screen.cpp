#include "frontend/screens/timedemo_screen.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "demo/setup.hpp"
#include "gfx/png.hpp"
#include "options/shared_options.hpp"
#include "system/files.hpp"
#include "system/terminal.hpp"

namespace gehenna::frontend {
namespace {

constexpr Seconds between_fastdemo_frames{1.0 / 60};
/// With nothing to draw, the loop's own work would show in the rate.
constexpr int undrawn_tics_at_once = 10_seconds;

game::Game start_of(const demo::Demo& demo, const Loaded& loaded, const Services& services, std::FILE* messages) {
    const game::ChosenSetup chosen =
        demo::demo_setup(demo, *loaded.content, services.options.rules, services.diagnostics);
    game::Game game(loaded.content, chosen.setup, services.diagnostics);
    system::print_problems(services.diagnostics);
    fmt::print(messages, "{}\n", game::describe(chosen));
    return game;
}

std::string rate_of(int tics, Seconds time, const Histogram& frames) {
    const std::string played = fmt::format("Played {} tics in {:.3f} s", tics, time.count());
    if (frames.count() == 0) return fmt::format("{}: {:.0f} tics a second", played, tics / time.count());
    return fmt::format("{}: {:.1f} frames a second (mean {:.2f} ms, 99th percentile {:.2f} ms)", played,
                       frames.count() / frames.total().count(), frames.mean().count() * 1000,
                       frames.percentile(99).count() * 1000);
}

}  // namespace

TimedemoScreen::TimedemoScreen(Loaded loaded, demo::Demo demo, const Services& services)
    : services_(services),
      messages_(system::is_standard_output(services.options.trace) ? stderr : stdout),
      demo_(std::move(demo)),
      session_(start_of(demo_, loaded, services, messages_)) {
    const options::GameOptions& options = services.options;
    session_.report_to(std::make_unique<Reports>(options));
    const int skipped = options::tics_skipped(options.skip_tics, static_cast<int>(demo_.tics.size()));
    while (session_.game().tic() < skipped && session_.play(demo_, services.diagnostics)) continue;
    first_tic_ = session_.game().tic();
    if (options.no_draw) return;
    if (options.viewer) session_.watch_as(*options.viewer);
    presentation_.emplace(std::move(loaded), services);
}

ScreenState TimedemoScreen::state() const {
    return {.finished = finished_, .busy = true, .needs_frame = wants_frame(), .runs_ahead = true, .timed = true};
}

void TimedemoScreen::handle(const controls::Event& event) {
    const auto* pressed = std::get_if<controls::event::Pressed>(&event);
    finished_ |= std::holds_alternative<controls::event::Closed>(event) ||
                 (pressed && pressed->control == controls::Control::Escape);
}

void TimedemoScreen::advance(Seconds /*time*/, const controls::Sticks& /*sticks*/) {
    if (!since_start_) {
        since_start_.emplace();
        since_frame_.lap();
    }
    if (!presentation_) {
        for (int tics = 0; tics < undrawn_tics_at_once && !finished_; ++tics) step();
        return;
    }
    if (services_.sound && services_.options.headless) services_.sound->mix(samples_);
    if (!finished_) step();
}

void TimedemoScreen::step() {
    finished_ = !session_.play(demo_, services_.diagnostics);
    if (finished_ || !presentation_) return;
    presentation_->stepped(session_);
    tic_drawn_ = false;
}

bool TimedemoScreen::wants_shot() const {
    const std::vector<int>& shots = services_.options.shots;
    return std::binary_search(shots.begin(), shots.end(), session_.game().tic());
}

bool TimedemoScreen::wants_frame() const {
    if (tic_drawn_ || finished_) return false;
    return services_.options.playback != options::Playback::Fast || wants_shot() ||
           since_frame_.elapsed() >= between_fastdemo_frames;
}

void TimedemoScreen::start_frame(options::Size size) {
    const bool intact = keep_at_size(canvas_, size);
    shot_tic_ = wants_shot() ? std::optional(session_.game().tic()) : std::nullopt;
    tic_drawn_ = true;
    if (presentation_) presentation_->start_frame(canvas_, {.intact = intact}, services_.settings.style);
}

Frame TimedemoScreen::finish_frame() {
    const gfx::Palette& palette = presentation_.value().finish_frame();
    if (shot_tic_) {
        system::write_file(services_.options.shot_folder / fmt::format("{}.png", *shot_tic_),
                           gfx::encode_png(canvas_, palette), system::Sync::No);
    }
    frame_times_.add(since_frame_.lap());
    return {canvas_, palette, presentation_->kept_rows()};
}

std::unique_ptr<Screen> TimedemoScreen::leave() {
    const Seconds time = since_start_.value_or(Stopwatch{}).elapsed();
    const options::GameOptions& options = services_.options;
    const int tic = session_.game().tic();
    session_.finish(services_.diagnostics);
    if (presentation_) presentation_->report();
    session_.game().content()->archive.report_unreadable(services_.diagnostics);
    if (!options.shots.empty() && options.shots.back() > tic) {
        services_.diagnostics.warn({.file = options.demo}, fmt::format("it ends at tic {}", tic),
                                   "no later shots were taken");
    }
    fmt::print(messages_, "{}\n", rate_of(tic - first_tic_, time, frame_times_));
    return nullptr;
}

}  // namespace gehenna::frontend
