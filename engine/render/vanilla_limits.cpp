#include "render/vanilla_limits.hpp"

#include <bitset>
#include <cmath>
#include <map>
#include <tuple>

#include "render/sprites.hpp"
#include "render/walk.hpp"

namespace gehenna::render {
namespace {

constexpr int classic_width = 320;
constexpr int classic_view_height = 168;

/// The columns that a plane has taken. It holds one run of rows in each; a second run there takes another plane.
using Visplane = std::bitset<classic_width>;

/// Follows DOS Doom's way through a view, drawing nothing and counting what it would store.
class LoadCounter {
public:
    LoadCounter(const gfx::Graphics& graphics, const map::Map& map, const scene::World& world,
                const scene::Camera& camera)
        : graphics_(graphics), map_(map), world_(world), eye_(camera.position, camera.z, camera.angle) {
        projection_.focus({0, 0, classic_width, 200}, {.area = {0, 0, classic_width, classic_view_height}});
        bottom_.fill(classic_view_height);
        sectors_met_.resize(map.sectors.size());
    }

    VanillaLoad take() {
        visit(map_.bsp.root);
        load_.visplanes = static_cast<int>(planes_.size());
        for (const scene::Actor& actor : world_.actors) load_.sprites += takes_a_sprite(actor);
        return load_;
    }

private:
    static constexpr int no_plane = -1;

    /// The sector of the subsector in hand, and the planes that its walls are adding to.
    struct Front {
        const scene::Sector& sector;
        int floor, ceiling;
    };

    /// The nearer child is entered unseen, and the farther by its stored box: planes are claimed on entry, so it
    /// matters.
    void visit(map::Branch branch) {
        if (branch.is_subsector()) return visit(map_.bsp.subsectors[branch.subsector()]);
        const map::Node& node = map_.bsp.nodes[branch.node()];
        const bool near = behind_partition(eye_.position, node.partition);
        visit(node.children[near]);
        const std::optional<Diagonal> corners = silhouette(map_.bsp.bounds[branch.node()][!near], eye_.position);
        if (!corners || !open_run(columns_between(corners->left, corners->right)).empty()) visit(node.children[!near]);
    }

    void visit(const map::Subsector& subsector) {
        sectors_met_[index_of(subsector.sector)] = true;
        const scene::Sector& sector = world_.sectors[subsector.sector];
        Front front{sector, sector.floor.height < eye_.z ? find_plane(sector.floor, sector.light) : no_plane,
                    sector.ceiling.height > eye_.z || is_sky(sector.ceiling) ? find_plane(sector.ceiling, sector.light)
                                                                             : no_plane};
        for (const SegId id : subsector.segs) {
            const map::Seg& seg = map_.bsp.segs[id];
            const ColumnRange all = columns_between(seg.from, seg.to);
            for (ColumnRange run = open_run(all); !run.empty(); run = open_run({run.end, all.end}))
                store(seg, run, front);
        }
    }

    /// By DOS Doom's tables of angles, since a column more or less can cost a plane. None for a line that faces away.
    ColumnRange columns_between(Vec2 from, Vec2 to) const {
        const auto column_at = [](std::int64_t bearing) {
            constexpr std::int64_t edge = (45_degrees + Angle::from_step(1)).raw;
            const Fixed slope = tangent_table[(Angle::wrap(std::clamp(bearing, -edge, edge)) + 90_degrees).step()];
            const Fixed focal = 160_units / tangent_table[(135_degrees).step()];
            return std::clamp(classic_width / 2 - (slope * focal).to_int(), 0, classic_width);
        };
        const Angle left = angle_of(from - eye_.position);
        const Angle width = left - angle_of(to - eye_.position);
        if (width >= 180_degrees) return {};
        const std::int64_t middle = (left - width / 2 - eye_.angle).to_signed();
        return {column_at(middle + width.raw / 2), column_at(middle - (width - width / 2).raw)};
    }

    /// The first columns of `range` that no solid wall has closed.
    ColumnRange open_run(ColumnRange range) const {
        while (range.first < range.end && closed_[range.first]) ++range.first;
        int end = range.first;
        while (end < range.end && !closed_[end]) ++end;
        return {range.first, end};
    }

    bool is_sky(const scene::Plane& plane) const { return plane.flat == graphics_.definitions().textures.sky_flat; }

    int find_plane(const scene::Plane& plane, int light) {
        const auto key =
            is_sky(plane) ? std::tuple(Fixed{}, plane.flat, 0) : std::tuple(plane.height, plane.flat, light);
        const int index = first_planes_.try_emplace(key, planes_.size()).first->second;
        if (index == std::ssize(planes_)) planes_.emplace_back();
        return index;
    }

    /// Makes room for `run` in a plane, or begins another like it.
    void extend(int& index, ColumnRange run) {
        for (int x = run.first; x < run.end; ++x) {
            if (!planes_[index][x]) continue;
            index = static_cast<int>(planes_.size());
            planes_.emplace_back();
            return;
        }
    }

