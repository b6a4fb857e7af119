#include "demo/edits.hpp"

#include <fmt/core.h>

#include <map>

#include "core/words.hpp"

namespace gehenna::demotool {
namespace {

using Row = Records::Row;
using Rows = std::vector<Row>;
constexpr int unmatched = -1;

struct Column {
    std::string_view name;
    bool is_length = false;
};

/// One of a map's three kinds of record.
struct RecordKind {
    Edit::Kind kind;
    std::string_view noun, moved;
    Records MapInputs::*records;
    std::size_t placing_columns;
    std::span<const Column> other_columns;
    Vec2 (*centre)(const Row&);
};

constexpr auto thing_columns = std::to_array<Column>({{"type"},
                                                      {"angle"},
                                                      {"flags"},
                                                      {"skills"},
                                                      {"height", true},
                                                      {"id"},
                                                      {"special"},
                                                      {"arg0"},
                                                      {"arg1"},
                                                      {"arg2"},
                                                      {"arg3"},
                                                      {"arg4"}});
constexpr auto line_columns = std::to_array<Column>({{"special"},
                                                     {"tag"},
                                                     {"flags"},
                                                     {"id"},
                                                     {"activation"},
                                                     {"locknumber"},
                                                     {"health"},
                                                     {"arg0"},
                                                     {"arg1"},
                                                     {"arg2"},
                                                     {"arg3"},
                                                     {"arg4"}});
constexpr auto sector_columns = std::to_array<Column>(
    {{"floor", true}, {"ceiling", true}, {"light"}, {"special"}, {"tag"}, {"sky"}, {"gravity", true}, {"damage"}});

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
    {Edit::Kind::Thing, "thing", "moved", &MapInputs::things, thing_column::Type, thing_columns, thing_centre},
    {Edit::Kind::Line, "linedef", "moved", &MapInputs::lines, line_column::Special, line_columns, line_centre},
    {Edit::Kind::Sector, "sector", "reshaped", &MapInputs::sectors, sector_column::Floor, sector_columns,
     sector_centre},
});

/// Editors renumber when they delete, so records are matched by what they hold before they are by number.
/// Gives the new index of each old row.
std::vector<int> match_rows(const Rows& before, const Rows& after, std::size_t placing_columns) {
    std::vector<int> matches(before.size(), unmatched);
    std::vector<bool> taken(after.size());
    const auto match_on = [&](std::size_t columns, bool with_index) {
        const auto key = [&](const Rows& rows, int index) {
            Row row(rows[index].begin(),
                    rows[index].begin() + static_cast<std::ptrdiff_t>(std::min(columns, rows[index].size())));
            if (with_index) row.push_back(index);
            return row;
        };
        std::multimap<Row, int> free;
        for (int i = 0; i < std::ssize(after); ++i) {
            if (!taken[i]) free.emplace(key(after, i), i);
        }
        for (int i = 0; i < std::ssize(before); ++i) {
            if (matches[i] != unmatched) continue;
            const auto found = free.lower_bound(key(before, i));
            if (found == free.end() || found->first != key(before, i)) continue;
            matches[i] = found->second;
            taken[found->second] = true;
            free.erase(found);
        }
    };
    constexpr auto all_columns = std::numeric_limits<std::size_t>::max();
    match_on(all_columns, true);
    match_on(all_columns, false);
    match_on(placing_columns, false);
    match_on(0, true);
    return matches;
}

/// Lists the edits to one kind of record in one map.
class RecordEdits {
public:
    RecordEdits(const RecordKind& kind, const MapInputs& before, const MapInputs& after, const defs::Definitions& defs,
                std::vector<Edit>& edits)
        : kind_(kind),
          map_(before.name),
          before_((before.*kind.records).rows(kind.placing_columns + kind.other_columns.size())),
          after_((after.*kind.records).rows(kind.placing_columns + kind.other_columns.size())),
          defs_(defs),
          edits_(edits) {}

