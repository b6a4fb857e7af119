#include "ui/screens/tally.hpp"

#include <cstdlib>

#include "ui/draw/big_text.hpp"
#include "ui/draw/numbered.hpp"
#include "ui/screens/episode_map.hpp"

namespace gehenna::ui {
namespace {

constexpr int tally_middle = design_width / 2;
constexpr int heading_top = 2;
constexpr int table_top = 50;
constexpr int times_left = 16, times_top = 168;
constexpr int player_row_height = 33;

/// Writes numbers in the tally's own digits, each ending at a point.
struct NumberWriter {
    const Painter& painter;
    int pitch = painter.art.picture("WINUM0").width;

    /// Returns where it starts.
    int number(int value, Point right, int least_digits = 1) const {
        for (std::int64_t rest = std::abs(std::int64_t{value}); rest > 0 || least_digits > 0; rest /= 10) {
            right.x -= pitch;
            painter.picture(numbered("WINUM", static_cast<int>(rest % 10)), right);
            --least_digits;
        }
        if (value < 0) painter.picture("WIMINUS", {right.x - 8, right.y});
        return right.x;
    }

    /// The sign follows the point.
    void percentage(int value, Point right) const {
        if (value < 0) return;
        painter.picture("WIPCNT", right);
        number(value, right);
    }

