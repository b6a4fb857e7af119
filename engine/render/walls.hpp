#pragma once

#include <memory>
#include <span>
#include <vector>

#include "render/frame.hpp"
#include "render/planes.hpp"
#include "render/walk.hpp"

namespace gehenna::render {

/// A wall that may hide sprites behind it.
struct Occluder {
    Columns columns = 0;      ///< Where there is a gap to see through: the cut's.
    Columns shut = 0;         ///< Where there is none.
    float near = 0, far = 0;  ///< The depths of its ends. The whole wall's, so that all strips agree about a sprite.
    /// Sprites are cut by the gap's bottom only if they reach below this height, and likewise its top. Otherwise
    /// their feet may overlap the floor, as they were drawn to.
    Fixed sill, lintel;
    const Wall* wall = nullptr;
    const Cut* cut = nullptr;

    bool is_before(Vec2 point, float depth) const {
        if (far < depth || near > depth) return far < depth;
        return (point.y.to_double() - wall->origin.y.to_double()) * wall->east >
               (point.x.to_double() - wall->origin.x.to_double()) * wall->north;
    }
};

/// A see-through texture in a gap, which must wait for what is behind it.
struct Curtain {
    Occluder occluder;  ///< Its `columns` are those still to be drawn.
    Face face;
    Hanging hanging;
    const gfx::Translucency* translucency = nullptr;
};

/// Draws the solid walls of a strip from front to back, and gathers what is drawn after them.
class Walls {
public:
    Walls();

    /// Adds to `planes` and `lines_seen`.
    void draw(const Strip& strip, Planes& planes, std::vector<LineId>& lines_seen);

    // Both from front to back.
    std::span<const Occluder> occluders() const { return occluders_; }
    std::span<Curtain> curtains() { return curtains_; }
    /// Nothing deeper than this shows.
    float depth_limit() const { return depth_limit_; }
    int count() const { return cuts_used_; }

private:
    struct Sighting;

    void draw_wall(const Strip& strip, const Sighting& sighting, Planes& planes);
    void note_occluder(const Strip& strip, const Sighting& sighting, const Cut& cut, Columns shut);
    Cut& new_cut();

    Walker walker_;
    Columns open_ = 0;
    Opening opening_;
    float depth_limit_ = 0;
    std::vector<Occluder> occluders_;
    std::vector<Curtain> curtains_;

    using CutPage = std::array<Cut, 256>;  ///< Paged, as planes and occluders point into them.
    std::vector<std::unique_ptr<CutPage>> cuts_;
    int cuts_used_ = 0;
};

}  // namespace gehenna::render
