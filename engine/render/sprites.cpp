#include "render/sprites.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gehenna::render {
namespace {

/// Rounds down, for values that may be far off the canvas.
int floor_of(double value) {
    constexpr int bound = 1 << 29;
    return static_cast<int>(std::clamp<double>(value, -bound, bound) + bound) - bound;
}

int ceiling_of(double value) {
    return -floor_of(-value);
}

/// Places a picture with its corner at (`x`, `y`), at so many pixels to a texel. Returns whether any of it shows.
bool place(Sprite& sprite, gfx::SpriteView view, double x, double y, double scale_x, double scale_y, gfx::Rect area) {
    const gfx::Picture& picture = *view.picture;
    const int left = floor_of(x);
    sprite.columns = {std::max(left, area.x), std::min(floor_of(x + picture.width * scale_x), area.right())};
    if (sprite.columns.empty()) return false;
    Billboard& billboard = sprite.billboard;
    billboard.top = std::max(ceiling_of(y), area.y);
    billboard.bottom = std::min(ceiling_of(y + picture.height * scale_y), area.bottom());
    if (billboard.top >= billboard.bottom) return false;

    const auto step_for = [](double scale) { return static_cast<std::int64_t>(one_texel / scale); };
    billboard.picture = &picture;
    billboard.step = step_for(scale_y);
    billboard.start = static_cast<std::int64_t>(std::max(billboard.top - y, 0.0) * billboard.step);
    billboard.left = left;
    billboard.start_x = view.flipped ? picture.width * one_texel - 1 : 0;
    billboard.step_x = view.flipped ? -step_for(scale_x) : step_for(scale_x);
    // Rounding may carry the last row or column just past the picture.
    billboard.bottom -= billboard.position(billboard.bottom - 1) >= picture.height * one_texel;
    sprite.columns.end -=
        static_cast<unsigned>(billboard.source(sprite.columns.end - 1)) >= static_cast<unsigned>(picture.width);
    return !sprite.columns.empty() && billboard.top < billboard.bottom;
}

/// Cuts a sprite at the water of its sector, keeping the side that the eye is on. Returns whether any is left.
bool cut_at_water(Sprite& sprite, const scene::Sector& water, const Frame& frame) {
    using Zone = DrawnSectors::Zone;
    const Zone zone = frame.sectors.zone();
    const Fixed low = water.floor.height, high = water.ceiling.height;
    if (zone == Zone::Below ? sprite.foot >= low : sprite.head < low) return false;
    if (zone == Zone::Above ? sprite.head < high && frame.eye.z >= high : sprite.foot >= high) return false;

    Billboard& billboard = sprite.billboard;
    const auto cut = [&](Fixed height, bool keep_upper) {
        const int row =
            ceiling_of(frame.projection.horizon - frame.eye.above(height) * frame.projection.focal_y / sprite.depth);
        if (keep_upper) {
            billboard.bottom = std::min(billboard.bottom, row);
        } else if (row > billboard.top) {
            billboard.start = billboard.position(std::min(row, billboard.bottom));
            billboard.top = row;
        }
    };
    if (low > sprite.foot) {
        const bool seen_from_above = low <= frame.eye.z || zone == Zone::Between || zone == Zone::Above;
        if (seen_from_above || zone == Zone::Below) cut(low, seen_from_above);
    }
    if (high < sprite.head) cut(high, zone == Zone::Above);
    return billboard.top < billboard.bottom;
}

int mean_plane_light(const Frame& frame, SectorId sector) {
    const DrawnSector drawn = frame.sectors.at(sector);
    return std::midpoint(drawn.floor.light, drawn.ceiling.light);
}

inline const Pixel* colours_for(const Frame& frame, scene::Pose pose, SectorId sector, int light, float depth) {
    const gfx::Colormap& colormap = frame.tinted(frame.sectors.tint(sector, &scene::Sector::floor));
    return colormap.rows[(pose.bright ? frame.full_light() : frame.light(light)).upright_row(depth)].data();
}

/// Its frame's table comes first, then its own opacity, then Boom's flag. Null if it is solid.
const gfx::Translucency* translucency_of(const scene::Actor& actor, const Frame& frame) {
    if (const gfx::Translucency* own = frame.sprite_colours.tranmap(actor.pose)) return own;
    if (!actor.opacity.is_opaque()) return &frame.graphics.translucency(actor.opacity);
    return actor.look.has(scene::Look::Translucent) ? &frame.graphics.translucency() : nullptr;
}

/// For a frame that has them. Doom's eight are found sooner without an angle.
gfx::SpriteView view_among_sixteen(const scene::Actor& actor, const Frame& frame) {
    constexpr Angle sixteenth = 45_degrees / 2;
    const Angle around = angle_of(actor.position - frame.eye.position) - actor.angle + 180_degrees + sixteenth / 2;
    return frame.graphics.sprite(actor.pose.sprite, actor.pose.frame, static_cast<int>(around.raw / sixteenth.raw));
}

bool place_actor(Sprite& sprite, const scene::Actor& actor, const Frame& frame) {
    const Projection& projection = frame.projection;
    const ViewPoint at = frame.eye.to_view(actor.position);
    if (at.ahead < min_sprite_depth || actor.look.has(scene::Look::Hidden) || actor.number == frame.camera.actor ||
        actor.opacity.percent == 0)
        return false;
    // Spares looking up the pictures of those well to the side.
    constexpr double widest_reach = 1024;
    if ((std::abs(at.right) - widest_reach) * projection.focal_x > at.ahead * projection.area.width / 2) return false;

    gfx::SpriteView view = view_of(actor, frame.eye, frame.graphics);
    if (view.picture == nullptr) return false;
    if (view.has_odd_rotations) [[unlikely]]
        view = view_among_sixteen(actor, frame);
    const double scale_x = projection.focal_x / at.ahead;
    const double scale_y = projection.focal_y / at.ahead;
    const double x = projection.centre_x + (at.right - view.picture->left) * scale_x;
    const double y = projection.horizon - (frame.eye.above(actor.z) + view.picture->top) * scale_y;
    if (!place(sprite, view, x, y, scale_x, scale_y, projection.area)) return false;

    const SectorId sector_id =
        frame.world.sectors.has(actor.sector) ? actor.sector : frame.map.sector_at(actor.position);
    const scene::Sector& sector = frame.world.sectors[sector_id];
    const int light = frame.world.things_lit_by_planes ? mean_plane_light(frame, sector_id) : sector.light;
    sprite.depth = static_cast<float>(at.ahead);
    sprite.position = actor.position;
    sprite.foot = actor.z;
    sprite.head = actor.z + Fixed::from_int(view.picture->top);
    sprite.billboard.colours = colours_for(frame, actor.pose, sector_id, light, sprite.depth);
    sprite.translation = frame.sprite_colours.translation(actor);
    sprite.translucency = frame.view.translucency ? translucency_of(actor, frame) : nullptr;
    sprite.last_placed = actor.last_placed;
    sprite.fuzzy = actor.look.has(scene::Look::Fuzzy);
    const scene::Sector* const water = frame.sectors.water_of(sector);
    return water == nullptr || cut_at_water(sprite, *water, frame);
}

bool place_weapon(Sprite& sprite, const scene::WeaponSprite& weapon, const Frame& frame) {
    if (!weapon.shown) return false;
    const gfx::SpriteView view = frame.graphics.sprite(weapon.pose.sprite, weapon.pose.frame);
    if (view.picture == nullptr) return false;
    const Projection& projection = frame.projection;
    const double x =
        projection.centre_x + (weapon.offset.x.to_double() - view.picture->left - 160) * projection.pixel_width;
    const double y = projection.weapon_centre_y +
                     (weapon.offset.y.to_double() - view.picture->top - 100.5) * projection.pixel_height;
    const SectorId sector = frame.sectors.eye_sector();
    sprite.billboard.colours = colours_for(frame, weapon.pose, sector, mean_plane_light(frame, sector), 1);
    sprite.translation = nullptr;
    sprite.translucency = frame.view.translucency ? frame.sprite_colours.tranmap(weapon.pose) : nullptr;
    sprite.fuzzy = frame.camera.fuzzy_weapon;
    return place(sprite, view, x, y, projection.pixel_width, projection.pixel_height, projection.area);
}

}  // namespace

