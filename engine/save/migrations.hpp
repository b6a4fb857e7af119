#pragma once

#include <cstdint>

#include "game/content.hpp"
#include "game/setup.hpp"
#include "save/old_record.hpp"

// Brings the parts of an older save up to the present version, one version at a time. Each throws `cbor::Damage`.

namespace gehenna::save {

/// What a save is being loaded into, and was made with.
struct MigrationContext {
    const game::Content& content;
    const map::Map& map;       ///< The saved level's.
    const game::Setup& setup;  ///< Already migrated.
};

Bytes migrate_header(Bytes header, std::uint32_t version);
Bytes migrate_body(Bytes body, std::uint32_t version, const MigrationContext& context);

/// The step from version 1. A setup is in the header too, which is read without content.
void migrate_setup_from_1(OldRecord& setup);
void migrate_state_from_1(OldRecord& state, const MigrationContext& context);

}  // namespace gehenna::save
