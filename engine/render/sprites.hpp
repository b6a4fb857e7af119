#pragma once

#include <span>
#include <vector>

#include "render/frame.hpp"

namespace gehenna::render {

/// Actors nearer than this are not drawn.
inline constexpr double min_sprite_depth = 4;

/// Which of Doom's eight sides of an actor the eye sees.
gfx::SpriteView view_of(const scene::Actor& actor, const Eye& eye, const gfx::Graphics& graphics);

/// An actor or a weapon, placed on the canvas.
struct Sprite {
    Billboard billboard;  ///< Its `left` is a column of the canvas.
    ColumnRange columns;
    float depth = 0;
    Vec2 position;
    Fixed foot, head;
    const gfx::Recolouring* translation = nullptr;
    const gfx::Translucency* translucency = nullptr;
    std::uint32_t last_placed = 0;
    bool fuzzy = false;
};

/// The sprites of a frame. They are gathered from the actors, not from the sectors that a strip happens to see, so
/// that none is cut off at a strip's edge.
class Sprites {
public:
    void gather(const Frame& frame);

    const Sprite& operator[](int index) const { return sprites_[index]; }
    /// The actors that touch a strip, from back to front.
    std::span<const int> in_strip(int strip) const {
        return std::span(by_strip_).subspan(strip_starts_[strip], strip_starts_[strip + 1] - strip_starts_[strip]);
    }
    std::span<const Sprite> weapon() const { return std::span(sprites_).subspan(order_.size()); }

private:
    struct Ranked {
        std::uint32_t rank;
        int index;
        int first_strip, last_strip;
    };

    void sort();
    void break_ties();
    void assign_to_strips(const Projection& projection);

    std::vector<Sprite> sprites_;
    std::vector<Ranked> order_, spare_;
    std::vector<int> strip_starts_, by_strip_;
};

}  // namespace gehenna::render
