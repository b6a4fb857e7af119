#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "defs/mapinfo/values.hpp"
#include "defs/original_text.hpp"
#include "defs/sequence.hpp"

namespace gehenna::defs::mapinfo {
namespace {

constexpr auto skill_factor_keys = std::to_array<MemberKey<SkillInfo, Fixed>>({
    {"AmmoFactor", &SkillInfo::ammo_factor},
    {"DamageFactor", &SkillInfo::damage_factor},
    {"ArmorFactor", &SkillInfo::armor_factor},
    {"HealthFactor", &SkillInfo::health_factor},
    {"MonsterHealth", &SkillInfo::monster_health_factor},
    {"FriendlyHealth", &SkillInfo::friend_health_factor},
});

constexpr auto skill_flag_keys = std::to_array<MemberKey<SkillInfo, bool>>({
    {"SpawnMulti", &SkillInfo::spawns_multiplayer_things},
    {"FastMonsters", &SkillInfo::fast_monsters},
    {"InstantReaction", &SkillInfo::instant_reaction},
    {"NoPain", &SkillInfo::no_pain},
    {"PlayerRespawn", &SkillInfo::players_respawn},
    {"EasyBossBrain", &SkillInfo::easy_boss_brain},
    {"DefaultSkill", &SkillInfo::is_default},
});

/// For an episode or a skill. Returns whether it is such a property.
bool read_menu_row(const Values& values, const Entry& property, auto& row) {
    if (property.key.is("Name")) {
        values.read(property, row.name);
    } else if (property.key.is("PicName")) {
        values.read(property, row.picture);
    } else if (property.key.is("Key")) {
        values.read(property, row.key);
    } else {
        return false;
    }
    return true;
}

bool read_skill_factor(const Values& values, const Entry& property, SkillInfo& skill) {
    for (const auto& [name, member] : skill_factor_keys) {
        if (!property.key.is(name)) continue;
        Fixed factor = 1_units;
        values.read(property, factor);
        // A hair more, as in dsda-doom: 0.2 is cut short in binary, and would make 2 of 15.
        skill.*member = std::max(factor, Fixed{}) + Fixed{1};
        return true;
    }
    return false;
}

/// A number from 1, or the id of one of Doom's skills.
void read_spawn_filter(const Values& values, const Entry& property, SkillInfo& skill) {
    const Token* value = values.at(property);
    if (value == nullptr) return;
    for (const SkillInfo& stock : values.defs.skills_without_mapinfo) {
        if (!equal_ignoring_case(value->text, stock.id) && parse_int(value->text) != index_of(stock.spawn_filter) + 1)
            continue;
        skill.spawn_filter = stock.spawn_filter;
        return;
    }
    values.scanner.warn(*value, fmt::format("expected a skill from 1 to 5, not {}", value->quoted()));
}

}  // namespace

SkillInfo read_skill(const Values& values, const Entry& skill) {
    SkillInfo info{.id = lower_case(skill.values[0].text), .name = skill.values[0].text};
    for (const Entry& property : skill.block) {
        if (property.key.is("RespawnTime")) {
            constexpr int longest_wait = 1'000'000;
            values.read(property, info.respawn_seconds);
            info.respawn_seconds = std::clamp(info.respawn_seconds, 0, longest_wait);
        } else if (property.key.is("SpawnFilter")) {
            read_spawn_filter(values, property, info);
        } else if (property.key.is("TextColor")) {
            values.read(property, info.text_color);
        } else if (property.key.is("MustConfirm")) {
            std::string& question = info.confirmation.emplace();
            if (!property.values.empty()) values.read(property, question);
        } else if (!read_menu_row(values, property, info) && !read_skill_factor(values, property, info) &&
                   !read_listed(values, property, info, skill_flag_keys)) {
            values.scanner.skip_unsupported(property.key);
        }
    }
    return info;
}

Episode read_episode(const Values& values, const Entry& episode) {
    Episode row;
    values.read_map(episode, row.first_map);
    row.name = row.first_map.text();
    for (const Entry& property : episode.block) {
        if (!read_menu_row(values, property, row)) values.scanner.skip_unsupported(property.key);
    }
    return row;
}

Cluster read_cluster(const Values& values, const Entry& cluster) {
    std::optional<std::string> entering, leaving;
    Name flat = "FLOOR4_8", picture, music;
    for (const Entry& property : cluster.block) {
        if (property.key.is("EnterText")) {
            values.read(property, entering.emplace());
        } else if (property.key.is("ExitText")) {
            values.read(property, leaving.emplace());
        } else if (property.key.is("Flat")) {
            values.read(property, flat);
        } else if (property.key.is("Pic")) {
            values.read(property, picture);
        } else if (property.key.is("Music")) {
            values.read_song(property, music);
        } else {
            values.scanner.skip_unsupported(property.key);
        }
    }
    const auto story_of = [&](const std::optional<std::string>& text) -> std::optional<Story> {
        if (!text) return std::nullopt;
        Story story = custom_story(values.defs, *text, picture.empty() ? flat : picture);
        story.paced_length = paced_length_of(*text);
        if (!music.empty()) story.music = music;
        return story;
    };
    return {story_of(entering), story_of(leaving)};
}

}  // namespace gehenna::defs::mapinfo