    void time(int seconds, Point right) const {
        if (seconds < 0) return;
        const int colon = painter.art.picture("WICOLON").width;
        int rest = seconds;
        do {
            right.x = number(rest % 60, right, 2) - colon;
            // Under a minute it reads ":42".
            if (rest >= 60 || seconds < 60) painter.picture("WICOLON", right);
            rest /= 60;
        } while (rest > 0);
    }
};

/// Each of these returns where the next line goes.
int draw_heading_picture(const Painter& painter, Name name, int y) {
    const gfx::Picture& picture = painter.art.picture(name);
    // Some sets draw a whole screen in a level name's place.
    if (picture.height >= design_height) y = 0;
    painter.picture(name, {tally_middle, y}, Align::Centre);
    return y + picture.height * 5 / 4;
}

int draw_level_name(const Painter& painter, const defs::LevelInfo& level, int y) {
    // A picture of the name credits the author itself, if its maker wished it to.
    if (painter.art.has(level.name_picture)) return draw_heading_picture(painter, level.name_picture, y);

    const std::string_view name = level.name.empty() ? level.map.view() : level.name;
    if (big_text_width(painter.art, name) <= design_width) {
        draw_big_text(painter, name, {tally_middle, y}, {Ink::White, Align::Centre});
        y += big_line_height + 1;
    } else {
        painter.text(shortened(painter.art, name, design_width), {tally_middle, y}, {Ink::White, Align::Centre});
        y += Painter::line_height - 1;
    }
    if (level.author.empty() || level.hides_author) return y;
    painter.text(shortened(painter.art, level.author, design_width), {tally_middle, y}, {Ink::Grey, Align::Centre});
    return y + Painter::line_height;
}

void draw_single_tally(const Painter& painter, const scene::Tally& tally, int viewer, bool has_par) {
    constexpr int left = 50;
    const NumberWriter numbers{painter};
    const scene::Score& percent = tally.rows[viewer].percent;
    const int row_height = painter.art.picture("WINUM0").height * 3 / 2;
    int y = table_top;
    for (const auto& [label, value] :
         {std::pair{"WIOSTK", percent.kills}, {"WIOSTI", percent.items}, {"WISCRT2", percent.secrets}}) {
        painter.picture(label, {left, y});
        numbers.percentage(value, {design_width - left, y});
        y += row_height;
    }

    painter.picture("WITIME", {times_left, times_top});
    numbers.time(tally.seconds, {tally_middle - times_left, times_top});
    if (!has_par) return;
    painter.picture("WIPAR", {tally_middle + times_left, times_top});
    numbers.time(tally.par_seconds, {design_width - times_left, times_top});
}

void draw_total_time(const Painter& painter, const scene::Tally& tally) {
    constexpr int top = times_top + 16;
    const NumberWriter numbers{painter};
    painter.picture("WIMSTT", {times_left, top});
    // With hours it needs more room than the level's time has.
    const int hours_room = tally.total_seconds >= 60 * 60 ? 2 * numbers.pitch : 0;
    numbers.time(tally.total_seconds, {tally_middle - times_left + hours_room, top});
}

/// The picture that marks a player's row, at a point that is `align` of the way across it. Returns where it was drawn.
Point draw_badge(const Painter& painter, int player, Point at, Align align) {
    const defs::Translation& colours = painter.art.defs().translations.of_player(player);
    const gfx::Picture& badge = painter.art.picture(colours.tally.picture);
    at.x -= lead(align, badge.width);
    painter.stretch(badge, area_of(badge, at), Blend{colours.tally.translated ? &colours.table : nullptr});
    return at;
}

void draw_cooperative_tally(const Painter& painter, const GameView& game) {
    constexpr int column_width = 64;
    const scene::Tally& tally = game.scene.tally;
    const NumberWriter numbers{painter};
    const int left = (tally.shows_frags ? 32 : 64) + painter.art.picture("STFST01").width / 2;
    const auto column = [&](int number) { return left + number * column_width; };

    painter.picture("WIOSTK", {column(1), table_top}, Align::End);
    painter.picture("WIOSTI", {column(2), table_top}, Align::End);
    painter.picture("WIOSTS", {column(3), table_top}, Align::End);
    if (tally.shows_frags) painter.picture("WIFRGS", {column(4), table_top}, Align::End);

    const int sign_width = painter.art.picture("WIPCNT").width;
    int y = table_top + painter.art.picture("WIOSTK").height;
    for (int player = 0; player < max_players; ++player) {
        if (!game.scene.players[player].present) continue;
        const Point badge = draw_badge(painter, player, {left, y}, Align::End);
        if (player == game.viewer) painter.picture("STFST01", badge);

        const scene::Tally::Row& row = tally.rows[player];
        numbers.percentage(row.percent.kills, {column(1) - sign_width, y + 10});
        numbers.percentage(row.percent.items, {column(2) - sign_width, y + 10});
        numbers.percentage(row.percent.secrets, {column(3) - sign_width, y + 10});
        if (tally.shows_frags) numbers.number(row.frags, {column(4), y + 10});
        y += player_row_height;
    }
}

void draw_deathmatch_tally(const Painter& painter, const GameView& game) {
    constexpr int left = 42, top = 68, column_width = 40, totals = 269;
    constexpr int header = top - player_row_height;
    const NumberWriter numbers{painter};
    const auto column = [](int player) { return left + (player + 1) * column_width; };

    painter.picture("WIMSTT", {totals - painter.art.picture("WIMSTT").width / 2, header + 10});
    painter.picture("WIKILRS", {10, 100});
    painter.picture("WIVCTMS", {5, 50});
    for (int player = 0; player < max_players; ++player) {
        if (!game.scene.players[player].present) continue;
        const Point as_victim = draw_badge(painter, player, {column(player), header}, Align::Centre);
        const Point as_killer = draw_badge(painter, player, {left, top + player * player_row_height}, Align::Centre);
        if (player == game.viewer) {
            painter.picture("STFDEAD0", as_victim);
            painter.picture("STFST01", as_killer);
        }

        const scene::Tally::Row& row = game.scene.tally.rows[player];
        for (int victim = 0; victim < max_players; ++victim) {
            if (!game.scene.players[victim].present) continue;
            numbers.number(row.frags_of[victim], {column(victim) + numbers.pitch, as_killer.y + 10}, 2);
        }
        numbers.number(row.frags, {totals + numbers.pitch, as_killer.y + 10}, 2);
    }
}

}  // namespace

void draw_tally_backdrop(const Painter& painter, const scene::Tally& tally, int tics_past_counting) {
    const Art& art = painter.art;
    const defs::LevelInfo finished = art.defs().level(tally.finished);
    const defs::LevelInfo next = tally.next.empty() ? defs::LevelInfo{} : art.defs().level(tally.next);
    const bool entering = tally.is_entering();

    const Name own_backdrop = entering && art.has(next.enter_picture) ? next.enter_picture : finished.exit_picture;
    if (art.has(own_backdrop)) {
        painter.page(own_backdrop);
    } else if (has_episode_map(art, finished.number)) {
        const bool same_map =
            !tally.next.empty() && next.number.episode == finished.number.episode && has_episode_map(art, next.number);
        const EpisodeProgress progress{finished.number.episode, finished.number.map, same_map ? next.number.map : 0,
                                       tally.secret_visited};
        draw_episode_map(painter, progress, tally.tic, tics_past_counting);
        if (entering) draw_progress(painter, progress, tally.pointer_lit);
    } else {
        painter.page(art.has("INTERPIC") ? "INTERPIC" : "WIMAP0");
    }
}

void draw_tally(const Painter& painter, const GameView& game, const Preferences& preferences) {
    const scene::Tally& tally = game.scene.tally;
    if (tally.is_entering()) {
        const int below_heading = draw_heading_picture(painter, "WIENTER", heading_top);
        draw_level_name(painter, painter.art.defs().level(tally.next), below_heading);
        return;
    }
    const defs::LevelInfo finished = painter.art.defs().level(tally.finished);
    draw_heading_picture(painter, "WIF", draw_level_name(painter, finished, heading_top));
    switch (game.scene.mode) {
    case scene::Mode::Single:
        draw_single_tally(painter, tally, game.viewer, finished.shows_par && finished.par_seconds > 0);
        // After one level, the total is the time above it.
        if (preferences.total_time && game.scene.visited.size() > 1) draw_total_time(painter, tally);
        break;
    case scene::Mode::Cooperative: draw_cooperative_tally(painter, game); break;
    case scene::Mode::Deathmatch: draw_deathmatch_tally(painter, game); break;
    }
}

}  // namespace gehenna::ui
