#include "frontend/program.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "demo/setup.hpp"
#include "fluid/synthesiser.hpp"
#include "frontend/files/history.hpp"
#include "frontend/loop/frame_loop.hpp"
#include "frontend/network/hosting.hpp"
#include "frontend/screens/game_screen.hpp"
#include "frontend/screens/start_screen.hpp"
#include "frontend/screens/timedemo_screen.hpp"
#include "frontend/video/video.hpp"
#include "loading/autoload.hpp"
#include "options/settings/file.hpp"
#include "system/folders.hpp"
#include "system/terminal.hpp"

namespace gehenna::frontend {
namespace {

/// The classic picture's pixels are a fifth taller than wide, which only a larger window can show.
constexpr options::Size window_for_classic_picture(options::Size size) {
    return {size.width * 3, size.height * 3 * 6 / 5};
}

bool is_timed(const options::GameOptions& options) {
    return options.playback != options::Playback::Normal || !options.shots.empty() || options.no_draw ||
           options.headless;
}

/// Timed playback reads none of the player's settings, so that its result is the same for everyone.
settings::Settings timed_settings() {
    return {.video = {.vsync = false}};
}

void apply_command_line(const options::GameOptions& options, settings::Settings& settings) {
    settings.video.full_screen = options.full_screen.value_or(settings.video.full_screen);
    settings.input.turbo = options.turbo;
    settings.sound.effects = options.sound_effects;
    settings.sound.music = options.music;
    if (!options.soundfont.empty()) settings.sound.soundfont = options.soundfont;
}

/// Those on the command line; or else those that its demo or save names.
loading::FileNames files_asked_for(const options::GameOptions& options, const std::optional<demo::Demo>& demo,
                                   Diagnostics& diagnostics) {
    loading::FileNames names = options.files;
    names.id24 = options.rules.level == rules::Compatibility::Id24;
    if (demo) loading::add_files_of_demo(names, *demo, diagnostics);
    if (!options.load_game.empty() && !parse_slot(options.load_game)) {
        loading::add_files_of_save(names, read_header(options.load_game));
        // Were they named as PWADs, the game's later saves would go to another folder.
        const auto is_autoloaded = [](const std::filesystem::path& file) {
            return file.parent_path().parent_path() == loading::autoload_folder();
        };
        if (options.autoload && options.files.files.empty()) std::erase_if(names.files, is_autoloaded);
    }
    return names;
}

/// What lasts from the first screen to the last.
class Program {
public:
    /// Only timed playback has a null `history`.
    Program(const options::GameOptions& options, settings::Settings& settings, History* history,
            Diagnostics& diagnostics)
        : options_(options),
          settings_(settings),
          history_(history),
          diagnostics_(diagnostics),
          workers_(options.no_draw ? 1 : options.threads) {
        if (!options.no_draw && !options.headless) desktop_.emplace(window_options(), diagnostics);
    }

    void run(const FrameLoop::AfterFrame& after_frame = {}) {
        FrameLoop loop(desktop_ ? &*desktop_ : nullptr, workers_, settings_.video, options_.geometry);
        loop.run(first_screen(), after_frame);
        if (history_ && !options_.geometry) history_->note(desktop_->window().size());
    }

private:
    Desktop::Options window_options() const {
        const bool timed = is_timed(options_);
        const options::Size size = options_.geometry.value_or(options::Size{});
        return {
            .size = !timed && gfx::has_tall_pixels(size.width, size.height) ? window_for_classic_picture(size) : size,
            .remembered = history_ ? history_->window() : sdl::WindowSize{},
            .full_screen = settings_.video.full_screen,
            .mouse = !timed && options_.mouse,
            .gamepads = !timed && options_.gamepad};
    }

    std::unique_ptr<Screen> first_screen() {
        if (!options_.demo.empty()) demo_ = loading::load_demo_file(options_.demo, diagnostics_);
        const loading::FileNames names = files_asked_for(options_, demo_, diagnostics_);
        if (!names.iwad.empty() || options_.skips_title || !options_.demo.empty()) return game_screen(load_game(names));
        GameChoices choices = GameChoices::find(names, *history_);
        if (choices.games.size() < 2) return game_screen(load_game(choices.games.empty() ? names : choices.games[0]));
        return std::make_unique<StartScreen>(std::move(choices), names, *history_, settings_.video,
                                             StartScreen::Starter{std::bind_front(&Program::load_game, this),
                                                                  std::bind_front(&Program::game_screen, this)});
    }

