#include "frontend/video/video.hpp"

#include <fmt/core.h>

#include <future>

#include "compose/composer.hpp"
#include "core/text.hpp"
#include "core/words.hpp"
#include "demo/replay.hpp"
#include "fluid/synthesiser.hpp"
#include "frontend/video/encoder.hpp"
#include "gfx/present.hpp"
#include "options/shared_options.hpp"
#include "sound/system.hpp"
#include "system/progress_bar.hpp"

// The pictures and the sound are made by two games that play the demo side by side, so neither waits for the other.

namespace gehenna::video {
namespace {

struct VideoPlan {
    Format format;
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
    DemoView(const Source& source, const VideoPlan& plan, int threads, Diagnostics& diagnostics)
        : workers(threads),
          composer(source.content, workers),
          demo_(source.demo),
          diagnostics_(diagnostics),
          game_(source.content, source.setup, diagnostics),
          viewer_(plan.viewer) {
        while (game_.tic() < plan.first_tic && step_game()) continue;
        scenes.cut_to(game_);
    }

    /// Steps, and gives what the screen asks to be heard; nothing if the game or the user has stopped.
    std::optional<ui::Sounds> step() {
        if (!step_game()) return std::nullopt;
        scenes.advance(game_);
        return composer.display().tick({scenes.scene(), *scenes.map(), viewer_}, events());
    }
    std::span<const scene::Event> events() const { return game_.events(); }

    Workers workers;
    compose::Composer composer;
    compose::SceneHistory scenes;

private:
    bool step_game() {
        try {
            return !stopped_ && !system::Interruption::is_pending() && demo::step(game_, demo_, diagnostics_);
        } catch (const Refusal& refusal) {
            diagnostics_.warn(refusal, "the video ends there");
            stopped_ = true;
            return false;
        }
    }

    const demo::Demo& demo_;
    Diagnostics& diagnostics_;
    game::Game game_;
    int viewer_;
    bool stopped_ = false;
};

// Each returns the number of tics that it fed to ffmpeg.

int feed_pictures(system::Pipe& pipe, const Source& source, const VideoPlan& plan, int threads,
                  Diagnostics& diagnostics) {
    const PipeCloser closer{pipe};
    if (!plan.format.has_pictures()) return 0;
    DemoView view(source, plan, threads, diagnostics);
    const auto [width, height] = plan.format.size;
    const std::int64_t rate = plan.format.frames_per_second;
    gfx::Canvas canvas(width, height);
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(width) * height);
    const gfx::Screen screen{pixels.data(), static_cast<std::ptrdiff_t>(width * sizeof(std::uint32_t))};
    gfx::ScreenPalette palette;

    system::ProgressBar bar("Encoding", plan.tics);
    std::int64_t frame = 1;
    int tic = 0;
    for (; tic < plan.tics && view.step(); bar.show(++tic)) {
        // Time is counted in parts so small that both a tic (`rate` of them) and a frame (35) are whole.
        for (; frame * tics_per_second <= (tic + 1) * rate; ++frame) {
            const Fixed share = Fixed::wrap((frame * tics_per_second - tic * rate) * Fixed::one / rate);
            view.composer.draw(canvas, view.scenes, {.viewer = plan.viewer, .share = share, .intact = true}, {});
            palette.set(view.composer.palette());
            gfx::present(canvas, palette, screen);
            if (!pipe.write(std::as_bytes(std::span(pixels)))) return tic;
        }
    }
    view.composer.graphics().report(diagnostics);
    return tic;
}

int feed_sound(system::Pipe& pipe, const Source& source, const VideoPlan& plan, Diagnostics& diagnostics) {
    const PipeCloser closer{pipe};
    if (!plan.format.has_sound()) return 0;
    DemoView view(source, plan, 1, diagnostics);
    sound::System system(source.content, plan.sound, fluid::load_synthesiser, sound::Timing::Synchronous,
                         plan.format.sample_rate);
    std::vector<float> samples(2 * plan.format.sample_rate / tics_per_second);
    int tic = 0;
    for (; tic < plan.tics; ++tic) {
        const std::optional<ui::Sounds> sounds = view.step();
        if (!sounds) break;
        system.follow(view.scenes.scene(), view.events(), plan.viewer);
        for (const SoundId sound : *sounds) system.play(sound);
        system.mix(samples);
        if (!pipe.write(std::as_bytes(std::span(samples)))) break;
    }
    system.report(diagnostics);
    return tic;
}

/// A GIF's delays are in hundredths of a second, and viewers slow down any under two.
int frame_rate(const Request& request, Container container, Diagnostics& diagnostics) {
    constexpr int usual = 60, fastest_gif = 50;
    if (container != Container::Gif) return request.frames_per_second.value_or(usual);
    if (request.frames_per_second > fastest_gif) {
        diagnostics.warn({request.output.string()},
                         fmt::format("a GIF cannot show over {} frames a second", fastest_gif), "using that rate");
    }
    return std::min(request.frames_per_second.value_or(tics_per_second), fastest_gif);
}

VideoPlan plan_video(const Source& source, const Request& request, Diagnostics& diagnostics) {
    static_assert(sound::default_sample_rate % tics_per_second == 0);
    const Place output{request.output.string()};
    const Container container = container_of(request.output);
    const bool holds_sound = container == Container::Movie || container == Container::Sound;
    const bool sounds = holds_sound && (request.sound.effects || request.sound.music);
    if (container == Container::Sound && !sounds) throw Refusal(output, "can hold only sound, and -nosound was given");
    VideoPlan plan{.format = {container, request.size.value_or(options::Size{1280, 720}),
                              frame_rate(request, container, diagnostics), sounds ? sound::default_sample_rate : 0},
                   .viewer = request.viewer.value_or(source.setup.viewer),
                   .sound = request.sound};

    const auto length = static_cast<int>(source.demo.tics.size());
    plan.first_tic = options::tics_skipped(request.skip_tics, length);
    plan.tics = std::min(length - plan.first_tic, request.length.value_or(length));
    const std::int64_t frames = std::int64_t{plan.tics} * plan.format.frames_per_second / tics_per_second;
    if (frames < 1) throw Refusal(source.demo.place, fmt::format("that leaves no frame of its {}", exact_time(length)));
    if (container == Container::Images && frames > 1 && !is_numbered(request.output)) {
        throw Refusal(output, fmt::format("can hold one frame, and there are {}", frames),
                      "number the files, as in frame%04d.png");
    }
    return plan;
}

}  // namespace

std::string write_video(const Source& source, const Request& request, Diagnostics& diagnostics) {
    const VideoPlan plan = plan_video(source, request, diagnostics);
    const Format& format = plan.format;
    Encoder encoder(request.output, format);
    Diagnostics from_sound;
    auto sound = std::async(std::launch::async, [&] { return feed_sound(encoder.sound, source, plan, from_sound); });
    const int tics_drawn = feed_pictures(encoder.pictures, source, plan, request.threads, diagnostics);
    const int tics_mixed = sound.get();
    diagnostics.add_all(from_sound.take());
    source.content->archive.report_unreadable(diagnostics);
    encoder.finish();

    const int tics = format.has_pictures() ? tics_drawn : tics_mixed;
    const std::string made = fmt::format("{}: {}", printable(request.output.string()), exact_time(tics));
    if (!format.has_pictures()) return made + " of sound";
    return fmt::format("{} at {}x{}, {} frames a second", made, format.size.width, format.size.height,
                       format.frames_per_second);
}

}  // namespace gehenna::video
