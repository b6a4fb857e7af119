#include "game/content.hpp"

#include "map/load.hpp"

namespace gehenna::game {

Content::Content(wad::Archive loaded_archive, defs::Definitions loaded_defs)
    : loaded_(std::make_shared<const Loaded>(Loaded{std::move(loaded_archive), std::move(loaded_defs)})) {}

Content::Content(const Content& original, std::vector<std::shared_ptr<const map::Map>> stand_ins)
    : loaded_(original.loaded_), stand_ins_(std::move(stand_ins)) {
    for (const auto& stand_in : stand_ins_) maps_[stand_in->name] = stand_in;
}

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
