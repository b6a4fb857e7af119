#include "demo/difference.hpp"

#include <fmt/core.h>

#include <cstring>
#include <utility>

#include "core/text.hpp"
#include "defs/properties.hpp"
#include "demo/words.hpp"

namespace gehenna::demo {
namespace {

using Values = std::span<const std::int32_t>;
using Key = std::pair<Subject, int>;

std::string type_name(const defs::Definitions& defs, int type) {
    return defs.things.has(ThingType{type}) ? defs.things[ThingType{type}].name : fmt::format("type {}", type);
}

/// Only those flags that `other` does not share, as "+AMBUSH" or "-AMBUSH".
std::string flags_against(int flags, int other) {
    std::string text;
    const std::span<const defs::FlagName> names = defs::flag_names(defs::Kind::ThingBits);
    for (std::size_t bit = 0; bit < names.size(); ++bit) {
        if (((flags ^ other) >> bit & 1) == 0) continue;
        text += fmt::format("{}{}", (flags >> bit & 1) != 0 ? '+' : '-', names[bit].patch_name);
    }
    return text;
}

std::string value_in_words(std::string_view field, int value, int other, const defs::Definitions& defs) {
    for (const std::string_view length : {"x", "y", "z", "vx", "vy", "vz", "floor", "ceiling"}) {
        if (field == length) return in_units(Fixed{value});
    }
    if (field == "angle") return in_degrees(static_cast<std::uint32_t>(value));
    if (field == "type") return type_name(defs, value);
    if (field == "flags") return flags_against(value, other);
    return std::to_string(value);
}

std::string stage_of(const Observation& observation) {
    if (observation.phase != scene::Phase::Level)
        return observation.phase == scene::Phase::Tally ? "the tally" : "the finale";
    return (observation.level_loaded ? "the start of " : "") + observation.map.text();
}

bool same_stage(const Observation& a, const Observation& b) {
    return a.phase == b.phase && a.level_loaded == b.level_loaded && (a.phase != scene::Phase::Level || a.map == b.map);
}

/// Nearly every tic of nearly every demo is settled by this.
template <class Item>
bool same_bytes(const std::vector<Item>& a, const std::vector<Item>& b, std::size_t count) {
    static_assert(std::has_unique_object_representations_v<Item>);
    return count == 0 || std::memcmp(a.data(), b.data(), count * sizeof(Item)) == 0;
}

/// A sector or line that only one map has is no difference by itself.
template <class List>
void list_rows(std::vector<Key>& keys, Subject subject, const List& a, const List& b) {
    const std::size_t count = std::min(a.size(), b.size());
    if (same_bytes(a, b, count)) return;
    for (std::size_t i = 0; i < count; ++i) {
        if (a[i] != b[i]) keys.emplace_back(subject, static_cast<int>(i));
    }
}

template <class List>
void list_numbered(std::vector<Key>& keys, Subject subject, const List& left, const List& right) {
    if (left.size() == right.size() && same_bytes(left, right, left.size())) return;
    pair_by_number(left, right, [&](const auto* a, const auto* b) {
        if (a == nullptr || b == nullptr || a->values != b->values)
            keys.emplace_back(subject, (a != nullptr ? a : b)->number);
    });
}

/// The most telling first: the count of random numbers says only that something else differs.
std::vector<Key> differing_subjects(const Observation& a, const Observation& b) {
    std::vector<Key> keys;
    list_numbered(keys, Subject::Actor, a.actors, b.actors);
    list_numbered(keys, Subject::Player, a.players, b.players);
    list_rows(keys, Subject::Sector, a.sectors, b.sectors);
    list_rows(keys, Subject::Line, a.lines, b.lines);
    if (a.draws != b.draws) keys.emplace_back(Subject::Game, 0);
    return keys;
}

Difference game_difference(const Observation& at, Difference::Field field) {
    return {.tic = at.tic, .map = at.map, .level_tic = at.level_tic, .name = "the game", .fields = {std::move(field)}};
}

/// Puts a difference into words.
class Examiner {
public:
    Examiner(const Observation& expected, const Observation& found, const Scenery& scenery)
        : expected_(expected), found_(found), scenery_(scenery) {}

