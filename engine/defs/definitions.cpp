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

const Story* MapInfo::story_between(const LevelInfo& level, Name next) const {
    const auto story = [&](int number, std::optional<Story> Cluster::*which) -> const Story* {
        const auto cluster = clusters.find(number);
        if (number == 0 || cluster == clusters.end()) return nullptr;
        const std::optional<Story>& found = cluster->second.*which;
        return found ? &*found : nullptr;
    };
    const auto entered = levels.find(next);
    const int next_cluster = entered == levels.end() ? 0 : entered->second.cluster;
    if (next_cluster == level.cluster) return nullptr;
    const Story* entering = story(next_cluster, &Cluster::entering);
    return entering != nullptr ? entering : story(level.cluster, &Cluster::leaving);
}

const Pickup* Definitions::pickup(SpriteId sprite) const {
    const auto found =
        std::find_if(pickups.begin(), pickups.end(), [&](const Pickup& pickup) { return pickup.sprite == sprite; });
    return found == pickups.end() ? nullptr : &*found;
}

const Pickup* Definitions::pickup(ThingType type) const {
    const Thing& thing = things[type];
    return thing.id24.pickup.gives_anything() ? &thing.id24.pickup : pickup(states[thing.spawn].sprite);
}

std::string_view Definitions::text(std::string_view key) const {
    const auto found = strings.find(key);
    return found == strings.end() ? key : found->second;
}

std::string_view Definitions::shown_text(std::string_view key) const {
    const auto found = original_strings.find(key);
    return found == original_strings.end() ? text(key) : found->second;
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

LevelInfo Definitions::level(Name map, bool with_mapinfo) const {
    if (const auto entry = mapinfo.levels.find(map); with_mapinfo && entry != mapinfo.levels.end())
        return entry->second;
    const auto found = levels.find(map);
    return found == levels.end() ? unlisted_level(*this, map) : found->second;
}

Name Definitions::numbered_map(LevelNumber number, bool with_mapinfo) const {
    const auto found = mapinfo.by_levelnum.find(number.map);
    return with_mapinfo && number.episode == 1 && found != mapinfo.by_levelnum.end() ? found->second : map_name(number);
}

Skill Definitions::default_skill() const {
    int chosen = std::min(index_of(Skill::Medium), static_cast<int>(skills.size()) - 1);
    for (int i = 0; i < std::ssize(skills); ++i) chosen = skills[i].is_default ? i : chosen;
    return static_cast<Skill>(chosen);
}

SoundId Definitions::logical_sound(std::string_view name) const {
    const auto found = sound_by_logical_name.find(lower_case(name));
    return found == sound_by_logical_name.end() ? SoundId::None : found->second;
}

ThingType Definitions::thing_with_class(std::string_view name) const {
    constexpr std::string_view numbered = "Deh_Actor_";  // These count from 0.
    if (equal_ignoring_case(name.substr(0, numbered.size()), numbered)) {
        const int index = parse_int(name.substr(numbered.size())).value_or(-1);
        if (index >= 0) return things.find(index + 1).value_or(ThingType::None);
    }
    for (const ThingType type : things.ids()) {
        if (!name.empty() && equal_ignoring_case(things[type].class_name, name)) return type;
    }
    return ThingType::None;
}

Name Definitions::changed_music(Name map, int number) const {
    const auto changes = music_changes.find(map);
    if (changes == music_changes.end()) return {};
    const auto found = changes->second.find(number);
    return found == changes->second.end() ? Name{} : found->second;
}

}  // namespace gehenna::defs