    Loaded load_game(const loading::FileNames& names) {
        loading::Files files = loading::find_files(names);
        if (!is_timed(options_)) files = with_players_files(files, options_, settings_.game, diagnostics_);
        if (!options_.demo.empty() || !options_.record.empty() || options_.network.role != options::NetworkRole::None)
            files = loading::for_demo(files);
        return load(files, diagnostics_);
    }

    std::unique_ptr<Screen> game_screen(Loaded loaded) {
        if (!options_.demo.empty() && !demo_)
            demo_ = loading::load_demo_lump(options_.demo, *loaded.content, diagnostics_);
        if (demo_ && !options_.video.empty()) write_video(loaded, *demo_);
        if (!options_.no_draw && (options_.sound_effects || options_.music)) {
            sound_.emplace(loaded.content, settings_.sound, fluid::load_synthesiser,
                           desktop_ ? sound::Timing::RealTime : sound::Timing::Synchronous);
            if (desktop_) desktop_->play(*sound_);
        }
        const Services services{options_,     settings_,
                                workers_,     sound_ ? &*sound_ : nullptr,
                                diagnostics_, options_.demo.empty() ? history_ : nullptr};
        if (demo_ && is_timed(options_))
            return std::make_unique<TimedemoScreen>(std::move(loaded), std::move(*demo_), services);
        return std::make_unique<GameScreen>(std::move(loaded), std::move(demo_), services);
    }

    /// The demo is played again afterwards, with no drawing, for the reports.
    void write_video(const Loaded& loaded, const demo::Demo& demo) {
        const game::Setup setup = demo::demo_setup(demo, *loaded.content, options_.rules, diagnostics_).setup;
        const video::Request request{
            .output = options_.video,
            .size = options_.geometry,
            .viewer = options_.viewer && setup.players[*options_.viewer] ? options_.viewer : std::nullopt,
            .skip_tics = options_.skip_tics,
            .sound = settings_.sound,
            .threads = options_.threads};
        diagnostics_.note({}, video::write_video({loaded.content, demo, setup}, request, diagnostics_));
    }

    const options::GameOptions& options_;
    settings::Settings& settings_;
    History* history_;
    Diagnostics& diagnostics_;
    std::optional<demo::Demo> demo_;
    Workers workers_;
    std::optional<sound::System> sound_;
    std::optional<Desktop> desktop_;  ///< Last, as its audio device must close before the sound ends.
};

void run_timed(const options::GameOptions& options, Diagnostics& diagnostics) {
    if (options.demo.empty()) throw Refusal({}, "-headless and -shots need a demo", "name one with -timedemo");
    if (!options.record.empty()) throw Refusal({}, "-record needs a player", "use it with -playdemo, and take over");
    settings::Settings settings = timed_settings();
    apply_command_line(options, settings);
    Program(options, settings, nullptr, diagnostics).run();
}

void run_interactive(const options::GameOptions& options, Diagnostics& diagnostics) {
    settings::SettingsFile file(options.config.empty() ? system::config_folder() / "settings.toml" : options.config,
                                diagnostics);
    apply_command_line(options, file.values());
    file.forget_changes();
    History history(system::data_folder() / "history.json", diagnostics);
    Program(options, file.values(), &history, diagnostics).run([&](const Screen& screen) {
        // Not for every step of a slider.
        if (!screen.state().in_menu) file.save(diagnostics);
        system::print_problems(diagnostics);
    });
    file.save(diagnostics);
}

}  // namespace

void run(const options::GameOptions& options, Diagnostics& diagnostics) {
    if (options.network.role == options::NetworkRole::Dedicated) return run_dedicated_server(options.network.port);
    (is_timed(options) ? run_timed : run_interactive)(options, diagnostics);
}

}  // namespace gehenna::frontend
