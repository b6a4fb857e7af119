#include "ui/overlays/scoreboard.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace gehenna::ui {
namespace {

constexpr int score_row_height = 12, scoreboard_width = 300, scoreboard_top = 56;

std::vector<std::string> figures_of(const Scoreboard::Row& row, const Scoreboard& board) {
    if (board.deathmatch) return {std::to_string(row.frags), std::to_string(row.deaths)};
    const auto share = [](int count, int total) { return total == 0 ? "-" : fmt::format("{}%", count * 100 / total); };
    return {share(row.score.kills, board.totals.kills), share(row.score.items, board.totals.items),
            share(row.score.secrets, board.totals.secrets)};
}

}  // namespace

void draw_player_name(const Painter& painter, const ListedPlayer& player, Point at, int width, Ink ink) {
    constexpr int patch = 7, indent = 11;
    painter.fill({at.x, at.y, patch, patch}, player_inks.at(player.number));
    painter.text(shortened(painter.art, player.name, width - indent), {at.x + indent, at.y}, {ink});
}

void draw_ping(const Painter& painter, std::optional<int> ping, Point end) {
    constexpr int good_ping = 80, fair_ping = 200;
    const Ink ink = !ping ? Ink::DarkGrey : *ping < good_ping ? Ink::Green : *ping < fair_ping ? Ink::Gold : Ink::Red;
    painter.text(ping ? fmt::format("{} ms", *ping) : "-", end, {ink, Align::End});
}

void draw_scoreboard(const Painter& painter, Scoreboard board) {
    constexpr int padding = 6, heading_rows = 2;
    if (board.deathmatch) {
        std::stable_sort(board.rows.begin(), board.rows.end(),
                         [](const auto& a, const auto& b) { return a.frags > b.frags; });
    }
    const int rows = heading_rows + static_cast<int>(board.rows.size());
    const gfx::Rect area{(design_width - scoreboard_width) / 2, scoreboard_top, scoreboard_width,
                         rows * score_row_height};
    painter.within(painter.layout.to_canvas(grown(area, padding))).shade(Shade::Deep);

    const int title_room = area.width - text_width(painter.art, board.clock) - padding;
    painter.text(shortened(painter.art, board.title, title_room), {area.x, area.y}, {Ink::Gold});
    painter.text(board.clock, {area.right(), area.y}, {Ink::Gold, Align::End});
    painter.fill({area.x, area.y + Painter::line_height, area.width, 1}, Ink::DarkRed);

    const std::vector<std::string> headings = board.deathmatch ? std::vector<std::string>{"Frags", "Deaths"}
                                                               : std::vector<std::string>{"Kills", "Items", "Secret"};
    // Each column is as wide as its heading.
    const int figures_end = area.right() - text_width(painter.art, "000 ms");
    const auto draw_figures = [&](const std::vector<std::string>& figures, int y, Ink ink) {
        int x = figures_end;
        for (std::size_t column = headings.size(); column-- > 0;) {
            painter.text(figures[column], {x - padding, y}, {ink, Align::End});
            x -= text_width(painter.art, headings[column]) + padding;
        }
        return x;
    };
    int y = area.y + score_row_height + 2;
    const int name_width = draw_figures(headings, y, Ink::Grey) - area.x;
    painter.text("Ping", {area.right(), y}, {Ink::Grey, Align::End});
    for (const Scoreboard::Row& row : board.rows) {
        y += score_row_height;
        const Ink ink = row.has_left ? Ink::DarkGrey : row.player.is_own ? Ink::Gold : Ink::White;
        draw_player_name(painter, row.player, {area.x, y}, name_width, ink);
        draw_figures(figures_of(row, board), y, ink);
        if (row.has_left) {
            painter.text("Left", {area.right(), y}, {ink, Align::End});
        } else {
            draw_ping(painter, row.player.ping, {area.right(), y});
        }
    }
}

}  // namespace gehenna::ui
