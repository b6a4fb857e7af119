#include <fmt/core.h>

#include <algorithm>

#include "core/words.hpp"
#include "demo/edits.hpp"

// The edits to a map's things, lines and sectors.

namespace gehenna::demotool {
namespace {

using Row = Records::Row;
using Way = Undo::Way;
using Link = Undo::Link;

enum class Holds : std::uint8_t { Number, Length, Tag, ThingFlags };

struct Column {
    std::string_view name;
    Holds holds = Holds::Number;
    bool can_be_restored = true;
};

/// One of a map's three kinds of record.
struct RecordKind {
    Edit::Kind kind;
    std::string_view noun, moved;
    PairedRecords PairedMap::*records;
    Way reorder;
    int placing_columns;
    std::span<const Column> other_columns;
    Vec2 (*centre)(const Row&);
};

/// UDMF spells these in ways that a baseline does not keep.
constexpr Column udmf_field(std::string_view name, Holds holds = Holds::Number) {
    return {.name = name, .holds = holds, .can_be_restored = false};
}

// clang-format off
constexpr auto thing_columns = std::to_array<Column>({
    {"type"}, {"angle"}, {"flags", Holds::ThingFlags}, {"skills", Holds::ThingFlags}, {"height", Holds::Length},
    {"id"}, {"special"}, {"arg0"}, {"arg1"}, {"arg2"}, {"arg3"}, {"arg4"}});
constexpr auto line_columns = std::to_array<Column>({
    {"special"}, {"tag", Holds::Tag}, {"flags"},
    {"id"}, udmf_field("activation"), udmf_field("locknumber"), udmf_field("health"),
    {"arg0"}, {"arg1"}, {"arg2"}, {"arg3"}, {"arg4"}});
constexpr auto sector_columns = std::to_array<Column>({
    {"floor", Holds::Length}, {"ceiling", Holds::Length}, {"light"}, {"special"}, {"tag", Holds::Tag}, {"sky"},
    udmf_field("gravity", Holds::Length), udmf_field("damage")});
// clang-format on

Vec2 thing_centre(const Row& row) {
    return {Fixed{row[thing_column::X]}, Fixed{row[thing_column::Y]}};
}
Vec2 line_centre(const Row& row) {
    using namespace line_column;
    return {Fixed{row[X] + row[DeltaX] / 2}, Fixed{row[Y] + row[DeltaY] / 2}};
}
Vec2 sector_centre(const Row& row) {
    using namespace sector_column;
    return centre_of({Fixed{row[Left]}, Fixed{row[Right]}, Fixed{row[Bottom]}, Fixed{row[Top]}});
}

constexpr auto record_kinds = std::to_array<RecordKind>({
    {Edit::Kind::Thing, "thing", "moved", &PairedMap::things, Way::ReorderThings, thing_column::Type, thing_columns,
     thing_centre},
    {Edit::Kind::Line, "linedef", "moved", &PairedMap::lines, Way::ReorderLines, line_column::Special, line_columns,
     line_centre},
    {Edit::Kind::Sector, "sector", "reshaped", &PairedMap::sectors, Way::ReorderSectors, sector_column::Floor,
     sector_columns, sector_centre},
});

constexpr Flags<int> first_columns(int count) {
    return Flags<int>::from_bits((1U << count) - 1);
}

/// Lists the edits to one kind of record in one map.
class RecordEdits {
public:
    RecordEdits(const RecordKind& kind, const PairedMap& map, const defs::Definitions& defs, std::vector<Edit>& edits)
        : kind_(kind), map_(map), records_(map.*kind.records), defs_(defs), edits_(edits) {}

    void find() {
        int last = unpaired;
        bool reordered = false;
        for (const RecordPair pair : records_.in_old_order()) {
            if (pair.after == unpaired) {
                const Flags<int> all = first_columns(static_cast<int>(before(pair).size()));
                add(pair, "removed from " + spot_name(kind_.centre(before(pair))),
                    of_layout({Way::Restore, pair, all}));
            } else if (pair.before == unpaired) {
                add(pair, "added at " + spot_name(kind_.centre(after(pair))), of_layout({Way::Delete, pair}));
            } else {
                reordered = reordered || pair.after < last;
                last = pair.after;
                compare_place(pair);
                compare_columns(pair);
            }
        }
        if (!reordered) return;
        edits_.push_back({.kind = Edit::Kind::WholeMap,
                          .text = fmt::format("{} {}s reordered", map_.name.view(), kind_.noun),
                          .map = map_.name,
                          .undo = of_layout({kind_.reorder})});
    }

private:
    // Each gives the other version of a record that only one map has.
    const Row& before(RecordPair pair) const {
        return pair.before != unpaired ? records_.before[pair.before] : records_.after[pair.after];
    }
    const Row& after(RecordPair pair) const {
        return pair.after != unpaired ? records_.after[pair.after] : before(pair);
    }

