#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "defs/line_special.hpp"
#include "game/content.hpp"
#include "map/document.hpp"
#include "map/lumps.hpp"

namespace gehenna::wadtool {

inline constexpr Fixed player_height = 56_units;

using SectorMarks = Table<SectorId, char>;

/// A loaded map, and what can be told about it without playing it.
/// Scripts may do anything: exit, give keys, move any tagged sector. A map with any gets the benefit of the doubt.
struct MapAnalysis {
    /// Throws `Refusal`.
    MapAnalysis(const game::Content& game, Name name, Diagnostics& diagnostics);

    const game::Content& content;
    const map::MapLumps lumps;
    const map::Map map;
    const map::Document document;

    std::unordered_map<int, std::vector<SectorId>> sectors_by_tag;
    std::unordered_map<int, std::vector<const map::Thing*>> things_by_id;
    /// Of the things that have one, by index. A thing sets its special off when it dies or is picked up.
    std::vector<std::pair<int, defs::LineSpecial>> thing_specials;
    /// Whether a special may move a sector's floor or ceiling.
    SectorMarks moves;

    /// The sectors that a player might get into without entering `barred`. It errs toward yes: every door opens.
    SectorMarks reach(SectorId barred = SectorId::None) const;
    /// Calls `visit(special)` for the special of each line, and then of each thing.
    void for_each_special(auto visit) const {
        for (const auto& entry : map.line_specials.entries) visit(entry.value);
        for (const auto& entry : thing_specials) visit(entry.second);
    }
    bool has_scripts() const;
    std::span<const SectorId> tagged(int tag) const;
    /// Null for an unknown type, and for the starts.
    const defs::Thing* definition_of(const map::Thing& thing) const;
    ThingType type_of(const map::Thing& thing) const;
    /// Goes by the sprite, as picking it up does.
    std::optional<Key> key_of(ThingType type) const;
    /// Whether the point is on the floor of some sector, and not in a wall or outside the map.
    bool is_inside(Vec2 point) const;

    Place place(LineId line) const { return document.place(map::Record::Line, index_of(line)); }
    Place place(const map::Thing& thing) const {
        return document.place(map::Record::Thing, &thing - map.things.data());
    }
    Place place(SectorId sector, Vec2 position) const;
};

/// The skills on which a lone player meets it.
Flags<Skill> single_player_skills(const map::Thing& thing);

bool is_secret(const map::Sector& sector);

}  // namespace gehenna::wadtool
