#pragma once

#include <memory>
#include <mutex>
#include <unordered_map>

#include "defs/definitions.hpp"
#include "map/map.hpp"
#include "wad/archive.hpp"

namespace gehenna::game {

/// All that was loaded from files. It never changes, so any number of games and threads may share it.
class Content {
public:
    Content(wad::Archive loaded_archive, defs::Definitions loaded_defs);

    const wad::Archive archive;
    const defs::Definitions defs;

    /// Loads a map, or shares the copy that some game still holds. Throws `Refusal`.
    std::shared_ptr<const map::Map> map(Name name, Diagnostics& diagnostics) const;

private:
    mutable std::mutex mutex_;
    mutable std::unordered_map<Name, std::weak_ptr<const map::Map>, Name::Hash> maps_;
};

}  // namespace gehenna::game
