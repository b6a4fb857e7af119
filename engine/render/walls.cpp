#include "render/walls.hpp"

#include <limits>

namespace gehenna::render {
namespace {

Face face_of(const Strip& strip, const Wall& wall) {
    const Lens& lens = strip.frame.lens;
    const Sighted direction = strip.frame.eye.turn(wall.east, wall.north);
    const double closeness = 1 / std::max(clearance(wall, strip.frame.eye), 1e-6);
    const double slope = lens.slope(strip.left);
    const double slope_step = 1 / lens.focal_x;
    const auto gradient = [&](double straight_ahead, double per_slope) {
        return Gradient{static_cast<float>(straight_ahead + per_slope * slope),
                        static_cast<float>(per_slope * slope_step)};
    };
    return {.nearness = gradient(direction.right * closeness, -direction.ahead * closeness),
            .along = gradient(direction.ahead, direction.right),
            .horizon = static_cast<float>(lens.centre_y),
            .focal_y = static_cast<float>(lens.focal_y),
            .aims = &lens.aims[strip.index * strip_width]};
}

/// `value` less whole periods, which keeps its fraction safe in a float.
float reduced(double value, int period) {
    return static_cast<float>(value - static_cast<int>(value / period) * period);
}

/// Which edge of a texture lies at a given height.
enum class Peg : std::uint8_t { Top, Bottom };

}  // namespace

/// A wall in view, between the rooms on its two sides.
struct Walls::Sighting {
    const Frame& frame;
    const Wall& wall;
    SectorId sector;
    const Room& front;
    Columns columns;

    const scene::Side& side = frame.world.sides[wall.side];
    bool two_sided = wall.back != SectorId::None;
    Room back = two_sided ? frame.rooms.room(wall.back, true) : front;

    bool has_curtain() const { return two_sided && side.middle != TextureId::None; }
    bool is_invisible() const {
        return two_sided && !has_curtain() && front.floor == back.floor && front.ceiling == back.ceiling &&
               front.light == back.light;
    }
    bool under_one_sky() const {
        return two_sided && front.ceiling.flat == frame.sky_flat && back.ceiling.flat == frame.sky_flat;
    }
    /// Between two skies there is no upper wall, and the sky comes down to the farther ceiling.
    Fixed top() const { return under_one_sky() ? back.ceiling.height : front.ceiling.height; }
    bool has_upper() const { return back.ceiling.height < top() && side.upper != TextureId::None; }
    bool has_lower() const { return back.floor.height > front.floor.height && side.lower != TextureId::None; }
    bool is_solid() const {
        return !two_sided || back.ceiling.height <= front.floor.height || back.floor.height >= front.ceiling.height;
    }

