#include <fmt/core.h>

#include <future>

#include "compose/composer.hpp"
#include "core/text.hpp"
#include "core/words.hpp"
#include "demo/commands.hpp"
#include "demo/encoder.hpp"
#include "demo/loader.hpp"
#include "demo/playback.hpp"
#include "fluid/synthesiser.hpp"
#include "gfx/present.hpp"
#include "loading/load.hpp"
#include "options/shared_options.hpp"
#include "sound/system.hpp"
#include "system/progress_bar.hpp"
#include "system/terminal.hpp"

// The pictures and the sound are made by two games that play the demo side by side, so neither waits for the other.

namespace gehenna::demotool {
namespace {

struct VideoPlan {
    VideoFormat format;
    int viewer = 0;
    int first_tic = 0, tics = 0;  ///< Those skipped, and those shown.
    sound::Options sound;
};

/// Closes a pipe however its feeding ends, so that ffmpeg, and with it the other feeder, can finish.
struct PipeCloser {
    system::Pipe& pipe;
    ~PipeCloser() { pipe.close(); }
};

/// A demo as the screen follows it.
class DemoView {
public:
    DemoView(const LoadedDemo& loaded_demo, const VideoPlan& plan, int threads, Diagnostics& diagnostics)
        : workers(threads),
          composer(loaded_demo.content, workers),
          playback_(loaded_demo, diagnostics),
          viewer_(plan.viewer) {
        while (playback_.game().tic() < plan.first_tic && !system::Interruption::is_pending() && playback_.step())
            continue;
        scenes.cut_to(playback_.game());
    }

    /// Steps, and gives what the screen asks to be heard; nothing if the game or the user has stopped.
    std::optional<ui::Sounds> step() {
        if (system::Interruption::is_pending() || !playback_.step()) return std::nullopt;
        scenes.advance(playback_.game());
        return composer.display().tick({scenes.scene(), *scenes.map(), viewer_}, events());
    }
    std::span<const scene::Event> events() const { return playback_.game().events(); }

    Workers workers;
    compose::Composer composer;
    compose::SceneHistory scenes;

private:
    Playback playback_;
    int viewer_;
};

/// Returns the tics that were encoded.
int feed_pictures(system::Pipe& pipe, const LoadedDemo& loaded_demo, const VideoPlan& plan, int threads,
                  Diagnostics& diagnostics) {
    const PipeCloser closer{pipe};
    DemoView view(loaded_demo, plan, threads, diagnostics);
    const auto [width, height] = plan.format.size;
    const std::int64_t rate = plan.format.frames_per_second;
    gfx::Canvas canvas(width, height);
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(width) * height);
    const gfx::Screen screen{pixels.data(), static_cast<std::ptrdiff_t>(width * sizeof(std::uint32_t))};

    system::ProgressBar bar("Encoding", plan.tics);
    std::int64_t frame = 1;
    int tic = 0;
    for (; tic < plan.tics && view.step(); bar.show(++tic)) {
        // Time is counted in parts so small that both a tic (`rate` of them) and a frame (35) are whole.
        for (; frame * tics_per_second <= (tic + 1) * rate; ++frame) {
            const Fixed share = Fixed::wrap((frame * tics_per_second - tic * rate) * Fixed::one / rate);
            view.composer.draw(canvas, view.scenes, {.viewer = plan.viewer, .share = share, .intact = true}, {});
            gfx::present(canvas, gfx::screen_palette(view.composer.palette()), screen);
            if (!pipe.write(std::as_bytes(std::span(pixels)))) return tic;
        }
    }
    view.composer.graphics().report(diagnostics);
    return tic;
}

Diagnostics feed_sound(system::Pipe& pipe, const LoadedDemo& loaded_demo, const VideoPlan& plan) {
    const PipeCloser closer{pipe};
    Diagnostics diagnostics;
    if (plan.format.sample_rate == 0) return diagnostics;
    DemoView view(loaded_demo, plan, 1, diagnostics);
    sound::System system(loaded_demo.content, plan.sound, fluid::load_synthesiser, sound::Timing::Synchronous,
                         plan.format.sample_rate);
    std::vector<float> samples(2 * plan.format.sample_rate / tics_per_second);
    for (int tic = 0; tic < plan.tics; ++tic) {
        const std::optional<ui::Sounds> sounds = view.step();
        if (!sounds) break;
        system.follow(view.scenes.scene(), view.events(), plan.viewer);
        for (const SoundId sound : *sounds) system.play(sound);
        system.mix(samples);
        if (!pipe.write(std::as_bytes(std::span(samples)))) break;
    }
    system.report(diagnostics);
    return diagnostics;
}

VideoPlan plan_video(const options::Arguments& arguments, const LoadedDemo& loaded_demo) {
    static_assert(sound::default_sample_rate % tics_per_second == 0);
    const game::Setup& setup = loaded_demo.chosen.setup;
    const auto length = static_cast<int>(loaded_demo.demo.tics.size());
    VideoPlan plan{
        .format = {arguments.size("-geometry").value_or(options::Size{1280, 720}),
                   arguments.number("--fps", 1, 1000).value_or(60),
                   arguments.has("-nosound") ? 0 : sound::default_sample_rate},
        .viewer = arguments.number("--player", 1, max_players).value_or(setup.viewer + 1) - 1,
        .sound = {.music = !arguments.has("-nomusic"), .soundfont = arguments.text("-soundfont").value_or("")}};
    if (!setup.players[plan.viewer]) arguments.refuse("--player", "a player who is in the demo");

    plan.first_tic = options::tics_skipped(arguments.tics("-skipsec").value_or(0), length);
    plan.tics = std::min(length - plan.first_tic, arguments.tics("--length").value_or(length));
    if (std::int64_t{plan.tics} * plan.format.frames_per_second < tics_per_second) {
        throw Refusal(loaded_demo.demo.place, fmt::format("that leaves no frame of its {}", exact_time(length)));
    }
    return plan;
}

}  // namespace

int video(const options::Arguments& arguments, Diagnostics& diagnostics) {
    const std::optional<std::string> output = output_path(arguments, "--output");
    if (!output) throw Refusal({}, "video needs a file to write", "name it with -o FILE.mp4");
    const int threads = options::read_threads(arguments);
    const LoadedDemo loaded_demo = SingleDemo(arguments, diagnostics).loaded_demo;
    const VideoPlan plan = plan_video(arguments, loaded_demo);

    Encoder encoder(*output, plan.format);
    auto sound = std::async(std::launch::async, [&] { return feed_sound(encoder.sound, loaded_demo, plan); });
    const int tics_encoded = feed_pictures(encoder.pictures, loaded_demo, plan, threads, diagnostics);
    diagnostics.add_all(sound.get().take());
    encoder.finish();
    if (tics_encoded < plan.tics)
        diagnostics.warn(loaded_demo.demo.place, "it leads to a level that cannot be played", "the video ends there");
    fmt::print("{}: {} at {}x{}, {} frames a second\n", printable(*output), exact_time(tics_encoded),
               plan.format.size.width, plan.format.size.height, plan.format.frames_per_second);
    return system::exit_done;
}

}  // namespace gehenna::demotool
