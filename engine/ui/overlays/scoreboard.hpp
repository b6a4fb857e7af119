#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/scene.hpp"
#include "ui/draw/painter.hpp"

namespace gehenna::ui {

/// Someone in a network game.
struct ListedPlayer {
    int number = 0;  ///< From 0. It decides the colour.
    std::string name;
    std::optional<int> ping;  ///< In milliseconds.
    bool is_own = false;
};

// The parts of a row that the lobby and the scoreboard share.
/// A patch of the player's colour, and the name, cut to `width`.
void draw_player_name(const Painter& painter, const ListedPlayer& player, Point at, int width, Ink ink);
/// It ends at that point.
void draw_ping(const Painter& painter, std::optional<int> ping, Point end);

struct Scoreboard {
    struct Row {
        ListedPlayer player;
        bool has_left = false;
        int frags = 0, deaths = 0;
        scene::Score score;
    };

    std::string title;  ///< Of the level.
    std::string clock;
    bool deathmatch = false;
    scene::Score totals;
    std::vector<Row> rows;
};

/// In a deathmatch, the leader comes first.
void draw_scoreboard(const Painter& painter, Scoreboard board);

}  // namespace gehenna::ui
