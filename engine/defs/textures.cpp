#include "defs/textures.hpp"

#include "core/text.hpp"

namespace gehenna::defs {
namespace {

template <class Map>
std::optional<typename Map::mapped_type> texture_in(const Map& map, const typename Map::key_type& key) {
    const auto found = map.find(key);
    return found == map.end() ? std::nullopt : std::optional(found->second);
}

template <class Id>
std::string long_name_in(const std::unordered_map<std::string, Id>& names, Id id) {
    std::string longest;
    for (const auto& [name, named] : names) {
        if (named == id && name.size() > longest.size()) longest = name;
    }
    return longest;
}

}  // namespace

std::string Textures::name_of(TextureId id) const {
    if (const FlatId flat = flat_shown_by(id); flat != FlatId::None) return name_of(flat);
    return walls[id].name.empty() ? long_name_in(wall_by_long_name, id) : walls[id].name.text();
}

std::string Textures::name_of(FlatId id) const {
    if (const std::optional<TextureId> wall = wall_shown_by(id)) return name_of(*wall);
    return flats[id].name.empty() ? long_name_in(flat_by_long_name, id) : flats[id].name.text();
}

// A long name that no file has is cut to eight characters, as lump names are.

std::optional<TextureId> Textures::find_any_wall(std::string_view name) const {
    const std::string long_name = lower_case(name);
    if (const auto wall = texture_in(wall_by_long_name, long_name)) return wall;
    if (const auto flat = texture_in(flat_by_long_name, long_name)) return as_wall(*flat);
    if (const auto wall = texture_in(wall_by_name, name)) return wall;
    if (const auto flat = texture_in(flat_by_name, name)) return as_wall(*flat);
    return std::nullopt;
}

std::optional<FlatId> Textures::find_any_flat(std::string_view name) const {
    const std::string long_name = lower_case(name);
    if (const auto flat = texture_in(flat_by_long_name, long_name)) return flat;
    if (const auto wall = texture_in(wall_by_long_name, long_name)) return as_flat(*wall);
    if (const auto flat = texture_in(flat_by_name, name)) return flat;
    if (const auto wall = texture_in(wall_by_name, name)) return as_flat(*wall);
    return std::nullopt;
}

}  // namespace gehenna::defs
