#pragma once

#include <span>
#include <vector>

#include "ui/automap/colours.hpp"
#include "ui/draw/painter.hpp"
#include "ui/draw/smooth_lines.hpp"
#include "ui/game_view.hpp"

namespace gehenna::ui {

enum class Revealed : std::uint8_t { Seen, AllLines, AllThings };

/// One frame of the automap: how the level lies on the canvas, and the layers that can be drawn on it.
class MapDrawer {
public:
    /// Puts `centre` in the middle of the painter's clip. `scale` is in the design's pixels to a map unit.
    MapDrawer(const Painter& painter, SmoothLines& pen, Spot centre, double scale, double turn);

    void draw_grid(Vec2 origin) const;
    void draw_lines(const GameView& game, const std::vector<bool>& seen, Revealed revealed, const MapInks& inks) const;
    void draw_outline(const map::Map& map, SectorId sector) const;
    void draw_things(const GameView& game) const;
    /// Those in a sector of which a line has been seen; or all of them, if all things are revealed.
    void draw_keys(const GameView& game, const std::vector<bool>& seen, Revealed revealed) const;
    void draw_players(const GameView& game) const;
    void draw_marks(std::span<const Vec2> marks) const;
    void draw_centre() const;

private:
    struct Stroke {
        Spot from, to;
    };

    Spot project(Spot on_map) const;
    void stroke(Stroke on_map, Ink ink, int weight = 1) const;
    void draw_shape(std::span<const Stroke> shape, Vec2 position, Angle angle, double size, Ink ink) const;

    Painter painter_;
    SmoothLines* pen_;
    Spot centre_;
    Spot east_, north_;  ///< A map unit each way, on the canvas.
    double scale_;
    int thickness_;
};

}  // namespace gehenna::ui
