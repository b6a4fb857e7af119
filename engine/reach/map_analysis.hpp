#pragma once

#include <map>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "defs/line_special.hpp"
#include "game/content.hpp"
#include "map/document.hpp"
#include "map/lumps.hpp"
#include "rules/rules.hpp"

namespace gehenna::reach {

using SectorMarks = Table<SectorId, char>;

/// A position in `Map::things`.
enum class ThingId : std::int32_t { None = -1 };

inline constexpr Flags<Skill> every_skill{Skill::Baby, Skill::Easy, Skill::Medium, Skill::Hard, Skill::Nightmare};

/// A loaded map, with its tags and things looked up.
struct MapAnalysis {
    /// Throws `Refusal`.
    MapAnalysis(const game::Content& game, const map::MapLumps& its_lumps, const rules::Rules& its_rules,
                Diagnostics& diagnostics);

    const game::Content& content;
    const map::MapLumps lumps;
    const map::Map map;
    const map::Document document;
    const rules::Rules rules;
    const defs::LevelInfo level;
    const bool has_scripts;

    std::unordered_map<int, std::vector<SectorId>> sectors_by_tag;
    std::unordered_map<int, std::vector<LineId>> lines_by_id;
    std::unordered_map<int, std::vector<ThingId>> things_by_id;
    std::multimap<SectorId, ThingId> landings;  ///< Of teleporters.
    /// Of the things that have one. A thing sets its special off when it dies or is picked up.
    std::vector<std::pair<ThingId, defs::LineSpecial>> thing_specials;
    /// Whether a conveyor, wind or current may move what stands there.
    SectorMarks pushes;

    /// Calls `visit(special)` for the special of each line, and then of each thing.
    void for_each_special(auto visit) const {
        for (const auto& entry : map.line_specials.entries) visit(entry.value);
        for (const auto& entry : thing_specials) visit(entry.second);
    }
    /// In rising order.
    std::span<const SectorId> tagged(int tag) const;
    std::span<const LineId> lines_with_id(int id) const;

    IdRange<ThingId> things() const { return {0, static_cast<int>(map.things.size())}; }
    const map::Thing& operator[](ThingId id) const { return map.things[index_of(id)]; }
    ThingId id_of(const map::Thing& thing) const { return ThingId{static_cast<int>(&thing - map.things.data())}; }
    /// Null for an unknown type, and for the starts.
    const defs::Thing* definition_of(const map::Thing& thing) const;
    ThingType type_of(const map::Thing& thing) const;
    /// Null unless it can be picked up.
    const defs::Pickup* pickup_of(ThingType type) const;
    std::optional<Key> key_of(ThingType type) const;
    /// Whether it counts toward the kills.
    bool is_monster(const map::Thing& thing) const;
    /// Player 1's starts: the last is the player's own, and the others are voodoo dolls.
    std::vector<ThingId> first_player_starts(Flags<Skill> skills) const;
    const defs::Thing& player() const { return content.defs.things[ThingType::Player]; }
    /// Whether the point is on the floor of some sector, and not in a wall or outside the map.
    bool is_inside(Vec2 point) const;

    Place place(LineId line) const { return document.place(map::Record::Line, index_of(line)); }
    Place place(const map::Thing& thing) const { return document.place(map::Record::Thing, index_of(id_of(thing))); }
    Place place(SectorId sector, Vec2 position) const;
};

/// The skills on which a lone player meets it.
Flags<Skill> single_player_skills(const map::Thing& thing);

inline bool is_secret(const map::Sector& sector) {
    return sector.type.counts_as_secret;
}

}  // namespace gehenna::reach
