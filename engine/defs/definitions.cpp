#include "defs/definitions.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "defs/sequence.hpp"

namespace gehenna::defs {

ThingType Definitions::thing_with_map_type(int map_type, Dialect dialect) const {
    if (dialect == Dialect::Hexen && map_type > 0) {
        if (const std::optional<ThingType> spot = things.find(-map_type)) return *spot;
    }
    const auto found = thing_by_map_type.find(map_type);
    return found == thing_by_map_type.end() ? ThingType::None : found->second;
}

ThingType Definitions::thing_with_spawn_number(int number) const {
    // `ThingType::None` comes first, and has the number 0 too.
    for (const ThingType type : things.ids()) {
        if (things[type].spawn_number == number) return type;
    }
    return ThingType::None;
}

ThingType Definitions::thing_with_class(std::string_view name) const {
    for (const ThingType type : things.ids()) {
        if (equal_ignoring_case(things[type].class_name, name)) return type;
    }
    return ThingType::None;
}

const Pickup* Definitions::pickup(SpriteId sprite) const {
    const auto found =
        std::find_if(pickups.begin(), pickups.end(), [&](const Pickup& pickup) { return pickup.sprite == sprite; });
    return found == pickups.end() ? nullptr : &*found;
}

std::string_view Definitions::text(std::string_view key) const {
    const auto found = strings.find(key);
    return found == strings.end() ? key : found->second;
}

Name Definitions::song(Name usual) const {
    const auto found = renamed_songs.find(usual);
    return found == renamed_songs.end() ? usual : found->second;
}

Name Definitions::renamed(Name usual) const {
    const auto found = renamed_lumps.find(usual);
    return found == renamed_lumps.end() ? usual : found->second;
}

Name Definitions::map_name(LevelNumber number) const {
    return has_episodes(edition) ? fmt::format("E{}M{}", number.episode, number.map)
                                 : fmt::format("MAP{:02}", number.map);
}

LevelInfo Definitions::level(Name map) const {
    const auto found = levels.find(map);
    return found == levels.end() ? unlisted_level(*this, map) : found->second;
}

Name Definitions::changed_music(Name map, int number) const {
    const auto changes = music_changes.find(map);
    if (changes == music_changes.end()) return {};
    const auto found = changes->second.find(number);
    return found == changes->second.end() ? Name{} : found->second;
}

}  // namespace gehenna::defs
