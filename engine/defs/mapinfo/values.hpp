#pragma once

#include <optional>
#include <span>
#include <string>
#include <type_traits>

#include "defs/definitions.hpp"
#include "defs/mapinfo/syntax.hpp"
#include "wad/archive.hpp"

namespace gehenna::defs::mapinfo {

/// Reads the values of one lump's entries. Each function warns of a mistake, and then changes nothing.
struct Values {
    const Definitions& defs;
    const wad::Archive& archive;
    Scanner& scanner;

    /// Null if there are too few.
    const Token* at(const Entry& entry, std::size_t index = 0) const;

    void read(const Entry& entry, int& number, std::size_t index = 0) const;
    void read(const Entry& entry, Fixed& number, std::size_t index = 0) const;
    void read(const Entry& entry, Name& lump, std::size_t index = 0) const;
    /// A menu's hotkey.
    void read(const Entry& entry, char& key) const;
    /// One line of text for each value from `first` on. "$KEY" and `lookup KEY` stand for one of the game's strings.
    void read(const Entry& entry, std::string& text, std::size_t first = 0) const;
    void read_song(const Entry& entry, Name& song) const;
    /// Old lumps give MAP07 as 7.
    void read_map(const Entry& entry, Name& map) const;
};

/// A property that sets one member of an `Owner`.
template <class Owner, class Value>
struct MemberKey {
    std::string_view name;
    Value Owner::*member;
};

/// Returns whether one of `keys` is the property's.
template <class Owner>
bool read_listed(const Values& values, const Entry& property, Owner& owner, const auto& keys) {
    for (const auto& key : keys) {
        if (!property.key.is(key.name)) continue;
        if constexpr (std::is_same_v<decltype(key.member), bool Owner::*>) {
            owner.*key.member = true;
        } else {
            values.read(property, owner.*key.member);
        }
        return true;
    }
    return false;
}

// The definitions, each from its entry.
LevelInfo read_map(const Values& values, const Entry& map, std::span<const Entry> defaults);
Cluster read_cluster(const Values& values, const Entry& cluster);
Episode read_episode(const Values& values, const Entry& episode);
SkillInfo read_skill(const Values& values, const Entry& skill);

}  // namespace gehenna::defs::mapinfo