    Difference examine(Key key) {
        const auto [subject, number] = key;
        if (subject == Subject::Game) {
            return game_difference(found_,
                                   {"random draws", std::to_string(expected_.draws), std::to_string(found_.draws)});
        }
        result_ = {
            .tic = found_.tic, .map = found_.map, .level_tic = found_.level_tic, .subject = subject, .number = number};
        if (subject == Subject::Actor) examine_actor(number);
        if (subject == Subject::Player) examine_player(number);
        if (subject == Subject::Sector) examine_sector(number);
        if (subject == Subject::Line) examine_line(number);
        return std::move(result_);
    }

private:
    void add_fields(Values expected, Values found) {
        const std::span<const std::string_view> names = fields_of(result_.subject);
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (expected[i] == found[i]) continue;
            result_.fields.push_back({std::string(names[i]),
                                      value_in_words(names[i], expected[i], found[i], scenery_.defs),
                                      value_in_words(names[i], found[i], expected[i], scenery_.defs)});
        }
    }

    /// Returns the one to name it by: the expected, unless only the other exists.
    template <class Item>
    const Item& add_fields_of(const std::vector<Item>& expected, const std::vector<Item>& found, std::size_t state) {
        const Item* a = find_numbered(expected, result_.number);
        const Item* b = find_numbered(found, result_.number);
        if (a != nullptr && b != nullptr) {
            add_fields(a->values, b->values);
        } else {
            result_.fields.push_back(
                {"it", a != nullptr ? "there" : "not there", b != nullptr ? "there" : "not there"});
        }
        for (const Item* item : {a, b}) {
            if (item != nullptr) result_.states.push_back(item->values[state]);
        }
        return *place_in(a != nullptr ? expected : found, result_.number);
    }

    void examine_actor(int number) {
        const Observation::Actor& actor = add_fields_of(expected_.actors, found_.actors, actor_field::state);
        result_.position = position_of(actor);
        result_.map_thing = actor.map_thing;
        result_.types = {actor.values[actor_field::type]};
        if (const auto* other = find_numbered(found_.actors, number))
            result_.types.push_back(other->values[actor_field::type]);
        result_.name = fmt::format("actor {} ({}{})", number, type_name(scenery_.defs, result_.types[0]),
                                   actor.map_thing < 0 ? "" : fmt::format(", thing {}", actor.map_thing));
    }

    void examine_player(int number) {
        const auto& player = add_fields_of(expected_.players, found_.players, field_index(Subject::Player, "wstate"));
        result_.name = fmt::format("player {}", number);
        const auto* body = find_numbered(expected_.actors, player.values[player_field::actor]);
        if (body != nullptr) result_.position = position_of(*body);
    }

    void examine_sector(int number) {
        add_fields(expected_.sectors[number], found_.sectors[number]);
        result_.name = fmt::format("sector {}", number);
        const map::Map* map = scenery_.map;
        if (map != nullptr && map->sectors.has(SectorId{number}))
            result_.position = centre_of(map->sectors[SectorId{number}].box);
    }

    void examine_line(int number) {
        add_fields(expected_.lines[number], found_.lines[number]);
        result_.name = fmt::format("linedef {}", number);
        const map::Map* map = scenery_.map;
        if (map != nullptr && map->lines.has(LineId{number}))
            result_.position = centre_of(map->lines[LineId{number}].box);
    }

