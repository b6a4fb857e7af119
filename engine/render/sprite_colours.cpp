#include "render/sprite_colours.hpp"

#include <algorithm>

namespace gehenna::render {

SpriteColours::SpriteColours(const gfx::Graphics& graphics) {
    const defs::Definitions& defs = graphics.definitions();
    const auto table_named = [&](Name name) -> const gfx::Recolouring* {
        const defs::Translation* const found = name.empty() ? nullptr : defs.translations.find(name);
        return found != nullptr && found->table != gfx::same_colours ? &found->table : nullptr;
    };
    for (const Name name : defs.translations.players) by_player_.push_back(table_named(name));
    for (const defs::Thing& thing : defs.things) by_type_.add(table_named(thing.translation));
    const auto is_null = [](const gfx::Recolouring* table) { return table == nullptr; };
    if (is_null(by_player_.front()) && std::all_of(by_type_.begin(), by_type_.end(), is_null)) by_type_ = {};
    for (const Name name : defs.tranmaps) tranmaps_.push_back(graphics.find_translucency(name));
}

/// A type's own comes first. Otherwise the flags that mark players 2 to 4 choose a player's, on a thing of any type.
const gfx::Recolouring* SpriteColours::find_translation(const scene::Actor& actor) const {
    if (by_type_.has(actor.type) && by_type_[actor.type] != nullptr) return by_type_[actor.type];
    if (actor.colour == 0 && actor.type != ThingType::Player) return nullptr;
    return by_player_[actor.colour % by_player_.size()];
}

}  // namespace gehenna::render
