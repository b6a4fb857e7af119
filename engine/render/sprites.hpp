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
    /// Returns how many batches of actors there are to place: at least one.
    int begin(const Frame& frame);
    /// Different batches may be placed at once.
    void place_batch(const Frame& frame, int batch);
    /// Once all are placed.
    void arrange(const Frame& frame);

    const Sprite& operator[](int index) const { return sprites_[index]; }
    /// The actors that touch a strip, from back to front.
    std::span<const int> in_strip(int strip) const {
        return std::span(by_strip_).subspan(strip_starts_[strip], strip_starts_[strip + 1] - strip_starts_[strip]);
    }
    std::span<const Sprite> weapon() const { return weapon_; }

private:
    struct Ranked {
        std::uint32_t rank;
        int index;
        int first_strip, last_strip;
    };

    static constexpr int batch_size = 512;

    void sort();
    void break_ties();
    void assign_to_strips(const Projection& projection);

    // Each batch fills the start of its own part of these two.
    std::vector<Sprite> sprites_;
    std::vector<Ranked> placed_;
    std::vector<int> batch_counts_;
    std::vector<Sprite> weapon_;
    std::vector<Ranked> order_, spare_;
    std::vector<int> strip_starts_, by_strip_;
};

}  // namespace gehenna::render
