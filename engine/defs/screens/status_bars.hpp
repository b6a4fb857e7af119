#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/diagnostics.hpp"
#include "core/flags.hpp"
#include "defs/definitions.hpp"
#include "defs/screens/bar_readings.hpp"
#include "defs/screens/colouring.hpp"
#include "wad/archive.hpp"

// SBARDEF: status bars and full-screen HUDs, as trees of elements. Lengths are in the pixels of a 320x200 screen.

namespace gehenna::defs {

struct BarFont {
    enum class Spacing : std::uint8_t { AsZero, AsWidest, Proportional };

    Name stem;
    Spacing spacing = Spacing::Proportional;
    bool has_letters = true;

    /// The picture that would hold an ASCII character. Empty if no such font has one.
    Name glyph(char character) const;
};

namespace element {

// Pictures and fonts are indices into the lists of `StatusBars`.

/// A part of a picture. A length of 0 is the whole picture's.
struct Crop {
    int left = 0, top = 0, width = 0, height = 0;
    bool from_centre = false;
};

struct Canvas {};

/// A still picture has one frame.
struct Graphic {
    struct Frame {
        int picture = 0;
        int end = 1;  ///< In tics from the start of the loop.
    };

    std::vector<Frame> frames;  ///< Never empty.
    Crop crop;
};

struct Face {
    Crop crop;
};

struct FaceBackground {
    Crop crop;
};

struct Number {
    Reading reading;
    int font = 0;
    int longest = 3;  ///< Digits, and a minus sign.
    bool percent = false;
};

struct String {
    enum class Source : std::uint8_t { Own, Title, Label, Author };

    Source source = Source::Own;
    std::string text;
    int font = 0;
};

struct Readout {
    Component component = Component::Off;
    int font = 0;
    bool vertical = false;
};

/// Sets its children one after another.
struct List {
    bool horizontal = false;
    int spacing = 0;
};

struct Carousel {};

struct Minimap {
    enum class Background : std::uint8_t { None, Dark, Black };

    int width = 0, height = 0;
    double zoom = 1;
    Background background = Background::None;
};

}  // namespace element

/// In the order of the bits of "alignment".
enum class Alignment : std::uint8_t {
    Centre,
    Right,
    Middle,
    Bottom,
    NoLeftOffset,
    NoTopOffset,
    ToLeftEdge,
    ToRightEdge
};

struct BarElement {
    using Kind =
        std::variant<element::Canvas, element::Graphic, element::Face, element::FaceBackground, element::Number,
                     element::String, element::Readout, element::List, element::Carousel, element::Minimap>;

    Kind kind;
    int x = 0, y = 0;  ///< From its parent.
    Flags<Alignment> alignment;
    Colouring colouring;
    std::vector<BarCondition> conditions;  ///< All must hold for it or its children to show.
    std::vector<BarElement> children;
};

struct StatusBar {
    std::string name;
    int height = 0;  ///< What it takes from the view. 0 for one that is drawn over the view.
    bool full_screen = false;
    Name fill_flat;
    std::vector<BarElement> children;
    Flags<Component> components;  ///< Those that it places itself.
};

struct StatusBars {
    std::vector<Name> pictures;
    std::vector<BarFont> fonts;   ///< The first is the game's own.
    std::vector<StatusBar> bars;  ///< Never empty.
};

/// The last SBARDEF lump, unless there is none or it cannot be used.
std::optional<StatusBars> read_sbardef(const Definitions& defs, const wad::Archive& archive, Diagnostics& diagnostics);

/// The engine's own, from data/screens/hud.json.
StatusBars stock_status_bars(const Definitions& defs, Diagnostics& diagnostics);

}  // namespace gehenna::defs
