#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "ui/draw/painter.hpp"
#include "ui/input.hpp"
#include "ui/menu/cursor.hpp"
#include "ui/menu/host.hpp"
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

/// One screen of the menu. The pointer comes to it in the design's coordinates.
class Page {
public:
    Page() = default;
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;
    virtual ~Page() = default;

    /// `Back` reaches only a page that `takes_text` or is `capturing`; it closes any other.
    virtual Reaction handle(const Input& input) = 0;
    virtual void draw(const Painter& painter, int tic) const = 0;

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
void draw_scroll_bar(const Painter& painter, const Cursor& cursor, gfx::Rect track);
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