    void store(const map::Seg& seg, ColumnRange run, Front& front) {
        const scene::Sector& near = front.sector;
        const bool two_sided = seg.back != SectorId::None;
        const scene::Sector& far = two_sided ? world_.sectors[seg.back] : near;
        const scene::Side& side = world_.sides[seg.side];
        const bool solid =
            !two_sided || far.ceiling.height <= near.floor.height || far.floor.height >= near.ceiling.height;
        const Fixed top = is_sky(near.ceiling) && is_sky(far.ceiling) ? far.ceiling.height : near.ceiling.height;
        const bool lit_alike = !solid && near.light == far.light;
        const bool same_floor = lit_alike && near.floor.height == far.floor.height && near.floor.flat == far.floor.flat;
        const bool same_ceiling = lit_alike && top == far.ceiling.height && near.ceiling.flat == far.ceiling.flat;
        if (same_floor && same_ceiling && near.ceiling.height == far.ceiling.height && side.middle == TextureId::None)
            return;

        ++load_.drawsegs;
        if (two_sided) load_.openings += clip_lists(near, far, side.middle != TextureId::None) * (run.end - run.first);
        const bool ends_ceiling = !same_ceiling && front.ceiling != no_plane;
        const bool ends_floor = !same_floor && front.floor != no_plane;
        if (ends_ceiling) extend(front.ceiling, run);
        if (ends_floor) extend(front.floor, run);

        const bool upper = far.ceiling.height < top && side.upper != TextureId::None;
        const bool lower = far.floor.height > near.floor.height && side.lower != TextureId::None;
        const ViewPoint from = eye_.to_view(seg.from), to = eye_.to_view(seg.to);
        for (int x = run.first; x < run.end; ++x) {
            const double nearness = (to.right - from.right - projection_.slope(x) * (to.ahead - from.ahead)) /
                                    std::max(from.ahead * to.right - from.right * to.ahead, 1e-6);
            const auto row = [&](Fixed height) {
                const double y = projection_.horizon - eye_.above(height) * projection_.focal_y * nearness;
                return static_cast<int>(std::ceil(std::clamp<double>(y, top_[x], bottom_[x])));
            };
            if (ends_ceiling && row(top) > top_[x]) planes_[front.ceiling][x] = true;
            if (ends_floor && row(near.floor.height) < bottom_[x]) planes_[front.floor][x] = true;
            if (upper || ends_ceiling) top_[x] = row(upper ? far.ceiling.height : top);
            if (lower || ends_floor) bottom_[x] = row(lower ? far.floor.height : near.floor.height);
            closed_[x] = solid;
        }
    }

    /// How many openings each column of a two-sided wall takes: one for each edge that may hide sprites, unless it
    /// hides them wholly, and one for a see-through texture.
    int clip_lists(const scene::Sector& near, const scene::Sector& far, bool masked) const {
        const bool sill = masked || near.floor.height > far.floor.height || far.floor.height > eye_.z;
        const bool lintel = masked || near.ceiling.height < far.ceiling.height || far.ceiling.height < eye_.z;
        return masked + (sill && far.ceiling.height > near.floor.height) +
               (lintel && far.floor.height < near.ceiling.height);
    }

    /// Any actor in a sector that was entered does, if it is within the view's sides: hidden or not.
    bool takes_a_sprite(const scene::Actor& actor) const {
        if (!world_.sectors.has(actor.sector) || !sectors_met_[index_of(actor.sector)]) return false;
        const ViewPoint at = eye_.to_view(actor.position);
        if (actor.look.has(scene::Look::Hidden) || at.ahead < min_sprite_depth || std::abs(at.right) > 4 * at.ahead)
            return false;
        const gfx::Picture* const picture = view_of(actor, eye_, graphics_).picture;
        if (picture == nullptr) return false;
        const double scale = projection_.focal_x / at.ahead;
        const double left = projection_.centre_x + (at.right - picture->left) * scale;
        return left < classic_width + 1 && left + picture->width * scale >= 1;
    }

    const gfx::Graphics& graphics_;
    const map::Map& map_;
    const scene::World& world_;
    Eye eye_;
    Projection projection_;

    std::bitset<classic_width> closed_;
    std::array<int, classic_width> top_{}, bottom_{};
    std::vector<Visplane> planes_;
    /// Planes are one if alike in height, flat and light, and all sky is one.
    std::map<std::tuple<Fixed, FlatId, int>, int> first_planes_;
    std::vector<bool> sectors_met_;
    VanillaLoad load_;
};

}  // namespace

VanillaLoad measure_vanilla_load(const gfx::Graphics& graphics, const map::Map& map, const scene::World& world,
                                 const scene::Camera& camera) {
    return LoadCounter(graphics, map, world, camera).take();
}

}  // namespace gehenna::render
