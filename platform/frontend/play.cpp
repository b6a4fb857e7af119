#include "frontend/play.hpp"

#include "fluid/synthesiser.hpp"
#include "frontend/loop/frame_loop.hpp"
#include "frontend/screens/text_screens.hpp"
#include "loading/iwads.hpp"
#include "sdl/speaker.hpp"
#include "system/folders.hpp"
#include "system/terminal.hpp"

namespace gehenna::frontend {
namespace {

settings::SettingsFile open_settings(const options::GameOptions& options, Diagnostics& diagnostics) {
    settings::SettingsFile file(options.config.empty() ? system::config_folder() / "settings.toml" : options.config,
                                diagnostics);
    settings::Settings& values = file.values();
    values.video.full_screen = options.full_screen.value_or(values.video.full_screen);
    values.sound.effects = options.sound_effects;
    values.sound.music = options.music;
    if (!options.soundfont.empty()) values.sound.soundfont = options.soundfont;
    file.forget_changes();
    return file;
}

/// Those on the command line; or else those that its demo or save names.
loading::FileNames files_asked_for(const options::GameOptions& options, const std::optional<demo::Demo>& demo,
                                   Diagnostics& diagnostics) {
    loading::FileNames names = options.files;
    if (demo) loading::add_files_of_demo(names, *demo, diagnostics);
    if (!options.load_game.empty() && !parse_slot(options.load_game)) {
        loading::add_files_of_save(names, read_header(options.load_game));
    }
    return names;
}

}  // namespace

void play(const options::GameOptions& options, Diagnostics& diagnostics) {
    settings::SettingsFile settings = open_settings(options, diagnostics);
    std::optional<demo::Demo> demo;
    if (!options.demo.empty()) demo = loading::load_demo_file(options.demo, diagnostics);
    loading::FileNames names = files_asked_for(options, demo, diagnostics);

    // The window opens as late as it can, so that bad files are refused without one.
    Desktop desktop(options, settings.values().video);
    if (names.iwad.empty() && !options.skips_title && options.demo.empty()) {
        const std::vector<loading::Iwad> iwads = loading::suitable_iwads(names.files);
        if (iwads.size() > 1 && !pick_iwad(desktop, iwads, names)) return;
    }
    Loaded loaded{loading::find_files(names)};
    loaded.content = loading::load_content(loaded.files, diagnostics);

    std::optional<sound::System> sound;
    if (options.sound_effects || options.music)
        sound.emplace(loaded.content, settings.values().sound, fluid::load_synthesiser, sound::Timing::RealTime);
    Presentation presentation(std::move(loaded), desktop.workers(), sound ? &*sound : nullptr, diagnostics);
    GameScreen shell(presentation, options, std::move(demo), settings.values(), diagnostics);
    desktop.window();
    std::optional<sdl::Speaker> speaker;
    if (sound) speaker.emplace(*sound, diagnostics);

    FrameLoop loop(desktop, shell, settings.values().video, options.geometry);
    for (const game::Content* titled = nullptr; shell.ending() == GameScreen::Ending::None;) {
        if (std::exchange(titled, presentation.loaded().content.get()) != presentation.loaded().content.get())
            desktop.name_after(presentation.loaded().files);
        loop.run_frame();
        if (!shell.in_dialog()) settings.save(diagnostics);
        system::print_problems(diagnostics);
    }
    settings.save(diagnostics);
    if (Session* session = presentation.session()) session->finish(diagnostics);
    if (shell.ending() == GameScreen::Ending::Quit && settings.values().habits.exit_screen) {
        if (sound) sound->play_song({}, false);
        show_endoom(desktop, presentation.loaded().content->archive);
    }
}

}  // namespace gehenna::frontend
