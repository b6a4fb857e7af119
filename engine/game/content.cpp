#include "game/content.hpp"

#include "map/load.hpp"

namespace gehenna::game {

Content::Content(wad::Archive loaded_archive, defs::Definitions loaded_defs)
    : archive(std::move(loaded_archive)), defs(std::move(loaded_defs)) {}

std::shared_ptr<const map::Map> Content::map(Name name, Diagnostics& diagnostics) const {
    const std::lock_guard lock(mutex_);
    auto shared = maps_[name].lock();
    if (!shared) {
        shared = std::make_shared<const map::Map>(map::load_map(archive, defs, name, diagnostics));
        maps_[name] = shared;
    }
    return shared;
}

}  // namespace gehenna::game