    void compare_place(RecordPair pair) {
        const bool is_line = kind_.kind == Edit::Kind::Line;
        const bool moved =
            !std::equal(before(pair).begin(), before(pair).begin() + kind_.placing_columns, after(pair).begin());
        if (!moved && (!is_line || !map_.knows_sides() || map_.faces_same_sectors(pair))) return;

        Undo undo = of_layout({Way::Restore, pair, first_columns(kind_.placing_columns)});
        if (is_line) undo.columns.add({line_column::Front, line_column::Back});
        if (kind_.kind == Edit::Kind::Sector) undo = {Way::Needless};
        const std::string from = spot_name(kind_.centre(before(pair)));
        const std::string to = spot_name(kind_.centre(after(pair)));
        const bool says_where = from != to && kind_.kind != Edit::Kind::Sector;
        add(pair,
            says_where ? fmt::format("moved from {} to {}", from, to)
                       : fmt::format("{} at {}", moved ? kind_.moved : "faces another sector", to),
            std::move(undo));
    }

    void compare_columns(RecordPair pair) {
        for (int i = 0; i < std::ssize(kind_.other_columns); ++i) {
            const Column& column = kind_.other_columns[i];
            const int at = kind_.placing_columns + i;
            const int from = before(pair)[at];
            const int to = after(pair)[at];
            if (from == to) continue;
            Undo undo{column.can_be_restored ? Way::Restore : Way::Impossible, pair, at};
            if (column.holds == Holds::Tag) undo.links = {{Link::Kind::Tag, {from, to}}};
            if (column.holds == Holds::ThingFlags) undo.links = {{Link::Kind::ThingFlags, {pair.before}}};
            const auto spell = [&](int value) {
                return column.holds == Holds::Length ? in_units(Fixed{value}) : std::to_string(value);
            };
            add(pair, fmt::format("{} {} → {}", column.name, spell(from), spell(to)), std::move(undo));
        }
    }

    /// Completes the undoing of an edit to which records there are, where, or in what order.
    Undo of_layout(Undo undo) const {
        if (kind_.kind == Edit::Kind::Thing) return undo;
        if (!map_.knows_sides()) return {Way::Impossible};
        undo.reshapes = true;
        const auto [before, after] = undo.record;
        if (kind_.kind == Edit::Kind::Sector) {
            if (undo.way != kind_.reorder) undo.links = {{Link::Kind::Sector, {before, after}}};
            return undo;
        }
        // Lines that meet go together, so that sectors stay closed; and with them the sectors that come and go.
        const auto link_line = [&](const Row& line, const std::vector<int>& counterparts, auto sector_link) {
            using namespace line_column;
            undo.links.push_back({Link::Kind::Vertex, {line[X], line[Y]}});
            undo.links.push_back({Link::Kind::Vertex, {line[X] + line[DeltaX], line[Y] + line[DeltaY]}});
            for (const int sector : {sector_in(line, Front), sector_in(line, Back)}) {
                if (sector >= 0 && sector < std::ssize(counterparts) && counterparts[sector] == unpaired)
                    undo.links.push_back({Link::Kind::Sector, sector_link(sector)});
            }
        };
        if (before != unpaired)
            link_line(records_.before[before], map_.sectors.became, [](int sector) {
                return std::array{sector, unpaired};
            });
        if (after != unpaired)
            link_line(records_.after[after], map_.sectors.was, [](int sector) { return std::array{unpaired, sector}; });
        return undo;
    }

    void add(RecordPair pair, std::string_view what, Undo undo) {
        const int number = pair.before != unpaired ? pair.before : pair.after;
        std::string name = fmt::format("{} {} {}", map_.name.view(), kind_.noun, number);
        if (kind_.kind == Edit::Kind::Thing) name += fmt::format(" ({})", thing_name(before(pair)[thing_column::Type]));
        edits_.push_back({.kind = kind_.kind,
                          .text = fmt::format("{} {}", name, what),
                          .map = map_.name,
                          .number = number,
                          .positions = {kind_.centre(before(pair)), kind_.centre(after(pair))},
                          .tag = kind_.kind == Edit::Kind::Line ? after(pair)[line_column::Tag] : 0,
                          .undo = std::move(undo)});
    }

    std::string thing_name(int map_type) const {
        if (map_type == map::deathmatch_start) return "deathmatch start";
        if (map::is_player_start(map_type)) return fmt::format("player {} start", map_type);
        const auto found = defs_.thing_by_map_type.find(map_type);
        return found == defs_.thing_by_map_type.end() ? fmt::format("type {}", map_type)
                                                      : defs_.things[found->second].name;
    }

    const RecordKind& kind_;
    const PairedMap& map_;
    const PairedRecords& records_;
    const defs::Definitions& defs_;
    std::vector<Edit>& edits_;
};

}  // namespace

void find_record_edits(const PairedMap& map, const defs::Definitions& defs, std::vector<Edit>& edits) {
    for (const RecordKind& kind : record_kinds) RecordEdits(kind, map, defs, edits).find();
}

}  // namespace gehenna::demotool
