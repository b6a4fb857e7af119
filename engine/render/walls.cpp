#include "render/walls.hpp"

#include <limits>
#include <optional>

namespace gehenna::render {

Walls::Walls() {
    drawsegs_.reserve(512);
    masked_.reserve(128);
    new_cut();
}

void Walls::draw(const Strip& strip, Planes& planes, std::vector<LineId>& lines_seen) {
    const Frame& frame = strip.frame;
    open_ = strip.columns;
    opening_ = strip.whole_opening();
    depth_limit_ = 0;
    drawsegs_.clear();
    masked_.clear();
    cuts_used_ = 0;

    const auto draw_subsector = [&](SubsectorId id) {
        const map::Subsector& subsector = frame.map.bsp.subsectors[id];
        const Table<SegId, ColumnRange>& ranges = walker_.columns_of_segs(id);
        std::optional<DrawnSector> front;  // Often none of its segs shows in the strip.
        const auto draw_seg = [&](const RenderSeg& seg, Columns columns) {
            if (!front) front = frame.sectors.at(subsector.sector);
            const VisibleWall wall{frame, seg, subsector.sector, *front, columns};
            if (wall.is_invisible()) return;
            lines_seen.push_back(seg.line);
            draw_wall(strip, wall, planes);
        };
        if (!frame.polyobject_segs.empty()) [[unlikely]] {
            for (const PolyobjectSegs::Piece& piece : frame.polyobject_segs.in(id)) {
                if (const Columns columns = strip.columns_in(piece.columns) & open_) draw_seg(piece.seg, columns);
            }
        }
        for (const SegId seg : subsector.segs) {
            if (const Columns columns = strip.columns_in(ranges[seg]) & open_)
                draw_seg(frame.render_bsp.segs[seg], columns);
        }
    };
    walker_.look(frame.map.bsp, frame.render_bsp, frame.eye, frame.projection, frame.number);
    walker_.walk([&](ColumnRange range) { return (strip.columns_in(range) & open_) != 0; }, draw_subsector);
    if (open_ != 0) depth_limit_ = std::numeric_limits<float>::max();
}

void Walls::draw_wall(const Strip& strip, const VisibleWall& wall, Planes& planes) {
    constexpr float out_of_sight = 1e12F;
    const Frame& frame = strip.frame;
    const DrawnSector& front = wall.front;
    const DrawnSector& back = wall.back;
    const bool solid = wall.is_solid();
    const auto above = [&](Fixed height) { return static_cast<float>(frame.eye.above(height)); };

    // A plane that goes on beyond the wall is left for a later wall to end. So is the place of a missing texture,
    // which maps rely on to make planes float.
    const bool ends_all = solid || front.has_water || front.light != back.light;
    Surface ceiling = front.ceiling;
    ceiling.height = wall.top();
    const bool ends_ceiling = front.ceiling_shows && (ends_all || !ceiling.continues(back.ceiling));
    const bool ends_floor = front.floor_shows && (ends_all || !front.floor.continues(back.floor));
    const bool upper = wall.two_sided ? wall.has_upper() : wall.side.middle != TextureId::None;
    const bool lower = wall.has_lower();
    const float top = ends_ceiling || upper ? above(ceiling.height) : out_of_sight;
    const float bottom = ends_floor || lower || solid ? above(front.floor.height) : -out_of_sight;
    const float gap_top = !upper ? top : wall.two_sided ? above(back.ceiling.height) : bottom;
    const float gap_bottom = lower ? above(back.floor.height) : bottom;

    const WallProjection projection = project_wall(strip, wall.seg);
    Cut& cut = new_cut();
    frame.kernels.cut(projection, {top, gap_top, gap_bottom, bottom}, wall.columns, opening_, cut);

    const auto draw_part = [&](Part part, const TextureMapping& mapping) {
        Runs runs;
        frame.kernels.map_texture(projection, mapping, cut.band(part), runs);
        frame.kernels.draw_solid(strip.tinted(frame.sectors.tint(wall.sector)), cut.band(part), runs, *mapping.texture);
    };
    if (cut.columns[UpperPart] != 0) draw_part(UpperPart, wall.upper(projection));
    if (cut.columns[LowerPart] != 0) draw_part(LowerPart, wall.lower(projection));
    if (ends_ceiling) planes.add(strip, front.ceiling, wall.sector, cut.band(CeilingPart));
    if (ends_floor) planes.add(strip, front.floor, wall.sector, cut.band(FloorPart));

    const Columns shut = solid ? wall.columns : wall.columns & ~cut.columns[GapPart];
    open_ &= ~shut;
    note_drawseg(wall, projection, cut, shut);
}

void Walls::note_drawseg(const VisibleWall& wall, const WallProjection& projection, const Cut& cut, Columns shut) {
    const Eye& eye = wall.frame.eye;
    const DrawnSector& front = wall.front;
    const DrawnSector& back = wall.back;
    const bool masked = wall.is_masked() && cut.columns[GapPart] != 0;
    const Fixed clips_below = front.floor.height > back.floor.height ? front.floor.height
                              : back.floor.height > eye.z || masked  ? Fixed::max()
                                                                     : Fixed::min();
    const Fixed clips_above = front.ceiling.height < back.ceiling.height ? front.ceiling.height
                              : back.ceiling.height < eye.z || masked    ? Fixed::min()
                                                                         : Fixed::max();
    if (shut == 0 && clips_below == Fixed::min() && clips_above == Fixed::max() && !masked) return;

    const auto from = static_cast<float>(eye.to_view(wall.seg.from).ahead);
    const auto to = static_cast<float>(eye.to_view(wall.seg.to).ahead);
    const DrawSeg drawseg{cut.columns[GapPart], shut,        std::min(from, to), std::max(from, to),
                          clips_below,          clips_above, &wall.seg,          &cut};
    drawsegs_.push_back(drawseg);
    if (shut != 0) depth_limit_ = std::max(depth_limit_, drawseg.far);
    if (masked) masked_.push_back({drawseg, projection, wall.masked(projection)});
}

Cut& Walls::new_cut() {
    constexpr std::size_t page_size = std::tuple_size_v<CutPage>;
    const std::size_t index = cuts_used_++;
    if (index / page_size == cuts_.size()) cuts_.push_back(std::make_unique<CutPage>());
    return (*cuts_[index / page_size])[index % page_size];
}

}  // namespace gehenna::render
