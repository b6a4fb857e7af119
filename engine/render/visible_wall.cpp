#include "render/visible_wall.hpp"

#include <cmath>
#include <numbers>

#include "render/walk.hpp"

namespace gehenna::render {
namespace {

/// `value` less whole periods, which keeps its fraction safe in a float.
float reduced(double value, int period) {
    return static_cast<float>(value - static_cast<int>(value / period) * period);
}

/// How far along a seg's line, from where its textures start, is the point nearest the eye.
double distance_along(const RenderSeg& seg, const Eye& eye) {
    return (eye.position.x.to_double() - seg.origin.x.to_double()) * seg.east +
           (eye.position.y.to_double() - seg.origin.y.to_double()) * seg.north;
}

}  // namespace

WallProjection project_wall(const Strip& strip, const RenderSeg& seg) {
    const Projection& projection = strip.frame.projection;
    const ViewPoint direction = strip.frame.eye.turn(seg.east, seg.north);
    const double closeness = 1 / std::max(clearance(seg, strip.frame.eye), 1e-6);
    const double slope = projection.slope(strip.left);
    const double slope_step = 1 / projection.focal_x;
    const auto gradient = [&](double straight_ahead, double per_slope) {
        return Gradient{static_cast<float>(straight_ahead + per_slope * slope),
                        static_cast<float>(per_slope * slope_step)};
    };
    return {.nearness = gradient(direction.right * closeness, -direction.ahead * closeness),
            .along = gradient(direction.ahead, direction.right),
            .horizon = static_cast<float>(projection.horizon),
            .focal_y = seg.is_horizon ? 0 : static_cast<float>(projection.focal_y),
            .aims = &projection.aims[strip.index * strip_width]};
}

inline TextureMapping VisibleWall::mapping(const WallProjection& wall, const Placement& placement,
                                           const gfx::Texture& texture) const {
    if (frame.has_styled_walls) [[unlikely]]
        return styled_mapping(wall, placement, texture);
    const double top = frame.eye.above(placement.height) + side.offset.y.to_double() +
                       (placement.peg == Peg::Bottom ? texture.height : 0);
    return {.texture = &texture,
            .along = wall.along,
            .left = reduced(distance_along(seg, frame.eye) + side.offset.x.to_double(), texture.width),
            .top = static_cast<float>(top),
            .light = frame.light(front.light, seg.contrast)};
}

TextureMapping VisibleWall::styled_mapping(const WallProjection& wall, const Placement& placement,
                                           const gfx::Texture& upright) const {
    const SideStyle& style = frame.world.styles.sides[seg.side];
    const PartStyle& part = style.*placement.part;
    const Spot scale{usable_scale(part.scale.x), usable_scale(part.scale.y)};
    const Spot offset = spot_of(side.offset) + spot_of(part.offset);
    // The kernels only step down a texture.
    const bool flipped = scale.y < 0;
    const gfx::Texture& texture = flipped ? frame.graphics.texture_upside_down(placement.texture) : upright;
    const double top = frame.eye.above(placement.height) * std::abs(scale.y) + (flipped ? -offset.y : offset.y) +
                       (placement.peg == Peg::Bottom ? texture.height : 0);
    return {.texture = &texture,
            .along = {static_cast<float>(wall.along.start * scale.x), static_cast<float>(wall.along.step * scale.x)},
            .left = reduced(distance_along(seg, frame.eye) * scale.x + offset.x, texture.width),
            .top = static_cast<float>(top),
            .scale_y = static_cast<float>(std::abs(scale.y)),
            .light = frame.light(part.light.applied_to(style.light.applied_to(front.light)) + fake_contrast(style))};
}

/// In levels of light.
int VisibleWall::fake_contrast(const SideStyle& style) const {
    using enum scene::FakeContrast;
    if (style.no_fake_contrast || frame.world.fake_contrast == None) return 0;
    if (!style.smooth_lighting && frame.world.fake_contrast != Smooth) return seg.contrast * Light::levels_a_step;
    const double northward = std::atan2(std::abs(seg.north), std::abs(seg.east)) / (std::numbers::pi / 2);
    return static_cast<int>(std::lround((2 * northward - 1) * Light::levels_a_step));
}

inline TextureMapping VisibleWall::solid_mapping(const WallProjection& wall, Placement placement) const {
    placement.texture = frame.materials.shown(placement.texture);
    TextureMapping solid = mapping(wall, placement, frame.materials.texture(placement.texture));
    solid.top = reduced(solid.top, solid.texture->period);
    return solid;
}

TextureMapping VisibleWall::upper(const WallProjection& wall) const {
    Placement placement{side.upper, &SideStyle::upper, Peg::Top, top()};
    if (!two_sided) {
        placement = seg.lower_unpegged ? Placement{side.middle, &SideStyle::middle, Peg::Bottom, front.floor.height}
                                       : Placement{side.middle, &SideStyle::middle, Peg::Top, top()};
    } else if (!seg.upper_unpegged) {
        placement = {side.upper, &SideStyle::upper, Peg::Bottom, back.ceiling.height};
    }
    return solid_mapping(wall, placement);
}

TextureMapping VisibleWall::lower(const WallProjection& wall) const {
    return solid_mapping(wall,
                         {side.lower, &SideStyle::lower, Peg::Top, seg.lower_unpegged ? top() : back.floor.height});
}

/// It goes by the true heights, whatever water hides them. A polyobject's goes by the sectors that it was drawn in.
MaskedTexture VisibleWall::masked(const WallProjection& wall) const {
    const map::Line& line = frame.map.lines[seg.line];
    const scene::Sector& near = frame.world.sectors[seg.of_polyobject ? line.front : sector];
    const scene::Sector& far = frame.world.sectors[seg.of_polyobject ? line.back : seg.back];
    const Fixed floor = std::max(near.floor.height, far.floor.height);
    const Fixed ceiling = std::min(near.ceiling.height, far.ceiling.height);
    const TextureId shown = frame.world.middle_textures_stand_still ? side.middle : frame.materials.shown(side.middle);
    const Placement placement = seg.lower_unpegged ? Placement{shown, &SideStyle::middle, Peg::Bottom, floor}
                                                   : Placement{shown, &SideStyle::middle, Peg::Top, ceiling};
    const gfx::Texture& texture = frame.materials.masked_texture(shown);
    MaskedTexture masked{.mapping = mapping(wall, placement, texture),
                         .tint = frame.sectors.tint(sector),
                         .translucency = translucency()};
    masked.top = masked.mapping.top / masked.mapping.scale_y;
    masked.bottom = (masked.mapping.top - static_cast<float>(texture.height)) / masked.mapping.scale_y;

    const SideStyle& style = frame.world.styles.sides[seg.side];
    masked.wraps = style.wraps_middle;
    if (style.wraps_middle || style.clips_middle) {
        const auto highest = static_cast<float>(frame.eye.above(ceiling));
        const auto lowest = static_cast<float>(frame.eye.above(floor));
        masked.top = masked.wraps ? highest : std::min(masked.top, highest);
        masked.bottom = masked.wraps ? lowest : std::max(masked.bottom, lowest);
    }
    if (frame.world.styles.lines[seg.line].percent == 0) masked.bottom = masked.top;
    return masked;
}

const gfx::Translucency* VisibleWall::translucency() const {
    if (!frame.view.translucency) return nullptr;
    if (const Opacity opacity = frame.world.styles.lines[seg.line]; !opacity.is_opaque())
        return &frame.graphics.translucency(opacity);
    const LineId line = frame.world.lines[seg.line].translucency_line;
    if (line == LineId::None) return nullptr;
    return &frame.graphics.translucency(
        frame.map.sides[frame.map.lines[line].front_side].tables[map::SidePart::Middle]);
}

}  // namespace gehenna::render
