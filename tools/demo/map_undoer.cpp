#include "demo/map_undoer.hpp"

#include <map>

#include "core/splitting.hpp"
#include "core/text.hpp"
#include "map/assemble.hpp"
#include "map/blockmap.hpp"
#include "map/load.hpp"
#include "map/lumps.hpp"
#include "map/nodes/nodes.hpp"

namespace gehenna::demotool {
namespace {

using map::Document;
using Row = Records::Row;
using Way = Undo::Way;

/// All that is to be undone in one map.
struct Undoing {
    Flags<Way> ways;
    bool reshapes = false;
    /// The columns to restore. A record that was added is listed with none, and is deleted.
    std::map<std::pair<Edit::Kind, RecordPair>, Flags<int>> records;

    /// Calls `keep(pair, columns to restore)` for each record that the map is to have, in order.
    void for_each(Edit::Kind kind, const PairedRecords& paired, Way reorder, auto keep) const {
        for (const RecordPair pair : ways.has(reorder) ? paired.in_old_order() : paired.in_new_order()) {
            const auto undone = records.find({kind, pair});
            const bool is_undone = undone != records.end();
            if ((is_undone ? pair.before : pair.after) != unpaired)
                keep(pair, is_undone ? undone->second : Flags<int>{});
        }
    }
};

/// The columns of an old record that are to be restored.
struct OldValues {
    const Row& row;
    Flags<int> columns;

    void restore(int column, int& field) const {
        if (columns.has(column)) field = row[column];
    }
    template <class Number>
    void restore_length(int column, Number& field) const {
        if (columns.has(column)) field = static_cast<Number>(Fixed{row[column]}.to_double());
    }
    void restore_arguments(int column, Document::Args& arguments) const {
        for (int& argument : arguments) restore(column++, argument);
    }
};

void restore(Document::Thing& thing, const OldValues& old) {
    using namespace thing_column;
    old.restore_length(X, thing.x);
    old.restore_length(Y, thing.y);
    old.restore_length(Height, thing.height);
    old.restore(Type, thing.type);
    old.restore(thing_column::Angle, thing.angle);
    if (old.columns.has(Options)) thing.options.bits = old.row[Options];
    if (old.columns.has(Skills)) thing.skills.bits = old.row[Skills];
    old.restore(Id, thing.id);
    old.restore(Special, thing.special);
    old.restore_arguments(Arg0, thing.args);
}

void restore(Document::Sector& sector, const OldValues& old, Name sky_flat) {
    using namespace sector_column;
    old.restore_length(Floor, sector.floor);
    old.restore_length(Ceiling, sector.ceiling);
    old.restore(Light, sector.light);
    old.restore(Special, sector.special);
    old.restore(Tag, sector.tag);
    if (old.columns.has(Sky)) sector.ceiling_flat = old.row[Sky] != 0 ? sky_flat : Name();
}

/// All but its place and sides.
void restore(Document::Line& line, const OldValues& old, defs::Dialect dialect) {
    using namespace line_column;
    old.restore(Special, line.special);
    if (old.columns.has(line_column::Flags)) line.flags.bits = old.row[line_column::Flags];
    if (dialect == defs::Dialect::Doom) {
        old.restore(Tag, line.id);
        old.restore(Tag, line.args[0]);
    } else {
        old.restore(Id, line.id);
        old.restore_arguments(Arg0, line.args);
    }
}

/// Rewrites the records of a copy of the edited map.
class DocumentUndoer {
public:
    DocumentUndoer(const Document& edited, const PairedMap& paired, const Undoing& undoing)
        : edited_(edited), paired_(paired), undoing_(undoing), document_(edited) {}

    Document undone(defs::Dialect dialect, Name sky_flat) && {
        rewrite(&Document::things, Edit::Kind::Thing, paired_.things, Way::ReorderThings,
                [](Document::Thing& thing, const OldValues& old) { restore(thing, old); });
        const std::vector<RecordPair> sectors =
            rewrite(&Document::sectors, Edit::Kind::Sector, paired_.sectors, Way::ReorderSectors,
                    [&](Document::Sector& sector, const OldValues& old) { restore(sector, old, sky_flat); });
        for (int number = 0; number < std::ssize(sectors); ++number) {
            old_sector_numbers_[sectors[number].before] = number;
            new_sector_numbers_[sectors[number].after] = number;
        }
        for (Document::Side& side : document_.sides) side.sector = new_sector_numbers_[side.sector];
        rewrite(&Document::lines, Edit::Kind::Line, paired_.lines, Way::ReorderLines,
                [&](Document::Line& line, const OldValues& old) {
                    restore(line, old, dialect);
                    if (old.columns.has(line_column::X)) restore_place(line, old.row);
                });
        return std::move(document_);
    }

private:
    /// Returns which records the list then holds.
    template <class Record>
    std::vector<RecordPair> rewrite(std::vector<Record> Document::*list, Edit::Kind kind, const PairedRecords& paired,
                                    Way reorder, auto restore_record) {
        std::vector<RecordPair> kept;
        (document_.*list).clear();
        undoing_.for_each(kind, paired, reorder, [&](RecordPair pair, Flags<int> columns) {
            Record record = pair.after != unpaired ? (edited_.*list)[pair.after] : Record{};
            if (!columns.empty()) restore_record(record, OldValues{paired.before[pair.before], columns});
            (document_.*list).push_back(std::move(record));
            kept.push_back(pair);
        });
        return kept;
    }