    Hanging hanging(TextureId id, Peg peg, Fixed height) const {
        const gfx::Texture& texture = frame.materials.texture(id);
        const Eye& eye = frame.eye;
        const double along = (eye.position.x.to_double() - wall.origin.x.to_double()) * wall.east +
                             (eye.position.y.to_double() - wall.origin.y.to_double()) * wall.north;
        const double top = eye.above(height) + side.offset.y.to_double() + (peg == Peg::Bottom ? texture.height : 0);
        return {&texture, reduced(along + side.offset.x.to_double(), texture.width), static_cast<float>(top),
                frame.light(front.light, wall.contrast)};
    }
    /// A one-sided wall counts as all upper.
    Hanging upper() const {
        if (two_sided) {
            return wall.upper_unpegged ? hanging(side.upper, Peg::Top, top())
                                       : hanging(side.upper, Peg::Bottom, back.ceiling.height);
        }
        return wall.lower_unpegged ? hanging(side.middle, Peg::Bottom, front.floor.height)
                                   : hanging(side.middle, Peg::Top, top());
    }
    Hanging lower() const { return hanging(side.lower, Peg::Top, wall.lower_unpegged ? top() : back.floor.height); }
    /// It hangs from the true heights, whatever water hides them.
    Hanging curtain() const {
        const scene::Sector& near = frame.world.sectors[sector];
        const scene::Sector& far = frame.world.sectors[wall.back];
        return wall.lower_unpegged ? hanging(side.middle, Peg::Bottom, std::max(near.floor.height, far.floor.height))
                                   : hanging(side.middle, Peg::Top, std::min(near.ceiling.height, far.ceiling.height));
    }
    const gfx::Translucency* translucency() const {
        const LineId line = frame.world.lines[wall.line].translucency_line;
        if (line == LineId::None || !frame.view.translucency) return nullptr;
        return &frame.graphics.translucency(
            frame.map.sides[frame.map.lines[line].front_side].tables[map::SidePart::Middle]);
    }
};

Walls::Walls() {
    occluders_.reserve(512);
    curtains_.reserve(128);
    new_cut();
}

void Walls::draw(const Strip& strip, Planes& planes, std::vector<LineId>& lines_seen) {
    const Frame& frame = strip.frame;
    open_ = strip.columns;
    opening_ = strip.whole_opening();
    depth_limit_ = 0;
    occluders_.clear();
    curtains_.clear();
    cuts_used_ = 0;

    const auto draw_subsector = [&](SubsectorId id) {
        const map::Subsector& subsector = frame.map.bsp.subsectors[id];
        const Table<SegId, ColumnRange>& ranges = walker_.walls_of(id);
        const Room front = frame.rooms.room(subsector.sector);
        for (const SegId seg : subsector.segs) {
            const Columns columns = strip.columns_in(ranges[seg]) & open_;
            if (columns == 0) continue;
            const Sighting sighting{frame, frame.layout.walls[seg], subsector.sector, front, columns};
            if (sighting.is_invisible()) continue;
            lines_seen.push_back(sighting.wall.line);
            draw_wall(strip, sighting, planes);
        }
    };
    walker_.look(frame.map.bsp, frame.layout, frame.eye, frame.lens, frame.number);
    walker_.walk([&](ColumnRange range) { return (strip.columns_in(range) & open_) != 0; }, draw_subsector);
    if (open_ != 0) depth_limit_ = std::numeric_limits<float>::max();
}

void Walls::draw_wall(const Strip& strip, const Sighting& sighting, Planes& planes) {
    constexpr float out_of_sight = 1e12F;
    const Frame& frame = strip.frame;
    const Room& front = sighting.front;
    const Room& back = sighting.back;
    const bool solid = sighting.is_solid();
    const auto above = [&](Fixed height) { return static_cast<float>(frame.eye.above(height)); };

    // A plane that goes on beyond the wall is left for a later wall to end. So is the place of a missing texture,
    // which maps rely on to make planes float.
    const bool ends_all = solid || front.has_water || front.light != back.light;
    Surface ceiling = front.ceiling;
    ceiling.height = sighting.top();
    const bool ends_ceiling = front.ceiling_shows && (ends_all || ceiling != back.ceiling);
    const bool ends_floor = front.floor_shows && (ends_all || front.floor != back.floor);
    const bool upper = sighting.two_sided ? sighting.has_upper() : sighting.side.middle != TextureId::None;
    const bool lower = sighting.has_lower();
    const float top = ends_ceiling || upper ? above(ceiling.height) : out_of_sight;
    const float bottom = ends_floor || lower || solid ? above(front.floor.height) : -out_of_sight;
    const float gap_top = !upper ? top : sighting.two_sided ? above(back.ceiling.height) : bottom;
    const float gap_bottom = lower ? above(back.floor.height) : bottom;

    const Face face = face_of(strip, sighting.wall);
    Cut& cut = new_cut();
    frame.kernels.cut(face, {top, gap_top, gap_bottom, bottom}, sighting.columns, opening_, cut);

    const auto draw_part = [&](Part part, Hanging hanging) {
        Runs runs;
        hanging.top = reduced(hanging.top, hanging.texture->period);
        frame.kernels.hang(face, hanging, cut.band(part), runs);
        frame.kernels.draw_solid(strip.target, cut.band(part), runs, *hanging.texture);
    };
    if (cut.columns[UpperPart] != 0) draw_part(UpperPart, sighting.upper());
    if (cut.columns[LowerPart] != 0) draw_part(LowerPart, sighting.lower());
    if (ends_ceiling) planes.add(strip, front.ceiling, cut.band(CeilingPart));
    if (ends_floor) planes.add(strip, front.floor, cut.band(FloorPart));

    const Columns shut = solid ? sighting.columns : sighting.columns & ~cut.columns[GapPart];
    open_ &= ~shut;
    note_occluder(strip, sighting, cut, shut);
}

void Walls::note_occluder(const Strip& strip, const Sighting& sighting, const Cut& cut, Columns shut) {
    const Eye& eye = strip.frame.eye;
    const Room& front = sighting.front;
    const Room& back = sighting.back;
    const bool curtain = sighting.has_curtain() && cut.columns[GapPart] != 0;
    const Fixed sill = front.floor.height > back.floor.height ? front.floor.height
                       : back.floor.height > eye.z || curtain ? Fixed::max()
                                                              : Fixed::min();
    const Fixed lintel = front.ceiling.height < back.ceiling.height ? front.ceiling.height
                         : back.ceiling.height < eye.z || curtain   ? Fixed::min()
                                                                    : Fixed::max();
    if (shut == 0 && sill == Fixed::min() && lintel == Fixed::max() && !curtain) return;

    const auto from = static_cast<float>(eye.sight(sighting.wall.from).ahead);
    const auto to = static_cast<float>(eye.sight(sighting.wall.to).ahead);
    const Occluder occluder{cut.columns[GapPart], shut, std::min(from, to), std::max(from, to), sill, lintel,
                            &sighting.wall,       &cut};
    occluders_.push_back(occluder);
    if (shut != 0) depth_limit_ = std::max(depth_limit_, occluder.far);
    if (curtain)
        curtains_.push_back({occluder, face_of(strip, sighting.wall), sighting.curtain(), sighting.translucency()});
}

Cut& Walls::new_cut() {
    constexpr std::size_t page_size = std::tuple_size_v<CutPage>;
    const std::size_t index = cuts_used_++;
    if (index / page_size == cuts_.size()) cuts_.push_back(std::make_unique<CutPage>());
    return (*cuts_[index / page_size])[index % page_size];
}

}  // namespace gehenna::render
