#pragma once

#include <memory>
#include <mutex>
#include <unordered_map>
#include <vector>

#include "defs/definitions.hpp"
#include "map/map.hpp"
#include "wad/archive.hpp"

namespace gehenna::game {

/// All that was loaded from files. It never changes, so any number of games and threads may share it.
class Content {
    struct Loaded {
        wad::Archive archive;
        defs::Definitions defs;
    };
    std::shared_ptr<const Loaded> loaded_;

public:
    Content(wad::Archive loaded_archive, defs::Definitions loaded_defs);
    /// The same content, with each of `stand_ins` in place of the map of its name.
    Content(const Content& original, std::vector<std::shared_ptr<const map::Map>> stand_ins);

    const wad::Archive& archive = loaded_->archive;
    const defs::Definitions& defs = loaded_->defs;

    /// Loads a map, or shares the copy that some game still holds. Throws `Refusal`.
    std::shared_ptr<const map::Map> map(Name name, Diagnostics& diagnostics) const;

private:
    std::vector<std::shared_ptr<const map::Map>> stand_ins_;
    mutable std::mutex mutex_;
    mutable std::unordered_map<Name, std::weak_ptr<const map::Map>, Name::Hash> maps_;
};

}  // namespace gehenna::game
