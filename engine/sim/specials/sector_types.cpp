#include "sim/specials/sector_types.hpp"

#include "core/time.hpp"
#include "sim/actors/damage.hpp"
#include "sim/players/pickups.hpp"
#include "sim/sounds.hpp"
#include "sim/specials/doors.hpp"
#include "sim/specials/exits.hpp"
#include "sim/specials/hexen_lights.hpp"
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

bool is_due(const Level& level, int interval) {
    return level.tic % std::max(interval, 1) == 0;
}

void damage_player(Level& level, Player& player, Actor& body, const SectorSpecial& special) {
    const bool as_in_doom = special.is(SectorFlag::NeverKills);
    if (special.is(SectorFlag::EndsGodMode) && (!as_in_doom || level.rules().god_mode_has_limits)) player.god = false;
    if (!gets_through_suit(level, player, special)) return;
    if (special.is(SectorFlag::Hazard)) {
        player.hazard += special.damage.amount;
        player.hazard_interval = special.damage.interval;
        return;
    }
    const bool due = is_due(level, special.damage.interval);
    if (due) hurt(level, body, {special.damage.amount});
    if (special.is(SectorFlag::EndsLevel) && (due || as_in_doom) && player.health <= 10)
        start(level, {}, defs::action::Exit{});
}

/// The tag is 100, plus ten for each eighth of a turn from east, plus the strength.
Vec2 current_by_tag(int tag) {
    return direction(45_degrees * ((tag - 100) / 10)) * (1_units / 16 * ((tag - 100) % 10));
}

void kill_instantly(Level& level, const Player& player, Actor& body, InstantDeath death) {
    const bool is_protected = player.powers[Power::Invulnerability] != 0 || player.powers[Power::RadiationSuit] != 0;
    if (death >= InstantDeath::AllAndExit) {
        for (const Player& victim : level.players()) {
            if (victim.present) hurt(level, level.actors[victim.body], {fatal_damage});
        }
        start(level, {}, defs::action::Exit{.secret = death == InstantDeath::AllAndSecretExit});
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
    if (type.flat_scroll)
        add_effect(level, Scroller{.kind = Scroller::Kind::Floor, .sector = sector, .step = type.flat_scroll});
    switch (type.effect) {
    case None: return;
    case PhasedLight: return add_phased_light(level, sector);
    case LightSequence: return add_light_sequence(level, sector);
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
    } else if (special.damage.amount < 0 && is_due(level, special.damage.interval)) {
        give_health(level, player, -special.damage.amount);
    }
    if (!special.is(SectorFlag::Wind)) body.velocity += special.push;
    if (special.is(SectorFlag::CurrentByTag)) body.velocity += current_by_tag(level.map().sectors[body.sector].tag);
    if (special.is(SectorFlag::Secret)) {
        special.flags.remove(SectorFlag::Secret);
        ++player.score.secrets;
        tell(level, player, "SECRETFOUND");
    }
}

void suffer_hazard(Level& level, Player& player) {
    if (player.hazard == 0) return;
    if (--player.hazard > 16_seconds && is_due(level, player.hazard_interval))
        hurt(level, level.actors[player.body], {5});
}

void blow_player(const Level& level, Actor& body) {
    const SectorSpecial& special = level.sector_play[body.sector].special;
    if (special.is(SectorFlag::Wind)) body.velocity += special.push;
}

void affect_monster_in_sector(Level& level, Actor& actor) {
    if (!actor.is(Flag::Shootable) || actor.is(Flag::Floats) || actor.is_player() || actor.z != actor.floor) return;
    if (level.sector_play[actor.sector].special.is(SectorFlag::KillsMonsters)) hurt(level, actor, {fatal_damage});
}

}  // namespace gehenna::sim
