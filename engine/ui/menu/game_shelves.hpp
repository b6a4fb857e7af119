#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/thumbnail.hpp"
#include "ui/draw/painter.hpp"
#include "ui/input.hpp"

namespace gehenna::ui {

/// The start screen's picture: rows of games to pick from, each under its title picture. `Back` is the caller's to
/// act on.
class GameShelves {
public:
    struct Card {
        std::string name, subtitle;  ///< "Doom II" and "Hell on Earth"
        std::string files;           ///< Their paths, shown while it is chosen.
    };
    struct Shelf {
        std::string heading;
        std::vector<Card> cards;  ///< At least one.
    };

    /// Cards are numbered through all the shelves, of which there must be one at least. The art must outlive it.
    GameShelves(const Art& art, std::vector<Shelf> shelves, int chosen);

    int chosen() const { return chosen_; }
    /// In the art's palette, and shown at 4:3.
    void set_picture(int card, scene::Thumbnail picture);
    /// Shows why the chosen game did not start, until another is chosen.
    void report(std::string problem) { problem_ = std::move(problem); }

    /// Returns whether it picked the chosen card.
    bool handle(const Input& input);
    void draw(gfx::Canvas& canvas);

private:
    struct Place {
        Card card;
        int shelf = 0;
        scene::Thumbnail picture;
        scene::Thumbnail fitted;  ///< To the canvas.
        gfx::Rect area;           ///< Of the picture as last drawn. It is off the canvas if it has scrolled away.
    };
    struct Row {
        std::string heading;
        int first = 0, end = 0;  ///< Its cards.
        int first_shown = 0;
    };

    void choose(int card);
    void change_shelf(int step);
    bool point(const Pointer& pointer);

    void draw_backdrop(const Painter& painter) const;
    void draw_shelf(const Painter& painter, Row& shelf, gfx::Rect room);
    void draw_card(const Painter& painter, Place& place, int caption_width, bool is_chosen);
    void draw_footer(const Painter& painter, gfx::Rect footer) const;

    const Art* art_;
    std::vector<Place> places_;
    std::vector<Row> shelves_;
    int chosen_;
    std::string problem_;
    Layout layout_;  ///< As last drawn.
};

}  // namespace gehenna::ui
