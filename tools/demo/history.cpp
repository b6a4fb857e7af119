#include "demo/history.hpp"

#include <utility>

#include "core/time.hpp"

namespace gehenna::demotool {
namespace {

constexpr int longest_chapter = 300_seconds;
constexpr std::size_t most_entries = 1'000'000;
constexpr std::array<std::int32_t, demo::actor_fields.size()> nothing{};

/// What a changed field is stored relative to: its old value, or where an actor would be that slid on undisturbed.
/// `after` is read only at fields before this one.
std::int32_t guess(ObjectKind kind, std::size_t field, std::span<const std::int32_t> before,
                   std::span<const std::int32_t> after) {
    using namespace actor_field;
    constexpr Fixed friction{0xE800};
    if (kind != ObjectKind::Actor) return before[field];
    if (field == x || field == y) return before[field] + before[field - x + vx];
    if (field == vx || field == vy) return (Fixed{after[field - vx + x] - before[field - vx + x]} * friction).raw;
    return before[field];
}

template <class Item>
std::span<const std::int32_t> values_or_zeros(const Item* item) {
    if (item == nullptr) return nothing;
    return item->values;
}

}  // namespace

void HistoryWriter::add(const Observation& now) {
    if (now.level_loaded || now.phase != last_.phase || tics_ == longest_chapter || entries_ > most_entries)
        close_chapter();
    if (tics_ == 0) loaded_level_ = now.level_loaded;
    last_.sectors.resize(now.sectors.size());
    last_.lines.resize(now.lines.size());

    log(ObjectKind::Game, 0, {&last_.draws, 1}, {&now.draws, 1});
    for (const Observation::Player& player : now.players) {
        log(ObjectKind::Player, player.number, values_or_zeros(find_numbered(last_.players, player.number)),
            player.values);
    }
    pair_by_number(last_.actors, now.actors, [&](const auto* before, const auto* after) {
        const Observation::Actor& actor = after != nullptr ? *after : *before;
        // A type of 0 removes it; the rest need not change.
        Observation::Actor next = actor;
        if (after == nullptr) next.values[actor_field::type] = 0;
        log(ObjectKind::Actor, actor.number, values_or_zeros(before), next.values, actor.map_thing);
    });
    for (int i = 0; i < std::ssize(now.sectors); ++i) log(ObjectKind::Sector, i, last_.sectors[i], now.sectors[i]);
    for (int i = 0; i < std::ssize(now.lines); ++i) log(ObjectKind::Line, i, last_.lines[i], now.lines[i]);
    for (const Observation::Polyobject& polyobject : now.polyobjects) {
        log(ObjectKind::Polyobject, polyobject.number,
            values_or_zeros(find_numbered(last_.polyobjects, polyobject.number)), polyobject.values);
    }
    last_ = now;
    ++tics_;
}

// An entry: the tics since the last, a bit for each field that changed, and each of those less its guess.
void HistoryWriter::log(ObjectKind kind, int number, std::span<const std::int32_t> before,
                        std::span<const std::int32_t> after, int map_thing) {
    int changed = 0;
    for (std::size_t field = 0; field < after.size(); ++field)
        changed |= before[field] != after[field] ? 1 << field : 0;
    if (changed == 0) return;
    Log& log = logs_[{kind, number}];
    log.map_thing = map_thing;
    log.entries(tics_ - log.last_tic, changed);
    log.last_tic = tics_;
    for (std::size_t field = 0; field < after.size(); ++field) {
        if ((changed >> field & 1) != 0) log.entries(after[field] - guess(kind, field, before, after));
    }
    ++entries_;
}

void HistoryWriter::close_chapter() {
    if (tics_ == 0) return;
    Packer chapter;
    chapter(tics_, last_.phase, loaded_level_, last_.map, last_.sectors.size(), last_.lines.size());
    int last_number = 0;
    int last_thing = 0;
    for (const auto& [key, log] : logs_) {
        chapter(key.first, key.second - last_number, log.map_thing - last_thing, log.entries.bytes);
        last_number = key.second;
        last_thing = log.map_thing;
    }
    history_.push_back(deflated(chapter.bytes));
    logs_.clear();
    last_ = {};
    tics_ = 0;
    entries_ = 0;
}

History HistoryWriter::finish() {
    close_chapter();
    return std::move(history_);
}

const Observation* HistoryReader::next() {
    now_.level_loaded = false;
    if (tic_ == std::ssize(due_)) {
        if (chapter_ == history_.size()) return nullptr;
        open_chapter();
    }
    bool removed = false;
    for (const int index : std::exchange(due_[tic_], {})) {
        Cursor& cursor = cursors_[index];
        const std::span<std::int32_t> values = values_of(cursor);
        std::array before = nothing;
        std::copy(values.begin(), values.end(), before.begin());
        const int changed = cursor.entries.number();
        for (std::size_t field = 0; field < values.size(); ++field) {
            if ((changed >> field & 1) == 0) continue;
            values[field] = cursor.entries.number() + guess(cursor.kind, field, before, values);
        }
        removed = removed || (cursor.kind == ObjectKind::Actor && values[actor_field::type] == 0);
        if (!cursor.entries.done()) schedule(index, 1);
    }
    if (removed) sweep_removed(now_);
    ++tic_;
    ++now_.tic;
    return &now_;
}

void HistoryReader::schedule(int cursor, int least_wait) {
    const int wait = cursors_[cursor].entries.number(least_wait, static_cast<int>(due_.size()) - 1 - tic_);
    due_[tic_ + wait].push_back(cursor);
}

void HistoryReader::open_chapter() {
    bytes_ = inflated(history_[chapter_++], place_);
    Unpacker chapter(bytes_, place_);
    now_ = {.tic = now_.tic};
    tic_ = 0;
    due_.assign(chapter.number(1, longest_chapter), {});
    now_.phase = static_cast<scene::Phase>(chapter.number(0, index_of(scene::Phase::Finale)));
    chapter(now_.level_loaded, now_.map);
    now_.sectors.resize(chapter.number(0, most_sectors_or_lines));
    now_.lines.resize(chapter.number(0, most_sectors_or_lines));

    cursors_.clear();
    for (int number = 0, map_thing = 0; !chapter.done();) {
        const auto kind = static_cast<ObjectKind>(chapter.number(0, index_of(ObjectKind::Polyobject)));
        number += chapter.number();
        map_thing += chapter.number();
        const bool in_order =
            cursors_.empty() || std::pair(cursors_.back().kind, cursors_.back().number) < std::pair(kind, number);
        if (number < 0 || !in_order) chapter.refuse();
        cursors_.push_back({kind, number, map_thing, Unpacker(chapter.view(), place_)});
        schedule(static_cast<int>(cursors_.size()) - 1, 0);
    }
}

std::span<std::int32_t> HistoryReader::values_of(Cursor& cursor) {
    const auto element = [&](auto& list) -> std::span<std::int32_t> {
        if (cursor.number >= std::ssize(list)) cursor.entries.refuse();
        return list[cursor.number];
    };
    switch (cursor.kind) {
    case ObjectKind::Game: return {&now_.draws, 1};
    case ObjectKind::Player: return numbered(now_.players, cursor.number).values;
    case ObjectKind::Sector: return element(now_.sectors);
    case ObjectKind::Line: return element(now_.lines);
    case ObjectKind::Polyobject: return numbered(now_.polyobjects, cursor.number).values;
    case ObjectKind::Actor: break;
    }
    std::vector<Observation::Actor>& actors = now_.actors;
    if (cursor.last_index >= actors.size() || actors[cursor.last_index].number != cursor.number) {
        const Observation::Actor& found = numbered(actors, cursor.number);
        cursor.last_index = &found - actors.data();
    }
    Observation::Actor& actor = actors[cursor.last_index];
    actor.map_thing = cursor.map_thing;
    return actor.values;
}

}  // namespace gehenna::demotool
