#include "demo/difference.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/text.hpp"
#include "core/words.hpp"
#include "defs/properties.hpp"

namespace gehenna::demotool {
namespace {

using Values = std::span<const std::int32_t>;

std::string type_name(const defs::Definitions& defs, int type) {
    std::optional<ThingType> id = defs.things.find(type);
    // Map spots and their kind are traced by their map types, which are their numbers negated.
    if (!id) id = defs.things.find(-type);
    return id ? defs.things[*id].name : fmt::format("type {}", type);
}

/// Only those flags that `other` does not share, as "+AMBUSH" or "-AMBUSH".
std::string flags_against(int flags, int other) {
    std::string text;
    const std::span<const defs::FlagName> names = defs::flag_names(defs::ValueKind::ThingBits);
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
    if (field == "angle") return in_degrees(Angle::wrap(value));
    if (field == "type") return type_name(defs, value);
    if (field == "flags") return flags_against(value, other);
    return std::to_string(value);
}

class DifferenceBuilder {
public:
    DifferenceBuilder(const Observation& expected, const Observation& found, const NamingContext& context)
        : expected_(expected), found_(found), context_(context) {}

    Difference difference_of(ObjectId key) {
        const auto [kind, number] = key;
        if (kind == ObjectKind::Game) {
            return game_difference(found_,
                                   {"random draws", std::to_string(expected_.draws), std::to_string(found_.draws)});
        }
        result_ = {.tic = found_.tic, .map = found_.map, .level_tic = found_.level_tic, .kind = kind, .number = number};
        if (kind == ObjectKind::Actor) compare_actor(number);
        if (kind == ObjectKind::Player) compare_player(number);
        if (kind == ObjectKind::Sector) compare_sector(number);
        if (kind == ObjectKind::Line) compare_line(number);
        if (kind == ObjectKind::Polyobject) compare_polyobject(number);
        return std::move(result_);
    }

private:
    void add_fields(Values expected, Values found) {
        const std::span<const std::string_view> names = fields_of(result_.kind);
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (expected[i] == found[i]) continue;
            result_.fields.push_back({std::string(names[i]),
                                      value_in_words(names[i], expected[i], found[i], context_.defs),
                                      value_in_words(names[i], found[i], expected[i], context_.defs)});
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

    void compare_actor(int number) {
        const Observation::Actor& actor = add_fields_of(expected_.actors, found_.actors, actor_field::state);
        result_.position = position_of(actor);
        result_.map_thing = actor.map_thing;
        result_.types = {actor.values[actor_field::type]};
        if (const auto* other = find_numbered(found_.actors, number))
            result_.types.push_back(other->values[actor_field::type]);
        result_.name = fmt::format("actor {} ({}{})", number, type_name(context_.defs, result_.types[0]),
                                   actor.map_thing < 0 ? "" : fmt::format(", thing {}", actor.map_thing));
    }

    void compare_player(int number) {
        const auto& player =
            add_fields_of(expected_.players, found_.players, field_index(ObjectKind::Player, "wstate"));
        result_.name = fmt::format("player {}", number);
        const auto* body = find_numbered(expected_.actors, player.values[player_field::actor]);
        if (body != nullptr) result_.position = position_of(*body);
    }

    void compare_sector(int number) {
        add_fields(expected_.sectors[number], found_.sectors[number]);
        result_.name = fmt::format("sector {}", number);
        const map::Map* map = context_.map;
        if (map != nullptr && map->sectors.has(SectorId{number}))
            result_.position = centre_of(map->sectors[SectorId{number}].box);
    }

    void compare_line(int number) {
        add_fields(expected_.lines[number], found_.lines[number]);
        result_.name = fmt::format("linedef {}", number);
        const map::Map* map = context_.map;
        if (map != nullptr && map->lines.has(LineId{number}))
            result_.position = centre_of(map->lines[LineId{number}].box);
    }

    void compare_polyobject(int number) {
        const auto values_in = [&](const Observation& observation) {
            const Observation::Polyobject* polyobject = find_numbered(observation.polyobjects, number);
            return (polyobject != nullptr ? *polyobject : Observation::Polyobject{}).values;
        };
        const auto expected = values_in(expected_);
        add_fields(expected, values_in(found_));
        result_.name = fmt::format("polyobject {}", number);
        result_.position = Vec2{{expected[0]}, {expected[1]}};
    }

    const Observation& expected_;
    const Observation& found_;
    const NamingContext& context_;
    Difference result_;
};

}  // namespace

std::string describe(const Difference& difference) {
    std::string text = fmt::format("tic {}", difference.tic);
    // A network game's trace begins within a level, and says neither which nor how far in.
    if (!difference.map.empty())
        text += fmt::format(" ({} {})", difference.map.view(), exact_time(difference.level_tic));
    text += ": " + difference.name;
    if (difference.position) text += " at " + spot_name(*difference.position);
    const char* separator = ": ";
    for (const Difference::Field& field : difference.fields) {
        text +=
            fmt::format("{}{} was {}, is {}", std::exchange(separator, "; "), field.name, field.expected, field.found);
    }
    return printable(text);
}

Difference game_difference(const Observation& at, Difference::Field field) {
    return {.tic = at.tic, .map = at.map, .level_tic = at.level_tic, .name = "the game", .fields = {std::move(field)}};
}

Difference difference_of(ObjectId key, const Observation& expected, const Observation& found,
                         const NamingContext& context) {
    return DifferenceBuilder(expected, found, context).difference_of(key);
}

}  // namespace gehenna::demotool
