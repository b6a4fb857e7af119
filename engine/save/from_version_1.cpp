#include "acs/machine.hpp"
#include "game/scripts.hpp"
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

/// Version 1 held a sector's special as its number, and played only Doom's.
void resolve_sector_specials(OldRecord& level) {
    const auto resolve = [](int number) { return defs::resolve_sector_type(defs::Dialect::Doom, number).special; };
    level.each("sector_play", [&](OldRecord& sector) { sector.convert<int>("special", resolve); });
    level.each("effects", [&](OldRecord& effect) { effect.convert<int>("change.special", resolve); });
}

void rename_friction(OldRecord& owner) {
    owner.move("footing.friction", "friction.factor");
    owner.move("footing.grip", "friction.move_factor");
}

void rename_physics(OldRecord& level) {
    for (const char* list : {"actors", "sector_play", "effects"}) level.each(list, rename_friction);
    level.move("scratch.squeeze", "scratch.sector_change");
}

/// No weapon had the number after Doom's last, which a patch may come to use.
void renumber_no_weapon(OldRecord& player) {
    constexpr int old_none = 10;
    player.convert<int>("next_weapon", [](int weapon) { return weapon == old_none ? no_weapon_number : weapon; });
}

/// Version 1's planes all crushed by 10, and its crushers had one speed and went by their sector's tag.
void widen_movers(OldRecord& effect, const map::Map& map) {
    constexpr int ceiling_mover = 3;
    effect.move("crush", "crushing.kind");
    if (effect.alternative != ceiling_mover) return;
    effect.set("rise_speed", effect.get<Fixed>("full_speed"));
    if (const auto sector = effect.get<SectorId>("sector"); map.sectors.has(sector))
        effect.set("tag", map.sectors[sector].tag);
}

/// Version 1 ran no scripts, so a map that has some finds them all at rest.
void add_scripts(OldRecord& state, const MigrationContext& context) {
    Diagnostics given_again_later;
    const auto program = game::load_scripts(context.content.archive, context.map, given_again_later);
    if (program != nullptr) state.set("level.scripts.machine", acs::state_at_rest(*program));
}

}  // namespace

void migrate_setup_from_1(OldRecord& /*setup*/) {}

void migrate_state_from_1(OldRecord& state, const MigrationContext& context) {
    state.each("level", gather_what_is_carried);
    state.each("level", resolve_sector_specials);
    state.move("level.jukebox", "level.music");
    state.each("level", rename_physics);
    state.each("level.carried.players", renumber_no_weapon);
    state.each("level.effects", [&](OldRecord& effect) { widen_movers(effect, context.map); });
    add_scripts(state, context);
}

}  // namespace gehenna::save