    const Observation& expected_;
    const Observation& found_;
    const Scenery& scenery_;
    Difference result_;
};

/// Bodies are found through their players, as an added thing renumbers them without changing anything.
std::optional<Difference> player_difference(const Observation& expected, const Observation& found,
                                            const Scenery& scenery) {
    for (Observation::Player player : found.players) {
        const Observation::Player* was = find_numbered(expected.players, player.number);
        if (was == nullptr) continue;
        const auto* old_body = find_numbered(expected.actors, was->values[player_field::actor]);
        const auto* body = find_numbered(found.actors, player.values[player_field::actor]);
        if (old_body == nullptr || body == nullptr) continue;

        // The two runs, cut down to what the player would notice.
        Observation a{.players = {*was}, .actors = {*old_body}};
        Observation b{.tic = found.tic, .map = found.map, .level_tic = found.level_tic, .actors = {*old_body}};
        player.values[player_field::actor] = old_body->number;
        b.players = {player};
        for (const std::size_t field : {actor_field::x, actor_field::y, actor_field::z, actor_field::angle}) {
            b.actors[0].values[field] = body->values[field];
        }
        const std::vector<Key> keys = differing_subjects(a, b);
        if (!keys.empty()) return Examiner(a, b, scenery).examine(keys[0]);
    }
    return std::nullopt;
}

}  // namespace

std::string describe(const Difference& difference) {
    std::string text = fmt::format("tic {} ({} {}): {}", difference.tic, difference.map.view(),
                                   clock_time(difference.level_tic), difference.name);
    if (difference.position) text += " at " + spot_name(*difference.position);
    const char* separator = ": ";
    for (const Difference::Field& field : difference.fields) {
        text +=
            fmt::format("{}{} was {}, is {}", std::exchange(separator, "; "), field.name, field.expected, field.found);
    }
    return printable(text);
}

const Difference* Divergence::focus() const {
    if (!first) return nullptr;
    // Every edited thing and line differs as its level loads, whether it will matter or not.
    return first->level_tic <= 1 && spread ? &*spread : &*first;
}

std::vector<std::pair<std::string_view, const Difference*>> Divergence::moments() const {
    std::vector<std::pair<std::string_view, const Difference*>> list;
    const auto add = [&](std::string_view caption, const std::optional<Difference>& moment) {
        const auto is_repeat = [&](const auto& earlier) {
            const Difference& other = *earlier.second;
            return other.tic == moment->tic && other.subject == moment->subject && other.number == moment->number;
        };
        if (moment && std::none_of(list.begin(), list.end(), is_repeat)) list.emplace_back(caption, &*moment);
    };
    add("first differs", first);
    add("spreads", spread);
    add("reaches a player", player);
    std::stable_sort(list.begin(), list.end(),
                     [](const auto& a, const auto& b) { return a.second->tic < b.second->tic; });
    return list;
}

void Comparison::compare(const Observation* expected, const Observation* found, const Scenery& scenery) {
    if (settled() || (expected == nullptr && found == nullptr)) return;
    const auto stage = [](const Observation* observation) {
        return observation != nullptr ? stage_of(*observation) : "over";
    };
    if (expected == nullptr || found == nullptr || !same_stage(*expected, *found)) {
        // From here on there is nothing alike to compare.
        ended_ = true;
        std::optional<Difference>& slot = divergence_.first ? divergence_.spread : divergence_.first;
        if (!slot)
            slot = game_difference(found != nullptr ? *found : *expected, {"stage", stage(expected), stage(found)});
        return;
    }
    if (!divergence_.spread) {
        const std::vector<Key> keys = differing_subjects(*expected, *found);
        if (keys.empty()) return;
        Examiner examiner(*expected, *found, scenery);
        const auto is_new = [&](const Key& key) {
            return key.first != Subject::Game && !from_the_outset_.contains(key);
        };
        if (!divergence_.first) {
            divergence_.first = examiner.examine(keys[0]);
            from_the_outset_.insert(keys.begin(), keys.end());
        } else if (const auto key = std::find_if(keys.begin(), keys.end(), is_new); key != keys.end()) {
            divergence_.spread = examiner.examine(*key);
        }
    }
    if (!divergence_.player) divergence_.player = player_difference(*expected, *found, scenery);
}

}  // namespace gehenna::demo
