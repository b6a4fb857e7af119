#include "game/state.hpp"
#include "map/document.hpp"
#include "parts.hpp"

namespace gehenna::v1 {
namespace {

Point public_point(Vec2 point) {
    return {point.x.to_double(), point.y.to_double()};
}

}  // namespace

Vec2 engine_point(double x, double y) {
    const std::optional<Vec2> point = map::to_position(x, y);
    if (!point) throw Error("a position must be within 32767 units of the origin");
    return *point;
}

std::vector<Sector> Game::sectors() const {
    std::vector<Sector> sectors;
    for (const scene::Sector& sector : parts_->game.state().level.sectors) {
        sectors.push_back({sector.floor.height.to_double(), sector.ceiling.height.to_double(), sector.light});
    }
    return sectors;
}

std::vector<SectorShape> Game::sector_shapes() const {
    std::vector<SectorShape> shapes;
    for (const map::Sector& sector : parts_->game.map()->sectors) {
        SectorShape shape{.south_west = public_point({sector.box.left, sector.box.bottom}),
                          .north_east = public_point({sector.box.right, sector.box.top}),
                          .special = sector.special,
                          .tag = sector.tag};
        for (const LineId line : sector.lines) shape.lines.push_back(index_of(line));
        shapes.push_back(std::move(shape));
    }
    return shapes;
}

std::vector<Line> Game::lines() const {
    using enum map::LineFlag;
    const sim::Level& level = parts_->game.state().level;
    std::vector<Line> lines;
    for (const LineId id : level.lines.ids()) {
        const map::Line& line = level.line(id);
        const defs::LineFlags flags = level.line_flags(id);
        const bool is_wall = line.back == SectorId::None || flags.has({Blocking, BlocksEverything});
        lines.push_back({.from = public_point(line.ray.from),
                         .to = public_point(line.ray.to()),
                         .front = index_of(line.front),
                         .back = index_of(line.back),
                         .special = level.lines[id].special,
                         .tag = line.tag,
                         .blocks_players = is_wall || flags.has(BlocksPlayers),
                         .blocks_monsters = is_wall || flags.has(BlocksMonsters)});
    }
    return lines;
}

int Game::sector_at(Point point) const {
    return index_of(parts_->game.map()->sector_at(engine_point(point.x, point.y)));
}

}  // namespace gehenna::v1
