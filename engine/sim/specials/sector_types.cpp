#include "sim/specials/sector_types.hpp"

#include "core/time.hpp"
#include "sim/actors/damage.hpp"
#include "sim/sounds.hpp"
#include "sim/specials/doors.hpp"
#include "sim/specials/lights.hpp"

namespace gehenna::sim {
namespace {

using defs::InstantDeath;
using defs::SectorFlag;
using defs::SectorSpecial;

bool is_in_rules(const Level& level, const SectorSpecial& special) {
    return special.origin == defs::Origin::Doom || level.rules().boom_specials;
}

bool gets_through_suit(Level& level, const Player& player, const SectorSpecial& special) {
    return special.is(SectorFlag::IgnoresSuit) || player.powers[Power::RadiationSuit] == 0 ||
           (special.damage.leak != 0 && level.draw(Purpose::SuitLeak) < special.damage.leak);
}

void damage_player(Level& level, Player& player, Actor& body, const SectorSpecial& special) {
    if (special.is(SectorFlag::EndsGodMode) && level.rules().god_mode_has_limits) player.god = false;
    if (!gets_through_suit(level, player, special)) return;
    if (level.tic % std::max<int>(special.damage.interval, 1) == 0) hurt(level, body, {special.damage.amount});
    if (special.is(SectorFlag::EndsLevel) && player.health <= 10) level.exit = Exit::Normal;
}

void kill_instantly(Level& level, const Player& player, Actor& body, InstantDeath death) {
    const bool is_protected = player.powers[Power::Invulnerability] != 0 || player.powers[Power::RadiationSuit] != 0;
    if (death >= InstantDeath::AllAndExit) {
        for (const Player& victim : level.players()) {
            if (victim.present) hurt(level, level.actors[victim.body], {fatal_damage});
        }
        level.exit = death == InstantDeath::AllAndExit ? Exit::Normal : Exit::Secret;
    } else if (death == InstantDeath::Always || !is_protected) {
        hurt(level, body, {fatal_damage});
    }
}

}  // namespace

void start_sector_type(Level& level, SectorId sector) {
    using enum defs::SectorEffect;
    const defs::SectorType& type = level.map().sectors[sector].type;
    if (!is_in_rules(level, type.special)) return;
    if (type.counts_as_secret) ++level.totals.secrets;
    switch (type.effect) {
    case None:
    case PhasedLight:
    case LightSequence: return;
    case Ice: level.sector_play[sector].friction = {Fixed{0xF900}, Fixed{0x269}}; return;
    case Hidden: return level.sector_play[sector].options.add(defs::SectorOption::Hidden);
    case Flicker: return add_light(level, sector, Light::Kind::Flicker);
    case Glow: return add_light(level, sector, Light::Kind::Glow);
    case Fire:
        if (!level.rules().fires_do_not_flicker) add_light(level, sector, Light::Kind::Fire);
        return;
    case FastStrobe: return add_strobe(level, sector, fast_strobe_tics, Timing::Random);
    case SlowStrobe: return add_strobe(level, sector, slow_strobe_tics, Timing::Random);
    case FastStrobeInStep: return add_strobe(level, sector, fast_strobe_tics, Timing::InStep);
    case SlowStrobeInStep: return add_strobe(level, sector, slow_strobe_tics, Timing::InStep);
    case DoorCloses: return close_door_later(level, sector, 30_seconds);
    case DoorOpens: return open_door_later(level, sector, 300_seconds);
    }
}

void affect_player_in_sector(Level& level, Player& player) {
    Actor& body = level.actors[player.body];
    SectorSpecial& special = level.sector_play[body.sector].special;
    if (body.z != level.floor(body.sector) || !is_in_rules(level, special)) return;
    if (special.death != InstantDeath::None && level.rules().mbf21_features) {
        kill_instantly(level, player, body, special.death);
    } else if (special.damage.amount > 0) {
        damage_player(level, player, body, special);
    }
    if (special.is(SectorFlag::Secret)) {
        special.flags.remove(SectorFlag::Secret);
        ++player.score.secrets;
        tell(level, player, "SECRETFOUND");
    }
}

void affect_monster_in_sector(Level& level, Actor& actor) {
    if (!actor.is(Flag::Shootable) || actor.is(Flag::Floats) || actor.is_player() || actor.z != actor.floor) return;
    if (level.sector_play[actor.sector].special.is(SectorFlag::KillsMonsters)) hurt(level, actor, {fatal_damage});
}

}  // namespace gehenna::sim
