#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "ui/draw/painter.hpp"
#include "ui/input.hpp"
#include "ui/line_editor.hpp"
#include "ui/menu/cursor.hpp"
#include "ui/request.hpp"

namespace gehenna::ui {

class Page;

/// What a page wants done about an input.
struct Reaction {
    enum class Closes : std::uint8_t { Nothing, Page, Menu };

    SoundId sound = SoundId::None;
    Closes closes = Closes::Nothing;
    std::unique_ptr<Page> opens;
    std::optional<Request> request;
};

/// One screen of the menu. It draws, and gets the pointer, in the coordinates of its layout.
class Page {
public:
    Page() = default;
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;
    virtual ~Page() = default;

    virtual Layout layout_on(const gfx::Canvas& canvas) const { return Layout(canvas); }

    /// `Back` comes here only while the page `takes_text` or is `capturing`.
    virtual Reaction handle(const Input& input) = 0;
    /// What `Back` does otherwise, if not merely to close the page.
    virtual std::optional<Reaction> back() { return std::nullopt; }
    /// A page learns here where its rows lie.
    virtual void draw(const Painter& painter, int tic) = 0;

    virtual bool takes_text() const { return false; }
    virtual std::optional<int> capturing() const { return std::nullopt; }
    virtual void end_capture() {}
};

namespace menu_sound {
inline constexpr SoundId open = SoundId::SwitchOn;
inline constexpr SoundId close = SoundId::SwitchExit;
inline constexpr SoundId move = SoundId::LiftStop;
inline constexpr SoundId pick = SoundId::Pistol;
inline constexpr SoundId adjust = SoundId::StoneMove;
}  // namespace menu_sound

inline Reaction opening(std::unique_ptr<Page> page) {
    return {.sound = menu_sound::pick, .opens = std::move(page)};
}
/// Closes the menu with a request.
inline Reaction requesting(Request request) {
    return {.sound = menu_sound::pick, .closes = Reaction::Closes::Menu, .request = std::move(request)};
}
/// The sound of a cursor that moved, if it did.
inline Reaction moving(Cursor::Effect effect) {
    return {effect == Cursor::Effect::Moved ? menu_sound::move : SoundId::None};
}

// What pages have in common.
/// The blinking skull, beside a row of large letters that starts at that point.
void draw_skull(const Painter& painter, Point row, int tic);
/// A picture, or else words in large letters. Nothing of them goes past the design's sides.
void draw_label(const Painter& painter, Name picture, std::string_view words, Point at, Align align = Align::Start,
                Ink ink = Ink::Own);
/// A line that is being typed, scrolled so that its caret is within `width`.
void draw_editor(const Painter& painter, const LineEditor& editor, Point at, int width, int tic);
void draw_scroll_bar(const Painter& painter, const Cursor& cursor, gfx::Rect track);
/// It points left for a `direction` of -1, and right for 1.
void draw_arrow(const Painter& painter, Point tip, int direction, int length);
/// For the skull and the caret.
constexpr bool blink(int tic) {
    return tic / 8 % 2 == 0;
}

inline bool means_go_on(const Input& input) {
    return is_press(input, Button::Confirm) || as_click(input) || std::holds_alternative<Typed>(input);
}

inline Reaction dismissal() {
    return {menu_sound::close, Reaction::Closes::Page};
}

}  // namespace gehenna::ui
