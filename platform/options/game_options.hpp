#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "game/choose_compatibility.hpp"
#include "loading/load.hpp"
#include "net/limits.hpp"
#include "options/arguments.hpp"

namespace gehenna::options {

/// The table of the game's own command line.
const Program& game_program();

struct StartPosition {
    Vec2 position;
    std::optional<Angle> angle;
};

/// How a new game begins.
struct StartOptions {
    std::optional<std::string> warp;  ///< "7", "2 4" or "MAP07"; empty for the first map of the PWADs.
    std::optional<int> episode;
    std::optional<Skill> skill;
    Deathmatch deathmatch = Deathmatch::Off;
    std::optional<int> dogs;
    std::optional<StartPosition> position;
};

enum class Playback : std::uint8_t {
    Normal,  ///< -playdemo
    Timed,   ///< -timedemo: one frame a tic, as fast as possible, with no wipes.
    Fast,    ///< -fastdemo: the same, but frames may be skipped.
};

enum class NetworkRole : std::uint8_t {
    None,
    Host,       ///< -server
    Join,       ///< -connect
    AutoJoin,   ///< -autojoin
    Dedicated,  ///< -dedicated
};

/// All but the role and the server also hold for a game that is hosted or joined from the menus.
struct NetworkOptions {
    NetworkRole role = NetworkRole::None;
    std::string server;  ///< "HOST" or "HOST:PORT".
    std::uint16_t port = net::default_port;
    std::string name;
    bool drone = false;
    int nodes = 0;  ///< 0 leaves it to the host to start.
    int dup = 1;
    int extra_tics = net::default_extra_tics;
};

/// All that the game's command line can say. An empty string or path was not given.
struct GameOptions {
    loading::FileNames files;
    game::RuleRequest rules;
    StartOptions start;
    std::string load_game;  ///< A slot's number or a path.
    bool watch = false;
    bool autoload = true;

    std::string demo;  ///< For `load_demo_file`, else `load_demo_lump`.
    Playback playback = Playback::Normal;
    int skip_tics = 0;             ///< Negative counts back from the end.
    std::optional<int> viewer;     ///< Whose view of the demo, from 0.
    std::filesystem::path record;  ///< With its extension. With `demo`, recording goes on from where that is left.
    bool long_turns = false;

    NetworkOptions network;

    bool no_draw = false;
    bool headless = false;
    std::optional<Size> geometry;
    std::optional<bool> full_screen;
    int threads = 1;
    int turbo = 100;  ///< The player's speed, in percent.
    bool mouse = true, gamepad = true;
    bool sound_effects = true, music = true;
    std::filesystem::path soundfont;

    std::vector<int> shots;  ///< Rising, each once.
    std::filesystem::path trace;
    bool levelstat = false, analysis = false;
    std::filesystem::path statdump, video;
    std::filesystem::path config, save_folder, shot_folder;

    /// Whether to begin a new game at once, not at the title screen.
    bool skips_title = false;
};

/// Throws `Refusal` for a bad value, or for options that cannot go together.
GameOptions read_game_options(const Arguments& arguments);

/// The new game that the options ask for. For one from the menu, change its map and skill. Throws `Refusal`.
game::ChosenSetup choose_setup(const GameOptions& options, const game::Content& content, Diagnostics& diagnostics);

}  // namespace gehenna::options
