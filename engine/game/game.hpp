#pragma once

#include <memory>
#include <numeric>
#include <span>

#include "game/content.hpp"
#include "game/setup.hpp"
#include "scene/cheat.hpp"
#include "scene/command.hpp"
#include "scene/event.hpp"
#include "scene/scene.hpp"

namespace gehenna::game {

struct State;

/// How a level was left.
struct LevelResult {
    Name map;
    bool secret_exit = false;
    int tics = 0;
    scene::Score totals;
    std::array<scene::Score, max_players> scores;
    /// Kills that the intermission counts and `scores` does not: of monsters since raised, or never on the map.
    std::array<int, max_players> surplus_kills{};
    /// Kills that no player made in Doom's co-op. Only dsda-doom's reports count them.
    std::array<int, max_players> stray_kills{};
    std::array<std::array<int, max_players>, max_players> frags{};  ///< By killer, and then by victim.
    int monsters_left = 0, weapons_left = 0;

    scene::Score joint_score() const { return std::accumulate(scores.begin(), scores.end(), scene::Score{}); }

    bool operator==(const LevelResult&) const = default;
    GEHENNA_FIELDS(map, secret_exit, tics, totals, scores, surplus_kills, stray_kills, frags, monsters_left,
                   weapons_left)
};

/// Each level's time is rounded down first.
int total_seconds(std::span<const LevelResult> results);

/// As in `rules::Options`.
struct FreeMovement {
    bool jumping = false, free_aim = false;
};

/// One game, from its first level to its ending. It is a value: a copy is a snapshot that plays on alike.
class Game {
public:
    /// Loads the first level. Throws `Refusal` if that cannot be played.
    Game(std::shared_ptr<const Content> content, const Setup& setup, Diagnostics& diagnostics);
    /// Resumes from a state that was read from a save.
    explicit Game(State state);
    Game(const Game& other);
    Game(Game&& other) noexcept;
    Game& operator=(const Game& other);
    Game& operator=(Game&& other) noexcept;
    ~Game();

    /// Runs one tic. Throws `Refusal` if it leads to a level that cannot be played; the game cannot then go on.
    void step(const scene::Commands& commands, Diagnostics& diagnostics);
    /// Does nothing outside a level.
    void apply(const scene::Cheat& cheat, int player);
    /// Changes the setup from here on, which no demo can hold.
    void allow(FreeMovement movement);
    /// For a player who has left a network game. The body stays where it is until the level ends.
    void remove_player(int player);

    /// What happened in the last step, and in any cheats since.
    std::span<const scene::Event> events() const;
    /// Overwrites `scene`, reusing its memory.
    void describe(scene::Scene& scene) const;

    /// Adjusts a live player's command to the rules: from Boom on, weapon changes that Doom made by itself travel in
    /// it. A weapon's key is passed as `Command::select` of its first weapon. Not for commands from a demo.
    scene::Command complete(scene::Command command, int player) const;

    /// Steps taken so far.
    int tic() const;
    scene::Phase phase() const;
    const Setup& setup() const;
    const std::shared_ptr<const Content>& content() const;
    /// The level in play, or the last one.
    const std::shared_ptr<const map::Map>& map() const;
    std::span<const LevelResult> results() const;
    /// All of it, for saves, traces and inspection; see game/state.hpp.
    const State& state() const;

private:
    std::unique_ptr<State> state_;
};

}  // namespace gehenna::game
