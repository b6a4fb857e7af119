#pragma once

#include <memory>
#include <span>
#include <vector>

#include "render/frame.hpp"
#include "render/planes.hpp"
#include "render/visible_wall.hpp"
#include "render/walk.hpp"

namespace gehenna::render {

/// A wall that was drawn, and may hide sprites behind it.
struct DrawSeg {
    Columns columns = 0;      ///< Where there is a gap to see through: the cut's.
    Columns shut = 0;         ///< Where there is none.
    float near = 0, far = 0;  ///< The depths of its ends. The whole wall's, so that all strips agree about a sprite.
    /// The gap's bottom clips only sprites that reach below one height, and its top those that reach above another.
    /// Otherwise their feet may overlap the floor, as they were drawn to.
    Fixed clips_below, clips_above;
    const RenderSeg* seg = nullptr;
    const Cut* cut = nullptr;

    bool is_before(Vec2 point, float depth) const {
        if (far < depth || near > depth) return far < depth;
        return (point.y.to_double() - seg->origin.y.to_double()) * seg->east >
               (point.x.to_double() - seg->origin.x.to_double()) * seg->north;
    }
};

/// A see-through texture in a gap, which must wait for what is behind it.
struct MaskedWall {
    DrawSeg drawseg;  ///< Its `columns` are those still to be drawn.
    WallProjection projection;
    MaskedTexture texture;
};

/// Draws the solid walls of a strip from front to back, and gathers what is drawn after them.
class Walls {
public:
    Walls();

    /// Adds to `planes` and `lines_seen`.
    void draw(const Strip& strip, Planes& planes, std::vector<LineId>& lines_seen);

    // Both from front to back.
    std::span<const DrawSeg> drawsegs() const { return drawsegs_; }
    std::span<MaskedWall> masked() { return masked_; }
    /// Nothing deeper than this shows.
    float depth_limit() const { return depth_limit_; }

private:
    void draw_wall(const Strip& strip, const VisibleWall& wall, Planes& planes);
    void note_drawseg(const VisibleWall& wall, const WallProjection& projection, const Cut& cut, Columns shut);
    Cut& new_cut();

    Walker walker_;
    Columns open_ = 0;
    Opening opening_;
    float depth_limit_ = 0;
    std::vector<DrawSeg> drawsegs_;
    std::vector<MaskedWall> masked_;

    using CutPage = std::array<Cut, 256>;  ///< Paged, as planes and drawsegs point into them.
    std::vector<std::unique_ptr<CutPage>> cuts_;
    int cuts_used_ = 0;
};

}  // namespace gehenna::render