    void find() {
        const std::vector<int> matches = match_rows(before_, after_, kind_.placing_columns);
        std::vector<bool> kept(after_.size());
        int last = unmatched;
        bool reordered = false;
        for (int i = 0; i < std::ssize(before_); ++i) {
            if (matches[i] == unmatched) {
                add(i, before_[i], before_[i], "removed from " + spot_name(kind_.centre(before_[i])));
                continue;
            }
            kept[matches[i]] = true;
            reordered = reordered || matches[i] < last;
            last = matches[i];
            compare(i, before_[i], after_[matches[i]]);
        }
        for (int i = 0; i < std::ssize(after_); ++i) {
            if (!kept[i]) add(i, after_[i], after_[i], "added at " + spot_name(kind_.centre(after_[i])));
        }
        if (reordered)
            edits_.push_back({Edit::Kind::WholeMap, fmt::format("{} {}s reordered", map_.view(), kind_.noun), map_});
    }

private:
    void compare(int index, const Row& before, const Row& after) {
        if (!std::equal(before.begin(), before.begin() + static_cast<std::ptrdiff_t>(kind_.placing_columns),
                        after.begin())) {
            const std::string from = spot_name(kind_.centre(before));
            const std::string to = spot_name(kind_.centre(after));
            const bool says_where = from != to && kind_.kind != Edit::Kind::Sector;
            add(index, before, after,
                says_where ? fmt::format("moved from {} to {}", from, to) : fmt::format("{} at {}", kind_.moved, to));
        }
        std::size_t at = kind_.placing_columns;
        for (const Column& column : kind_.other_columns) {
            const auto spell = [&](int value) {
                return column.is_length ? in_units(Fixed{value}) : std::to_string(value);
            };
            if (before[at] != after[at]) {
                add(index, before, after, fmt::format("{} {} → {}", column.name, spell(before[at]), spell(after[at])));
            }
            ++at;
        }
    }

    void add(int index, const Row& before, const Row& after, std::string_view what) {
        std::string name = fmt::format("{} {} {}", map_.view(), kind_.noun, index);
        if (kind_.kind == Edit::Kind::Thing) name += fmt::format(" ({})", thing_name(before[thing_column::Type]));
        edits_.push_back({.kind = kind_.kind,
                          .text = fmt::format("{} {}", name, what),
                          .map = map_,
                          .number = index,
                          .positions = {kind_.centre(before), kind_.centre(after)},
                          .tag = kind_.kind == Edit::Kind::Line ? after[line_column::Tag] : 0});
    }

    std::string thing_name(int map_type) const {
        if (map_type == map::deathmatch_start) return "deathmatch start";
        if (map::is_player_start(map_type)) return fmt::format("player {} start", map_type);
        const auto found = defs_.thing_by_map_type.find(map_type);
        return found == defs_.thing_by_map_type.end() ? fmt::format("type {}", map_type)
                                                      : defs_.things[found->second].name;
    }

    const RecordKind& kind_;
    Name map_;
    Rows before_, after_;
    const defs::Definitions& defs_;
    std::vector<Edit>& edits_;
};

/// With a map, they are its facts; without, the rules.
void find_changed_facts(std::vector<Edit>& edits, const std::vector<Fact>& before, const std::vector<Fact>& after,
                        Name map) {
    for (const Fact& old : before) {
        const auto now =
            std::find_if(after.begin(), after.end(), [&](const Fact& fact) { return fact.name == old.name; });
        if (now == after.end() || now->value == old.value) continue;
        const std::string change =
            now->kind == Fact::Kind::Value ? fmt::format("{} → {}", old.value, now->value) : "changed";
        const Edit::Kind kind = map.empty()                           ? Edit::Kind::Rule
                                : now->kind == Fact::Kind::Appearance ? Edit::Kind::Appearance
                                                                      : Edit::Kind::WholeMap;
        edits.push_back({kind, fmt::format("{}{}{} {}", map.view(), map.empty() ? "" : " ", old.name, change), map});
    }
}

void find_changed_fields(std::vector<Edit>& edits, const Inputs& before, const Inputs& after) {
    const auto add = [&](const PatchedField& field, std::string_view from, std::string_view to) {
        if (from == to) return;
        edits.push_back({.kind = Edit::Kind::PatchField,
                         .text = fmt::format("{} {} → {}", field.name, from, to),
                         .number = field.number,
                         .block = field.block});
    };
    std::map<std::string_view, const PatchedField*> old;
    for (const PatchedField& field : before.patched_fields) old[field.name] = &field;
    for (const PatchedField& field : after.patched_fields) {
        const auto was = old.extract(field.name);
        add(field, was ? was.mapped()->value : field.stock, field.value);
    }
    for (const auto& [name, field] : old) add(*field, field->value, field->stock);
}

}  // namespace

std::vector<Edit> find_edits(const Inputs& before, const Inputs& after, const defs::Definitions& defs) {
    std::vector<Edit> edits;
    find_changed_facts(edits, before.rules, after.rules, {});
    find_changed_fields(edits, before, after);
    for (const MapInputs& old : before.maps) {
        const auto now = std::find_if(after.maps.begin(), after.maps.end(),
                                      [&](const MapInputs& map) { return map.name == old.name; });
        if (now == after.maps.end()) {
            edits.push_back(
                {Edit::Kind::WholeMap, fmt::format("{} can no longer be loaded", old.name.view()), old.name});
            continue;
        }
        for (const RecordKind& kind : record_kinds) RecordEdits(kind, old, *now, defs, edits).find();
        find_changed_facts(edits, old.facts, now->facts, old.name);
    }
    return edits;
}

}  // namespace gehenna::demotool