gfx::SpriteView view_of(const scene::Actor& actor, const Eye& eye, const gfx::Graphics& graphics) {
    // The line of sight, turned so that its octant is the rotation. A crowd would defeat any branches here.
    const Vec2 sight = actor.position - eye.position;
    const Vec2 turn = direction(180_degrees + 45_degrees / 2 - actor.angle);
    const std::int64_t x = std::int64_t{sight.x.raw} * turn.x.raw - std::int64_t{sight.y.raw} * turn.y.raw;
    const std::int64_t y = std::int64_t{sight.x.raw} * turn.y.raw + std::int64_t{sight.y.raw} * turn.x.raw;
    const bool odd_quadrant = (x < 0) != (y < 0);
    const int octant = 4 * (y < 0) + 2 * odd_quadrant + ((std::abs(y) > std::abs(x)) != odd_quadrant);
    return graphics.sprite(actor.pose.sprite, actor.pose.frame, 2 * octant);
}

int Sprites::begin(const Frame& frame) {
    // Room for them all, so that turning to face a crowd allocates nothing.
    const std::size_t count = frame.world.actors.size(), room = std::bit_ceil(count);
    if (sprites_.size() < room) {
        sprites_.resize(room);
        placed_.resize(room);
        order_.reserve(room);
        spare_.reserve(room);
        by_strip_.reserve(4 * room);
        batch_counts_.reserve(room / batch_size + 1);
        weapon_.reserve(frame.camera.weapon.size());
    }
    batch_counts_.assign(count / batch_size + 1, 0);
    return static_cast<int>(batch_counts_.size());
}

void Sprites::place_batch(const Frame& frame, int batch) {
    const std::vector<scene::Actor>& actors = frame.world.actors;
    const int first = batch * batch_size, end = std::min<int>(first + batch_size, actors.size());
    const auto strip_of = [&](int column) { return (column - frame.projection.area.x) / strip_width; };
    int next = first;
    for (int i = first; i < end; ++i) {
        // The sort is stable, and the oldest have mostly stood longest, so going backwards leaves `break_ties` little
        // to do.
        Sprite& sprite = sprites_[next];
        if (!place_actor(sprite, actors[actors.size() - 1 - i], frame)) continue;
        placed_[next] = {~static_cast<std::uint32_t>(sprite.depth * 128), next, strip_of(sprite.columns.first),
                         strip_of(sprite.columns.end - 1)};
        ++next;
    }
    batch_counts_[batch] = next - first;
}

void Sprites::arrange(const Frame& frame) {
    weapon_.clear();
    for (const scene::WeaponSprite& weapon : frame.camera.weapon) {
        if (Sprite sprite; place_weapon(sprite, weapon, frame)) weapon_.push_back(sprite);
    }
    order_.clear();
    for (std::size_t batch = 0; batch < batch_counts_.size(); ++batch) {
        const auto first = placed_.begin() + batch * batch_size;
        order_.insert(order_.end(), first, first + batch_counts_[batch]);
    }
    sort();
    break_ties();
    assign_to_strips(frame.projection);
}

}  // namespace gehenna::render
