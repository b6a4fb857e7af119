#pragma once

#include <doctest/doctest.h>

#include <cctype>
#include <cstring>

#include "frontend/screens/game_screen.hpp"
#include "game/state.hpp"
#include "support/scratch.hpp"
#include "support/variable.hpp"
#include "support/wad_sketch.hpp"

namespace gehenna::frontend {

/// A long room, with the exit behind the player.
inline test::MapSketch hall(Name name = "MAP01") {
    test::MapSketch sketch(name);
    sketch.room({0, 0}, {4096, 512});
    sketch.trigger({0, 256}, 11);
    sketch.player({32, 256}, 180);
    return sketch;
}

/// The game with no window, played by a test on Freedoom and one PWAD.
class HeadlessGame {
public:
    HeadlessGame() {
        settings.game.melt = false;
        save_wad(test::WadSketch().map(hall()).map(hall("MAP02")));
    }

    void save_wad(const test::WadSketch& wad) const { scratch.write("test.wad", wad.bytes()); }
    std::string path(const char* name) const { return (scratch.path() / name).string(); }

    void start(std::vector<std::string> words = {}) {
        screen.reset();
        words.insert(words.end(), {"-iwad", test::iwad_path(test::Iwad::Freedoom2).string(), "-file", path("test.wad"),
                                   "-savedir", path("saves"), "-shotdir", path("shots")});
        options = options::read_game_options(options::parse_arguments(options::game_program(), words, diagnostics));
        screen = std::make_unique<GameScreen>(
            load(with_players_files(loading::find_files(options.files), options, settings.game, diagnostics),
                 diagnostics),
            options.demo.empty() ? std::nullopt : loading::load_demo_file(options.demo, diagnostics),
            Services{options, settings, workers, nullptr, diagnostics});
        // Half a tic ahead, so that rounding never decides which frame a tic falls in.
        screen->advance(Seconds(0.5 / tics_per_second), {});
        while (dynamic_cast<DemoSource*>(&screen->source()) && dynamic_cast<DemoSource&>(screen->source()).seeking())
            screen->advance({}, {});
    }

    /// A frame each tic.
    void run(int tics) {
        for (int tic = 0; tic < tics; ++tic) {
            const bool overlap = overlaps && screen->state().runs_ahead;
            if (overlap) screen->start_frame({320, 200});
            screen->advance(Seconds(1.0 / tics_per_second), sticks);
            if (!overlap) screen->start_frame({320, 200});
            finish_frame();
        }
    }
    void draw() {
        screen->start_frame({320, 200});
        finish_frame();
    }

    /// Holds each frame to what it says of its kept rows.
    void finish_frame() {
        const Frame frame = screen->finish_frame();
        const int top = frame.canvas.height() - frame.kept_rows;
        bool is_kept = true;
        for (int x = 0; x < frame.canvas.width() && frame.kept_rows > 0; ++x)
            is_kept &= std::memcmp(frame.canvas.column(x) + top, last_frame.column(x) + top, frame.kept_rows) == 0;
        if (!is_kept) FAIL_CHECK("a frame changed the rows that it called kept");
        kept_rows = frame.kept_rows;
        last_frame = frame.canvas;
        shown = &frame.canvas;
    }

    void hold(std::string_view key, int tics) {
        const controls::Control control = controls::parse_control(key).value();
        const char letter = key.size() == 1 ? static_cast<char>(std::tolower(key[0])) : '\0';
        screen->handle(controls::event::Pressed{control, letter});
        if (letter != 0) screen->handle(controls::event::Typed{{letter}});
        run(tics);
        screen->handle(controls::event::Released{control});
    }
    void tap(std::initializer_list<std::string_view> keys) {
        for (const std::string_view key : keys) {
            hold(key, 0);
            run(2);
        }
    }
    void type(std::string_view letters) {
        for (const char& letter : letters) hold({&letter, 1}, 0);
    }
    void command(const std::string& line) {
        tap({"Grave", "End"});
        screen->handle(controls::event::Typed{line});
        tap({"Enter", "Grave"});
    }

    Session* session() const { return screen->source().session(); }
    bool live() const { return screen->source().live(); }
    const game::Game& game() const { return session()->game(); }
    const scene::Player& player() const { return screen->presentation().player(); }
    const scene::Scene& scene() const { return screen->presentation().scene(); }
    const gfx::Canvas& canvas() const { return *shown; }
    std::string problems() const { return test::report(diagnostics); }

    test::Scratch scratch;
    test::DataHome data_home{path("data")};
    Diagnostics diagnostics;
    options::GameOptions options;
    settings::Settings settings;
    controls::Sticks sticks;
    gfx::Canvas last_frame;
    int kept_rows = 0;
    bool overlaps = true;  ///< As the frame loop does, where the screen allows it.
    Workers workers{2};
    const gfx::Canvas* shown = nullptr;
    std::unique_ptr<GameScreen> screen;
};

}  // namespace gehenna::frontend
