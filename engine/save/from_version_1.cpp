#include "save/migrations.hpp"

// What changed in saves between versions 1 and 2. Each function finds its record as version 1 wrote it.

namespace gehenna::save {
namespace {

void gather_what_is_carried(OldRecord& level) {
    level.move("players", "carried.players");
    level.move("random", "carried.random");
    level.move("clock", "carried.clock");
    level.move("scratch.opening", "carried.opening");
    level.move("scratch.attack.range", "carried.attack_range");
    level.move("scratch.on_ground", "carried.on_ground");
    level.move("brain.spits_on_easy", "carried.brain_spits_on_easy");
}

}  // namespace

void migrate_setup_from_1(OldRecord& /*setup*/) {}

void migrate_state_from_1(OldRecord& state, const MigrationContext& /*context*/) {
    state.each("level", gather_what_is_carried);
}

}  // namespace gehenna::save
