#include "demo/pairing.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace gehenna::demotool {
namespace {

using Row = Records::Row;

/// What must be equal for two records to be paired.
struct Likeness {
    int first_column = 0, end_column = 0;
    bool same_number = false;
};

PairedRecords unpaired_records(const Records& before, const Records& after, std::size_t width) {
    PairedRecords records{before.rows(width), after.rows(width)};
    records.became.assign(records.before.size(), unpaired);
    records.was.assign(records.after.size(), unpaired);
    return records;
}

void pair_if_free(PairedRecords& records, RecordPair pair) {
    if (records.became[pair.before] != unpaired || records.was[pair.after] != unpaired) return;
    records.became[pair.before] = pair.after;
    records.was[pair.after] = pair.before;
}

/// Tries each likeness in turn on the records that are left.
void pair_alike(PairedRecords& records, std::initializer_list<Likeness> likenesses) {
    for (const Likeness likeness : likenesses) {
        const auto key = [&](const std::vector<Row>& rows, int number) {
            Row row(rows[number].begin() + likeness.first_column, rows[number].begin() + likeness.end_column);
            if (likeness.same_number) row.push_back(number);
            return row;
        };
        std::multimap<Row, int> free;
        for (int i = 0; i < std::ssize(records.after); ++i) {
            if (records.was[i] == unpaired) free.emplace(key(records.after, i), i);
        }
        for (int i = 0; i < std::ssize(records.before); ++i) {
            if (records.became[i] != unpaired) continue;
            const Row wanted = key(records.before, i);
            const auto found = free.lower_bound(wanted);
            if (found != free.end() && found->first == wanted) pair_if_free(records, {i, free.extract(found).mapped()});
        }
    }
}

/// A sector that was both reshaped and renumbered is known by the lines that it kept.
void pair_by_lines(PairedRecords& sectors, const PairedRecords& lines) {
    std::map<RecordPair, int> shared_lines;
    for (int line = 0; line < std::ssize(lines.before); ++line) {
        if (lines.became[line] == unpaired) continue;
        for (const int side : {line_column::Front, line_column::Back}) {
            const RecordPair pair{sector_in(lines.before[line], side),
                                  sector_in(lines.after[lines.became[line]], side)};
            if (pair.before >= 0 && pair.before < std::ssize(sectors.before) && pair.after >= 0) ++shared_lines[pair];
        }
    }
    std::multimap<int, RecordPair, std::greater<>> likeliest_first;
    for (const auto& [pair, count] : shared_lines) likeliest_first.emplace(count, pair);
    for (const auto& [count, pair] : likeliest_first) pair_if_free(sectors, pair);
}

/// Pairs of a number in the leading version and one in the other.
std::vector<RecordPair> merged(const std::vector<int>& leading_to_other, const std::vector<int>& other_to_leading) {
    std::vector<RecordPair> pairs;
    const auto add_unpaired_from = [&](int other) {
        for (; other < std::ssize(other_to_leading) && other_to_leading[other] == unpaired; ++other)
            pairs.push_back({unpaired, other});
    };
    add_unpaired_from(0);
    for (int leading = 0; leading < std::ssize(leading_to_other); ++leading) {
        pairs.push_back({leading, leading_to_other[leading]});
        if (leading_to_other[leading] != unpaired) add_unpaired_from(leading_to_other[leading] + 1);
    }
    return pairs;
}

}  // namespace

std::vector<RecordPair> PairedRecords::in_old_order() const {
    return merged(became, was);
}

std::vector<RecordPair> PairedRecords::in_new_order() const {
    std::vector<RecordPair> pairs = merged(was, became);
    for (RecordPair& pair : pairs) std::swap(pair.before, pair.after);
    return pairs;
}

PairedMap::PairedMap(const MapInputs& before, const MapInputs& after)
    : name(before.name),
      things(unpaired_records(before.things, after.things, thing_column::Count)),
      lines(unpaired_records(before.lines, after.lines, line_column::Count)),
      sectors(unpaired_records(before.sectors, after.sectors, sector_column::Count)),
      facts_before(before.facts),
      facts_after(after.facts) {
    const auto columns = [](int first, int end) { return Likeness{first, end}; };
    const auto untouched = [](int end) { return Likeness{.end_column = end, .same_number = true}; };
    constexpr Likeness same_number{.same_number = true};

    pair_alike(things, {untouched(thing_column::Count),
                        columns(0, thing_column::Count),
                        columns(0, thing_column::Type),
                        {.first_column = thing_column::Type, .end_column = thing_column::Angle, .same_number = true},
                        columns(thing_column::Type, thing_column::Count),
                        same_number});
    pair_alike(lines,
               {untouched(line_column::Front), columns(0, line_column::Front), columns(0, line_column::Special)});
    pair_alike(sectors, {untouched(sector_column::Count), columns(0, sector_column::Count)});
    pair_by_lines(sectors, lines);
    pair_alike(sectors, {columns(0, sector_column::Floor), same_number});
    pair_alike(lines, {same_number});
    // Each line then tells of its own sectors.
    if (knows_sides()) std::erase_if(facts_before, [](const Fact& fact) { return fact.name == fact_name::sides; });
}

bool PairedMap::knows_sides() const {
    return !lines.before.empty() && sector_in(lines.before[0], line_column::Front) != unpaired;
}

bool PairedMap::faces_same_sectors(RecordPair line) const {
    const auto is_same = [&](int side) {
        const int before = sector_in(lines.before[line.before], side);
        const int after = sector_in(lines.after[line.after], side);
        return after == unpaired ? before == unpaired : before != unpaired && sectors.was[after] == before;
    };
    return is_same(line_column::Front) && is_same(line_column::Back);
}

}  // namespace gehenna::demotool
