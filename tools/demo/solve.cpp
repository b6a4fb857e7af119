#include "solve/solve.hpp"

#include <chrono>
#include <filesystem>

#include <fmt/core.h>

#include "core/text.hpp"
#include "core/words.hpp"
#include "demo/commands.hpp"
#include "demo/replay.hpp"
#include "demo/setup.hpp"
#include "loading/find_map.hpp"
#include "loading/load.hpp"
#include "options/shared_options.hpp"
#include "system/files.hpp"
#include "system/progress_bar.hpp"
#include "system/terminal.hpp"

namespace gehenna::demotool {
namespace {

constexpr int usual_seconds = 60, most_seconds = 24 * 3600;

/// A bare word with an extension is a file to load. The others name the map, as after -warp.
std::string sort_bare_words(const options::Arguments& arguments, loading::FileNames& names) {
    std::string map;
    for (const std::string& word : arguments.bare) {
        if (std::filesystem::path(word).has_extension()) {
            loading::add_file(names, word);
        } else {
            add_to_list(map, word, " ");
        }
    }
    return map;
}

solve::Result search_for(const game::Game& game, int seconds, int threads) {
    const auto start = std::chrono::steady_clock::now();
    system::ProgressBar bar("Solving", seconds);
    return solve::solve(game, threads, [&](int thread) {
        const auto spent = static_cast<int>((std::chrono::steady_clock::now() - start) / std::chrono::seconds{1});
        if (thread == 0) bar.show(std::min(spent, seconds));
        return spent < seconds;
    });
}

/// The proof: the file is read and played as any other demo would be.
game::LevelResult replay_to_exit(ByteView bytes, const Place& place,
                                 const std::shared_ptr<const game::Content>& content) {
    Diagnostics said_already;
    const demo::Demo demo = demo::read_demo(bytes, place, said_already);
    game::Game game(content, demo::demo_setup(demo, *content, {}, said_already).setup, said_already);
    while (game.results().empty() && demo::step(game, demo, said_already)) continue;
    if (game.results().empty())
        throw Refusal(place, "the run that was found does not exit when played as a demo", "please report this fault");
    return game.results().front();
}

void tell_how_far(const solve::Furthest& furthest, Name map, int seconds) {
    fmt::print("{}: no run to an exit was found in {}\n", printable(map.view()), counted(seconds, "second"));
    fmt::print("  It got as far as {}, {} into the run, with {}.\n", spot_name(furthest.position),
               clock_time(furthest.tics), counted(furthest.keys, "key"));
    fmt::print("  {}\n",
               furthest.knows_exit
                   ? "It saw a way on from there, and died or failed on it. Try more --seconds, or a lower -skill."
                   : "It saw no way on from there. \"gehenna-wad check\" may say what stops the player.");
}

}  // namespace

int solve(const options::Arguments& arguments, Diagnostics& diagnostics) {
    const std::optional<std::string> output = arguments.text("--output");
    if (!output) throw Refusal({}, "solve needs a file to write", "name it with -o FILE.lmp");
    if (!lower_case(*output).ends_with(".lmp")) arguments.refuse("--output", "a name that ends in .lmp");
    const int seconds = arguments.number("--seconds", 1, most_seconds).value_or(usual_seconds);
    const int threads = options::read_threads(arguments);

    loading::FileNames names = options::read_file_names(arguments);
    const std::string map = sort_bare_words(arguments, names);
    const loading::Files files = loading::find_files(names);
    const std::shared_ptr<const game::Content> content = loading::load_content(files, diagnostics);
    game::ChosenSetup chosen = game::new_game_setup(*content, options::read_rule_request(arguments), diagnostics);
    chosen.setup.map = loading::find_map(*content, map);
    chosen.setup.skill = options::read_skill(arguments).value_or(chosen.setup.skill);
    demo::Demo demo = demo::begin_recording(chosen.setup, *content, false, loading::footer_for(files), diagnostics);
    const game::Game game(content, demo.header, diagnostics);
    system::print_problems(diagnostics);

    const solve::Result result = search_for(game, seconds, threads);
    if (!result.commands) {
        tell_how_far(result.furthest, chosen.setup.map, seconds);
        return system::exit_difference;
    }
    for (const scene::Command& command : *result.commands) demo::record(demo, {command});
    // Other engines note an exit only in a later tic, and a viewer likes to see the tally begin.
    for (int tic = 0; tic < 1_seconds; ++tic) demo::record(demo, {});
    const Bytes bytes = demo::write_demo(demo);
    const game::LevelResult exit = replay_to_exit(bytes, {*output}, content);
    system::write_file(*output, bytes);
    fmt::print("{}\n",
               printable(fmt::format("{}: {} of {} in {}, on skill {}, as a {} demo", *output,
                                     exit.secret_exit ? "the secret exit" : "the exit", exit.map.view(),
                                     exact_time(exit.tics), index_of(demo.header.skill) + 1, demo::format_of(demo))));
    return system::exit_done;
}

}  // namespace gehenna::demotool