    /// Its vertices and sides may be shared, so it gets new ones.
    void restore_place(Document::Line& line, const Row& old) {
        using namespace line_column;
        line.from = add_vertex(old[X], old[Y]);
        line.to = add_vertex(old[X] + old[DeltaX], old[Y] + old[DeltaY]);
        line.front = add_side(line.front, sector_in(old, Front));
        line.back = add_side(line.back, sector_in(old, Back));
    }

    int add_vertex(int x, int y) {
        document_.vertices.push_back({Fixed{x}.to_double(), Fixed{y}.to_double()});
        return static_cast<int>(document_.vertices.size()) - 1;
    }

    int add_side(int like, int old_sector) {
        if (old_sector == unpaired) return -1;
        Document::Side side = like >= 0 && like < std::ssize(edited_.sides) ? edited_.sides[like] : Document::Side{};
        side.sector = old_sector_numbers_[old_sector];
        document_.sides.push_back(std::move(side));
        return static_cast<int>(document_.sides.size()) - 1;
    }

    const Document& edited_;
    const PairedMap& paired_;
    const Undoing& undoing_;
    Document document_;
    /// The number that a sector ends up with, from its number in the baseline and in the edited map.
    std::map<int, int> old_sector_numbers_, new_sector_numbers_;
};

std::optional<Vec2> blockmap_origin_in(std::span<const Fact> facts) {
    const Fact* origin = find_fact(facts, fact_name::blockmap_origin);
    if (origin == nullptr) return std::nullopt;
    const std::vector<std::string_view> numbers = split(origin->value, "(, )");
    if (numbers.size() != 2) return std::nullopt;
    return map::to_position(parse_int(numbers[0]).value_or(0), parse_int(numbers[1]).value_or(0));
}

/// Play depends on where the edges of cells lie, so they are kept in line with `origin`.
map::Blockmap blockmap_in_line_with(Vec2 origin, const map::Map& map) {
    constexpr std::int32_t within_cell = (1 << map::Blockmap::cell_shift) - 1;
    const Box extent = map::extent_of(map);
    const auto edge_below = [](Fixed least, Fixed edge) {
        return Fixed{least.raw - ((least.raw - edge.raw) & within_cell)};
    };
    const Vec2 corner{std::min(origin.x, edge_below(extent.left, origin.x)),
                      std::min(origin.y, edge_below(extent.bottom, origin.y))};
    return map::build_blockmap(map, std::array{corner, Vec2{extent.right, extent.top}});
}

}  // namespace

MapUndoer::MapUndoer(const PairedMap& paired, const game::Content& content) : paired_(paired) {
    Diagnostics met_before;
    edited_ = content.map(paired.name, met_before);
    document_ = map::read_document(content.archive, map::find_lumps(content.archive, paired.name), met_before);
}

std::shared_ptr<const map::Map> MapUndoer::without(std::span<const Edit* const> edits,
                                                   const game::Content& content) const {
    Undoing undoing;
    for (const Edit* edit : edits) {
        if (edit->map != paired_.name) continue;
        const Undo& undo = edit->undo;
        undoing.ways.add(undo.way);
        undoing.reshapes |= undo.reshapes;
        if (undo.way == Way::Restore || undo.way == Way::Delete)
            undoing.records[{edit->kind, undo.record}].add(undo.columns);
    }
    const defs::Textures& textures = content.defs.textures;
    const Document document =
        DocumentUndoer(document_, paired_, undoing).undone(edited_->dialect, textures.flats[textures.sky_flat].name);

    Diagnostics ignored;
    map::Map map = map::assemble_map(document, map::vertex_positions(document), content.archive, content.defs, ignored);
    map.behavior = edited_->behavior;
    const auto must = [&](Way way) { return undoing.reshapes || undoing.ways.has(way); };
    map.bsp = must(Way::BuildNodes) ? map::build_nodes(map) : edited_->bsp;
    map.bsp.precise = edited_->bsp.precise;
    const std::optional<Vec2> old_origin =
        undoing.ways.has(Way::BuildBlockmap) ? blockmap_origin_in(paired_.facts_before) : std::nullopt;
    map.blockmap = must(Way::BuildBlockmap) ? blockmap_in_line_with(old_origin.value_or(edited_->blockmap.origin), map)
                                            : edited_->blockmap;
    map.polyobjects = map::find_polyobjects(map, ignored);
    const std::size_t sectors = map.sectors.items.size();
    map.reject = must(Way::ClearReject) ? map::Reject{Bytes((sectors * sectors + 7) / 8), true} : edited_->reject;
    return std::make_shared<const map::Map>(std::move(map));
}

}  // namespace gehenna::demotool
