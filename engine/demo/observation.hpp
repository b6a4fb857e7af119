#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "game/game.hpp"

namespace gehenna::demo {

inline constexpr std::array<std::string_view, 12> player_fields{"actor",   "health",  "armor",  "weapon",
                                                                "wstate",  "bullets", "shells", "cells",
                                                                "rockets", "keys",    "items",  "secrets"};
inline constexpr std::array<std::string_view, 12> actor_fields{"type", "state", "x",  "y",      "z",     "angle",
                                                               "vx",   "vy",    "vz", "health", "flags", "target"};
inline constexpr std::array<std::string_view, 3> sector_fields{"floor", "ceiling", "light"};
inline constexpr std::array<std::string_view, 1> line_fields{"special"};
inline constexpr std::array<std::string_view, 3> polyobject_fields{"x", "y", "angle"};

/// What a trace says of a game after a tic, with the values in the order of the names above.
struct Observation {
    struct Player {
        int number = 0;  ///< From 1.
        std::array<std::int32_t, player_fields.size()> values{};
    };
    struct Actor {
        int number = 0;
        int map_thing = -1;  ///< Its index among the map's things, if it came from one.
        std::array<std::int32_t, actor_fields.size()> values{};  ///< The angle is unsigned.
    };
    struct Polyobject {
        int number = 0;  ///< The map's own.
        std::array<std::int32_t, polyobject_fields.size()> values{};
    };

    int tic = 0;
    int draws = 0;
    scene::Phase phase = scene::Phase::Level;
    bool level_loaded = false;  ///< In this tic.
    Name map;
    int level_tic = 0;
    // Empty outside a level.
    std::vector<Player> players;
    std::vector<Actor> actors;  ///< By rising number.
    std::vector<std::array<std::int32_t, sector_fields.size()>> sectors;
    std::vector<std::array<std::int32_t, line_fields.size()>> lines;
    std::vector<Polyobject> polyobjects;  ///< By rising number.
};

/// Overwrites `observation`, reusing its memory.
void observe(const game::Game& game, Observation& observation);
/// The same, and far quicker, with no actors but the players' bodies and nothing else of the level.
void observe_players(const game::Game& game, Observation& observation);

}  // namespace gehenna::demo
