#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "ui/automap/map_drawer.hpp"
#include "ui/draw/painter.hpp"
#include "ui/draw/smooth_lines.hpp"
#include "ui/game_view.hpp"
#include "ui/preferences.hpp"

namespace gehenna::ui {

/// The map of what the player has seen. Its grid, rotation and overlay are `Preferences`.
class Automap {
public:
    explicit Automap(const Art& art);

    bool shown() const { return shown_; }
    void toggle() { shown_ = !shown_; }
    /// While it does, the keys that would pan should move the player.
    bool follows() const { return follows_; }

    // These return a message for `Display::post`.
    std::string toggle_follow();
    std::string add_mark();
    std::string clear_marks();

    /// Moves the map, unless it follows. For a held key, pass the tics that passed: 1 is a tic's worth.
    void pan(double right, double up);
    /// Likewise; negative zooms out. A notch of the wheel is worth about 8.
    void zoom(double in);
    /// Shows the whole level, or goes back to the view before.
    void toggle_whole_level() { whole_level_ = !whole_level_; }
    /// The cheat: all lines, then things too, then only what was seen again.
    void reveal_more();

    /// Notes the lines that the renderer drew.
    void see(const GameView& game, std::span<const LineId> lines);
    /// Outlines these sectors, until others are given or the level changes.
    void highlight(std::span<const SectorId> sectors) { highlighted_.assign(sectors.begin(), sectors.end()); }

    /// The seen lines and the marks, to keep in a save.
    Bytes store() const;
    /// Call it after `Display::reset`. Bytes that do not fit the level leave the map blank.
    void restore(const GameView& game, ByteView stored);

    // For `Display`.
    void reset();
    /// Turns to the game's level, if it is not there already.
    void enter(const GameView& game);
    const std::string& title() const { return title_; }
    void draw(const Painter& painter, const GameView& game, const Preferences& preferences);
    /// The player's surroundings alone, within the painter's clip.
    void draw_minimap(const Painter& painter, const GameView& game, const Preferences& preferences, double zoom);

private:
    /// What is remembered of one visit to a level.
    struct Visit {
        Name map;
        int level_loads = 0;
        std::vector<bool> seen;
        std::vector<Vec2> marks;
    };

    MapDrawer drawer_for(const Painter& painter, const GameView& game, const Preferences& preferences);

    const Art* art_;
    SmoothLines pen_;
    Visit visit_;
    std::vector<Visit> earlier_visits_;  ///< A rewind may go back to one.
    std::vector<SectorId> highlighted_;
    std::string title_;
    Box bounds_;

    Spot centre_;
    double turn_ = 0;
    double scale_ = 0;  ///< The design's pixels to a map unit.
    Revealed revealed_ = Revealed::Seen;
    bool shown_ = false;
    bool follows_ = true;
    bool whole_level_ = false;
};

}  // namespace gehenna::ui
