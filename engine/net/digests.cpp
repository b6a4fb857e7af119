#include "net/digests.hpp"

#include <algorithm>
#include <utility>

#include <sha1.h>

#include "defs/stock.hpp"

namespace gehenna::net {
namespace {

// The sizes of Doom's tables. Ours have more entries after these.
constexpr int doom_states = 967, doom_things = 137;
/// In a frame's number.
constexpr int bright_bit = 0x8000;

struct Digester {
    ByteWriter out;

    void operator()(auto... values) { (out.big_endian(static_cast<std::uint32_t>(values), 4), ...); }

    Digests::Sha1 finish() const {
        SHA1_CTX context;
        SHA1Init(&context);
        SHA1Update(&context, out.bytes.data(), out.bytes.size());
        Digests::Sha1 digest{};
        SHA1Final(digest.data(), &context);
        return digest;
    }
};

Digests::Sha1 digest_directory(const wad::Archive& archive) {
    Digester digest;
    int file = -1, last_source = -1;
    for (const LumpId id : IdRange<LumpId>{0, archive.size()}) {
        const wad::Lump& lump = archive[id];
        if (archive.sources()[lump.source].cosmetic) continue;
        if (std::exchange(last_source, lump.source) != lump.source) ++file;
        digest.out.text(lump.name.view());
        digest.out.u8(0);
        digest(file, archive.position(id), lump.size);
    }
    return digest.finish();
}

void add_states(Digester& digest, const defs::Definitions& defs) {
    for (const StateId id : IdRange<StateId>{0, doom_states}) {
        const defs::State& state = defs.states[id];
        digest(state.sprite, state.frame | (state.bright ? bright_bit : 0), state.tics, state.next, state.misc[0],
               state.misc[1]);
    }
}

void add_misc(Digester& digest, const defs::MiscValues& misc) {
    constexpr int usual_max_health = 200;
    digest(misc.initial_health, misc.initial_bullets, misc.max_health.value_or(usual_max_health), misc.max_armor,
           misc.green_armor_class, misc.blue_armor_class, misc.max_soulsphere, misc.soulsphere_health,
           misc.megasphere_health, misc.god_mode_health, misc.idfa_armor, misc.idfa_armor_class, misc.idkfa_armor,
           misc.idkfa_armor_class, misc.bfg_cells);
}

/// Each is told by the first frame that has it in Doom. Chocolate Doom learns those only when it loads a patch, and
/// until then knows every code pointer as -1.
void add_code_pointers(Digester& digest, const defs::Definitions& defs) {
    const defs::Definitions stock = defs::stock_definitions();
    for (const StateId id : IdRange<StateId>{0, doom_states}) {
        const auto has_it = [&](const defs::State& state) { return state.action == defs.states[id].action; };
        const auto first = std::find_if(stock.states.begin(), stock.states.end(), has_it) - stock.states.begin();
        digest(first != 0 && defs.patches.empty() ? -1 : first);
    }
}

void add_things(Digester& digest, const defs::Definitions& defs) {
    for (const ThingType type : IdRange<ThingType>{.first = 1, .count = doom_things}) {
        const defs::Thing& thing = defs.things[type];
        digest(thing.map_type, thing.spawn, thing.health, thing.see, thing.see_sound, thing.reaction_time,
               thing.attack_sound, thing.pain, thing.pain_chance, thing.pain_sound, thing.melee, thing.missile,
               thing.death, thing.gib, thing.death_sound, thing.speed, thing.radius.raw, thing.height.raw, thing.mass,
               thing.damage, thing.active_sound, thing.flags.bits, thing.raise);
    }
}

Digests::Sha1 digest_definitions(const defs::Definitions& defs) {
    Digester digest;
    for (const Ammo ammo : IdRange<Ammo>{0, doom_ammo_count})
        digest(defs.ammo[ammo].original.amounts[defs::AmmoAmount::Clip], defs.ammo[ammo].capacity);
    add_states(digest, defs);
    add_misc(digest, defs.misc);
    add_code_pointers(digest, defs);
    add_things(digest, defs);
    for (const Weapon id : IdRange<Weapon>{0, doom_weapon_count}) {
        const defs::WeaponInfo& weapon = defs.weapons[id];
        digest(weapon.ammo == Ammo::None ? defs::no_ammo_number : index_of(weapon.ammo), weapon.raise, weapon.lower,
               weapon.ready, weapon.fire, weapon.flash);
    }
    return digest.finish();
}

}  // namespace

Digests digests_of(const game::Content& content) {
    return {digest_directory(content.archive), digest_definitions(content.defs),
            content.archive.find("FREEDOOM") != LumpId::None};
}

}  // namespace gehenna::net
