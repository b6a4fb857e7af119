#pragma once

#include <array>
#include <string_view>

#include "core/inventory.hpp"
#include "core/table.hpp"
#include "gfx/fon2.hpp"
#include "gfx/graphics.hpp"
#include "ui/draw/dimmer.hpp"

namespace gehenna::ui {

/// Colours by name, as any palette may be loaded. `Own` leaves a picture's colours as they are.
enum class Ink : std::uint8_t {
    Own,
    Black,
    Shadow,
    DarkGrey,
    Grey,
    White,
    Red,
    Coral,
    Gold,
    Green,
    Blue,
    Brown,
    Purple,
    Orange,
    DarkRed,
    Count
};

inline constexpr std::array<Ink, max_players> player_inks{Ink::Green, Ink::Grey, Ink::Brown, Ink::Red};

/// How far something is darkened, to be written on.
enum class Shade : bool { Light, Deep };

/// What the screens are drawn with: the loaded pictures, the game's font and some colours.
class Art {
public:
    static constexpr int space_width = 4;

    /// `graphics` must outlive it, and it must outlive whatever is given it.
    explicit Art(const gfx::Graphics& graphics);

    const gfx::Graphics& graphics() const { return *graphics_; }
    const defs::Definitions& defs() const { return graphics_->definitions(); }
    std::string_view text(std::string_view key) const { return defs().shown_text(key); }

    /// Empty if there is no such lump.
    const gfx::Picture& picture(Name name) const { return graphics_->picture(name); }
    bool has(Name name) const { return picture(name).width > 0; }
    /// Null for a space, and for whatever the font lacks.
    const gfx::Picture* letter(char32_t character) const;
    /// As large as the words in the menu's pictures.
    const gfx::PictureFont& big_font() const { return big_font_; }
    /// What surrounds a reduced view. May be null.
    const gfx::Flat* border_flat() const { return border_flat_; }

    gfx::Pixel pixel(Ink ink) const { return pixels_[ink]; }
    /// Turns a picture into shades of one ink. Null for `Ink::Own`.
    const gfx::Recolouring* tint(Ink ink) const { return ink == Ink::Own ? nullptr : &tints_[ink]; }
    const Dimmer& dimmer(Shade depth) const { return depth == Shade::Light ? light_shade_ : deep_shade_; }

private:
    const gfx::Graphics* graphics_;
    const gfx::Flat* border_flat_;
    std::array<const gfx::Picture*, 128> letters_{};
    EnumArray<Ink, gfx::Pixel> pixels_;
    EnumArray<Ink, gfx::Recolouring> tints_;
    gfx::PictureFont big_font_;
    Dimmer light_shade_, deep_shade_;
};

}  // namespace gehenna::ui
