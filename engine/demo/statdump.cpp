#include "demo/statdump.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include <fmt/core.h>

#include "core/time.hpp"

// statdump.exe was a 16-bit program that saw only what Doom passed to its intermission. Its mistakes are kept here,
// since test suites compare the text.

namespace gehenna::demo {
namespace {

constexpr std::size_t most_intermissions = 32;
constexpr std::array<std::string_view, max_players> player_colors{"Green", "Indigo", "Brown", "Red"};

struct Intermission {
    const game::LevelResult* result;
    defs::LevelNumber number;
    int par_seconds;
};

/// Doom II has no par time for MAP33, and reads the first four letters of "Gamma correction OFF" for one.
int par_of(const defs::LevelInfo& level) {
    constexpr int map33_par = static_cast<int>(0x6D6D6147U * tics_per_second) / tics_per_second;
    return level.map == "MAP33" && level.par_seconds == 0 ? map33_par : level.par_seconds;
}

std::vector<Intermission> intermissions_of(const game::Game& game) {
    std::vector<Intermission> all;
    for (const game::LevelResult& result : game.results()) {
        const defs::LevelInfo level = game.content()->defs.level(result.map);
        if (!level.skips_tally && all.size() < most_intermissions)
            all.push_back({&result, level.number, par_of(level)});
    }
    return all;
}

enum class GameGuess : std::uint8_t { Either, Doom, Doom2 };

/// The program was not told which game it was, and guessed from the first level that could only be one's.
GameGuess guess_game(const std::vector<Intermission>& intermissions) {
    constexpr std::array doom_pars{30, 75, 120, 90, 165, 180, 180, 30, 165};
    constexpr std::array doom2_pars{30, 90, 120, 120, 90, 150, 120, 120, 270};
    for (const auto& [result, number, par] : intermissions) {
        if (number.episode > 1) return GameGuess::Doom;
        if (number.map < 1 || number.map > std::ssize(doom_pars)) return GameGuess::Doom2;
        const bool fits_doom = par == doom_pars[number.map - 1];
        if (fits_doom != (par == doom2_pars[number.map - 1])) return fits_doom ? GameGuess::Doom : GameGuess::Doom2;
    }
    return GameGuess::Either;
}

std::string heading(defs::LevelNumber number, GameGuess guess) {
    const std::string doom = fmt::format("E{}M{}", number.episode, number.map);
    const std::string doom2 = fmt::format("MAP{:02}", number.map);
    const std::string name = guess == GameGuess::Doom ? doom : guess == GameGuess::Doom2 ? doom2 : doom + " / " + doom2;
    return fmt::format("{0:=<43}\n{1}\n{0:=<43}\n", "", name);
}

std::string minutes_and_seconds(int seconds) {
    const auto wrapped = static_cast<std::int16_t>(seconds);
    return fmt::format("{}:{:02}", wrapped / 60, wrapped % 60);
}

/// The percentage overflows from a count of 328.
std::string share_of(int count, int total) {
    return total == 0 ? "0"
                      : fmt::format("{} / {} ({}%)", count, total, static_cast<std::int16_t>(count * 100) / total);
}

std::string frag_table(const game::LevelResult& result, const std::vector<int>& players) {
    std::string text = "Frags:\n\t\t";
    for (const int victim : players) text += fmt::format("{}\t", player_colors[victim]);
    text += fmt::format("\n\t\t{:-<32} VICTIMS\n", "");
    for (const int killer : players) {
        text += fmt::format("\t{}\t|", player_colors[killer]);
        for (const int victim : players) text += fmt::format("{}\t", result.frags[killer][victim]);
        text += '\n';
    }
    return text + "\t\t|\n\t     KILLERS\n";
}

}  // namespace

std::string statdump(const game::Game& game) {
    const std::vector<int> players = game.setup().present_players();
    const std::vector<Intermission> intermissions = intermissions_of(game);
    const GameGuess guess = guess_game(intermissions);
    std::string text;
    for (const auto& [result, number, par] : intermissions) {
        text += fmt::format("{}\nTime: {} (par: {})\n\n", heading(number, guess),
                            minutes_and_seconds(result->tics / tics_per_second), minutes_and_seconds(par));
        for (const int player : players) {
            const scene::Score& score = result->scores[player];
            text += fmt::format(
                "Player {} ({}):\n\tKills: {}\n\tItems: {}\n\tSecrets: {}\n", player + 1, player_colors[player],
                share_of(score.kills + result->surplus_kills[player], result->totals.kills),
                share_of(score.items, result->totals.items), share_of(score.secrets, result->totals.secrets));
        }
        text += (players.size() > 1 ? frag_table(*result, players) : "") + '\n';
    }
    return text;
}

}  // namespace gehenna::demo
