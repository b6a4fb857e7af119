#include <fmt/core.h>

#include <future>

#include "compose/composer.hpp"
#include "core/text.hpp"
#include "core/words.hpp"
#include "demo/commands.hpp"
#include "demo/encoder.hpp"
#include "demo/playback.hpp"
#include "demo/recording.hpp"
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

struct Film {
    VideoFormat format;
    int viewer = 0;
    int first_tic = 0, tics = 0;  ///< Those skipped, and those shown.
    sound::Options sound;
};

/// Closes a pipe however its feeding ends, so that ffmpeg, and with it the other feeder, can finish.
struct Closing {
    system::Pipe& pipe;
    ~Closing() { pipe.close(); }
};

/// A demo as the screen follows it.
class Viewing {
public:
    Viewing(const Recording& recording, const Film& film, int threads, Diagnostics& diagnostics)
        : workers(threads),
          composer(recording.content, workers),
          playback_(recording, diagnostics),
          viewer_(film.viewer) {
        while (playback_.game().tic() < film.first_tic && !system::Interruption::is_pending() && playback_.step())
            continue;
        footage.cut_to(playback_.game());
    }

    /// Steps, and gives what the screen asks to be heard; nothing if the game or the user has stopped.
    std::optional<ui::Sounds> step() {
        if (system::Interruption::is_pending() || !playback_.step()) return std::nullopt;
        footage.advance(playback_.game());
        return composer.display().tick({footage.scene(), *footage.map(), viewer_}, events());
    }
    std::span<const scene::Event> events() const { return playback_.game().events(); }

    Workers workers;
    compose::Composer composer;
    compose::SceneHistory footage;

private:
    Playback playback_;
    int viewer_;
};

/// Returns the tics that were filmed.
int feed_pictures(system::Pipe& pipe, const Recording& recording, const Film& film, int threads,
                  Diagnostics& diagnostics) {
    const Closing closing{pipe};
    Viewing viewing(recording, film, threads, diagnostics);
    const auto [width, height] = film.format.size;
    const std::int64_t rate = film.format.frames_per_second;
    gfx::Canvas canvas(width, height);
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(width) * height);
    const gfx::Screen screen{pixels.data(), static_cast<std::ptrdiff_t>(width * sizeof(std::uint32_t))};

    system::ProgressBar bar("Filming", film.tics);
    std::int64_t frame = 1;
    int tic = 0;
    for (; tic < film.tics && viewing.step(); bar.show(++tic)) {
        // Time is counted in parts so small that both a tic (`rate` of them) and a frame (35) are whole.
        for (; frame * tics_per_second <= (tic + 1) * rate; ++frame) {
            const Fixed share = Fixed::wrap((frame * tics_per_second - tic * rate) * Fixed::one / rate);
            viewing.composer.draw(canvas, viewing.footage, {.viewer = film.viewer, .share = share, .intact = true}, {});
            gfx::present(canvas, gfx::screen_palette(viewing.composer.palette()), screen);
            if (!pipe.write(std::as_bytes(std::span(pixels)))) return tic;
        }
    }
    viewing.composer.graphics().report(diagnostics);
    return tic;
}

Diagnostics feed_sound(system::Pipe& pipe, const Recording& recording, const Film& film) {
    const Closing closing{pipe};
    Diagnostics diagnostics;
    if (film.format.sample_rate == 0) return diagnostics;
    Viewing viewing(recording, film, 1, diagnostics);
    sound::System system(recording.content, film.sound, fluid::load_synthesiser, sound::Timing::Synchronous,
                         film.format.sample_rate);
    std::vector<float> samples(2 * film.format.sample_rate / tics_per_second);
    for (int tic = 0; tic < film.tics; ++tic) {
        const std::optional<ui::Sounds> sounds = viewing.step();
        if (!sounds) break;
        system.follow(viewing.footage.scene(), viewing.events(), film.viewer);
        for (const SoundId sound : *sounds) system.play(sound);
        system.mix(samples);
        if (!pipe.write(std::as_bytes(std::span(samples)))) break;
    }
    system.report(diagnostics);
    return diagnostics;
}

Film plan_film(const options::Arguments& arguments, const Recording& recording) {
    static_assert(sound::default_sample_rate % tics_per_second == 0);
    const game::Setup& setup = recording.chosen.setup;
    const auto length = static_cast<int>(recording.demo.tics.size());
    Film film{.format = {arguments.size("-geometry").value_or(options::Size{1280, 720}),
                         arguments.number("--fps", 1, 1000).value_or(60),
                         arguments.has("-nosound") ? 0 : sound::default_sample_rate},
              .viewer = arguments.number("--player", 1, max_players).value_or(setup.viewer + 1) - 1,
              .sound = {.music = !arguments.has("-nomusic"), .soundfont = arguments.text("-soundfont").value_or("")}};
    if (!setup.players[film.viewer]) arguments.refuse("--player", "a player who is in the demo");

    film.first_tic = options::tics_skipped(arguments.tics("-skipsec").value_or(0), length);
    film.tics = std::min(length - film.first_tic, arguments.tics("--length").value_or(length));
    if (std::int64_t{film.tics} * film.format.frames_per_second < tics_per_second) {
        throw Refusal(recording.demo.place, fmt::format("that leaves no frame of its {} to film", exact_time(length)));
    }
    return film;
}

}  // namespace

int video(const options::Arguments& arguments, Diagnostics& diagnostics) {
    const std::optional<std::string> output = output_path(arguments, "--output");
    if (!output) throw Refusal({}, "video needs a file to write", "name it with -o FILE.mp4");
    const int threads = options::read_threads(arguments);
    const Recording recording = LoneRecording(arguments, diagnostics).recording;
    const Film film = plan_film(arguments, recording);

    Encoder encoder(*output, film.format);
    auto sound = std::async(std::launch::async, [&] { return feed_sound(encoder.sound, recording, film); });
    const int filmed = feed_pictures(encoder.pictures, recording, film, threads, diagnostics);
    diagnostics.add_all(sound.get().take());
    encoder.finish();
    if (filmed < film.tics)
        diagnostics.warn(recording.demo.place, "it leads to a level that cannot be played", "the video ends there");
    fmt::print("{}: {} at {}x{}, {} frames a second\n", printable(*output), exact_time(filmed), film.format.size.width,
               film.format.size.height, film.format.frames_per_second);
    return system::exit_done;
}

}  // namespace gehenna::demotool
