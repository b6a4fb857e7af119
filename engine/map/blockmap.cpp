#include "map/blockmap.hpp"

#include <fmt/core.h>

#include <map>

#include "map/limits.hpp"

namespace gehenna::map {
namespace {

constexpr int cell_size = 128;
constexpr std::size_t header_words = 4;
constexpr std::size_t most_words = 0xFFFF;
constexpr int list_end = 0xFFFF;

/// Whole units from the blockmap's origin, x then y.
using GridPoint = std::array<int, 2>;

/// Visits the cells on both sides of each grid line that `from`-`to` crosses along `axis`.
template <class Visit>
void visit_crossings(GridPoint from, GridPoint to, int axis, Visit visit) {
    const int other = 1 - axis;
    const std::int64_t run = to[axis] - from[axis];
    const std::int64_t rise = to[other] - from[other];
    if (run == 0) return;
    // Boom takes a line that runs due east for a rising one, and so also lists it in the cells below a grid line.
    const bool rising = run * rise > 0 || (axis == 0 && rise == 0 && run > 0);
    const auto [low, high] = std::minmax(from[axis], to[axis]);
    const auto visit_cell = [&](int along, int across) { axis == 0 ? visit(along, across) : visit(across, along); };

    for (int along = (low + cell_size - 1) / cell_size; along * cell_size <= high; ++along) {
        const int met = from[other] + static_cast<int>(rise * (along * cell_size - from[axis]) / run);
        const int across = met / cell_size;
        const bool at_corner = met % cell_size == 0;
        visit_cell(along, across);
        if (at_corner && run * rise < 0 && met > std::min(from[other], to[other])) visit_cell(along, across - 1);
        if (along * cell_size > low) visit_cell(along - 1, at_corner && rising ? across - 1 : across);
    }
}

/// Visits each line, last first, once with each cell that it touches.
template <class Visit>
void visit_cells(const Map& map, const Blockmap& grid, Visit visit) {
    const auto on_grid = [&](Vec2 point) {
        return GridPoint{point.x.to_int() - grid.origin.x.to_int(), point.y.to_int() - grid.origin.y.to_int()};
    };
    std::vector<LineId> last_seen(grid.starts.size(), LineId::None);
    for (int index = map.lines.size() - 1; index >= 0; --index) {
        const LineId line{index};
        const auto touch = [&](int column, int row) {
            if (column < 0 || row < 0) return;
            const int cell = row * grid.columns + column;
            if (std::exchange(last_seen[cell], line) != line) visit(cell, line);
        };
        const GridPoint from = on_grid(map.lines[line].ray.from);
        const GridPoint to = on_grid(map.lines[line].ray.to());
        touch(from[0] / cell_size, from[1] / cell_size);
        touch(to[0] / cell_size, to[1] / cell_size);
        visit_crossings(from, to, 0, touch);
        visit_crossings(from, to, 1, touch);
    }
}

}  // namespace

std::optional<Blockmap> read_blockmap(ByteView bytes, int line_count, const Place& place, Diagnostics& diagnostics) {
    const std::size_t words = bytes.size() / 2;
    if (words < header_words || words > most_words) return std::nullopt;
    const auto damaged = [&](std::string what) {
        diagnostics.warn(place, std::move(what), "building a new blockmap");
        return std::nullopt;
    };

    ByteReader in(bytes);
    Blockmap blockmap{.origin = {Fixed::from_int(in.i16()), Fixed::from_int(in.i16())},
                      .columns = in.i16(),
                      .rows = in.i16(),
                      .stored = true};
    if (blockmap.columns <= 0 || blockmap.rows <= 0) return damaged("has no cells");
    const std::size_t cells = std::size_t{1} * blockmap.columns * blockmap.rows;
    if (header_words + cells > words) return damaged("is cut short");

    // Lists may share their tails, so one pass from the end settles which words begin a sound list.
    // The spare end is for Boom, which skips a list's first entry even if that ends it.
    blockmap.lists.resize(words + 1, LineId::None);
    std::vector<bool> sound(words + 1);
    for (std::size_t at = words - 1; at >= header_words; --at) {
        const int word = bytes[2 * at] | bytes[2 * at + 1] << 8;
        sound[at] = word == list_end || (word < line_count && sound[at + 1]);
        if (sound[at] && word != list_end) blockmap.lists[at] = LineId{word};
    }

    blockmap.starts.resize(cells);
    for (std::size_t cell = 0; cell < cells; ++cell) {
        const std::size_t start = blockmap.starts[cell] = in.u16();
        if (start >= words || !sound[start])
            return damaged(fmt::format("the list of cell {} is cut short or names an absent line", cell));
    }
    return blockmap;
}

Blockmap build_blockmap(const Map& map, std::span<const Vec2> vertices) {
    Box box = Box::between(vertices.front(), vertices.front());
    for (const Vec2 vertex : vertices) box = enclosing(box, Box::between(vertex, vertex));
    Blockmap blockmap{.origin = {Fixed::from_int(box.left.to_int()), Fixed::from_int(box.bottom.to_int())},
                      .columns = (box.right.to_int() - box.left.to_int()) / cell_size + 1,
                      .rows = (box.top.to_int() - box.bottom.to_int()) / cell_size + 1};
    blockmap.starts.resize(std::size_t{1} * blockmap.columns * blockmap.rows);

    std::vector<std::uint32_t> counts(blockmap.starts.size());
    std::size_t total = 0;
    visit_cells(map, blockmap, [&](int cell, LineId) {
        ++counts[cell];
        if (++total <= max_blockmap_entries) return;
        throw Refusal(map.place,
                      fmt::format("its lines cross over the limit of {} blockmap cells", max_blockmap_entries));
    });

    // Empty cells share the first list.
    blockmap.lists = {LineId{0}, LineId::None};
    for (std::size_t cell = 0; cell < counts.size(); ++cell) {
        if (counts[cell] == 0) continue;
        blockmap.starts[cell] = static_cast<std::uint32_t>(blockmap.lists.size());
        blockmap.lists.push_back(LineId{0});
        blockmap.lists.insert(blockmap.lists.end(), std::exchange(counts[cell], 0) + 1, LineId::None);
    }
    visit_cells(map, blockmap,
                [&](int cell, LineId line) { blockmap.lists[blockmap.starts[cell] + ++counts[cell]] = line; });
    return blockmap;
}

Bytes write_blockmap(const Blockmap& blockmap) {
    ByteWriter head;
    head.u16(blockmap.origin.x.to_int());
    head.u16(blockmap.origin.y.to_int());
    head.u16(blockmap.columns);
    head.u16(blockmap.rows);

    // Equal lists are stored once, which lets larger maps fit.
    ByteWriter lists;
    std::map<std::vector<LineId>, std::size_t> offsets;
    std::size_t words = header_words + blockmap.starts.size();
    for (const std::uint32_t start : blockmap.starts) {
        const auto first = blockmap.lists.begin() + start;
        const auto [stored, is_new] =
            offsets.try_emplace({first, std::find(first, blockmap.lists.end(), LineId::None) + 1}, words);
        head.u16(stored->second);
        if (!is_new) continue;
        for (const LineId line : stored->first) {
            if (index_of(line) >= list_end || ++words > most_words) return {};
            lists.u16(index_of(line));
        }
    }
    head.append(lists.bytes);
    return std::move(head.bytes);
}

}  // namespace gehenna::map
