#include "sim/specials/sector_types.hpp"

#include "core/time.hpp"
#include "sim/actors/damage.hpp"
#include "sim/sounds.hpp"
#include "sim/specials/doors.hpp"
#include "sim/specials/lights.hpp"

namespace gehenna::sim {
namespace {

constexpr int worst_damage_bits = 3 * mask_of(SectorBit::Damage);

void burn(Level& level, Actor& body, int damage) {
    if (level.tic % 32 == 0) hurt(level, body, {damage});
}

/// A suit keeps out all but the worst, which sometimes leaks through.
void poison(Level& level, const Player& player, Actor& body, int damage) {
    if (player.powers[Power::RadiationSuit] == 0 || (damage == 20 && level.draw(Purpose::SuitLeak) < 5))
        burn(level, body, damage);
}

void find_secret(Level& level, Player& player) {
    ++player.score.secrets;
    tell(level, player, "SECRETFOUND");
}

void affect_by_type(Level& level, Player& player, Actor& body, int& special) {
    using enum SectorType;
    switch (static_cast<SectorType>(special)) {
    case Hurts5: return poison(level, player, body, 5);
    case Hurts10: return poison(level, player, body, 10);
    case Hurts20:
    case BlinksAndHurts: return poison(level, player, body, 20);
    case Secret: special = 0; return find_secret(level, player);
    case EndsGame:
        if (level.rules().god_mode_has_limits) player.god = false;
        burn(level, body, 20);
        if (player.health <= 10) level.exit = Exit::Normal;
        break;
    default: break;
    }
}

/// The damage bits choose: kill unless protected, kill, kill all and exit, or kill all and exit secretly.
void affect_fatally(Level& level, const Player& player, Actor& body, int kind) {
    if (kind >= 2) {
        for (const Player& victim : level.players()) {
            if (victim.present) hurt(level, level.actors[victim.body], {fatal_damage});
        }
        level.exit = kind == 2 ? Exit::Normal : Exit::Secret;
    } else if (kind == 1 || (player.powers[Power::Invulnerability] == 0 && player.powers[Power::RadiationSuit] == 0)) {
        hurt(level, body, {fatal_damage});
    }
}

void affect_by_bits(Level& level, Player& player, Actor& body, int& special) {
    const int severity = defs::severity_of(special);
    if (level.rules().mbf21_features && has_bit(special, SectorBit::Deadly)) {
        affect_fatally(level, player, body, severity);
    } else if (severity != 0) {
        poison(level, player, body, 5 << (severity - 1));
    }
    if (!has_bit(special, SectorBit::Secret)) return;
    find_secret(level, player);
    special &= ~mask_of(SectorBit::Secret);
    if (special <= sector_type_mask) special = 0;
}

}  // namespace

void start_sector_type(Level& level, SectorId sector) {
    using enum SectorType;
    int& special = level.sector_play[sector].special;
    const bool has_bits = level.rules().boom_specials;
    if (!has_bits && (special & ~sector_type_mask) != 0) return;
    if (has_bit(special, SectorBit::Secret) || special == index_of(Secret)) ++level.totals.secrets;
    switch (static_cast<SectorType>(special & sector_type_mask)) {
    case Flickers: return add_light(level, sector, Light::Kind::Flicker);
    case Glows: return add_light(level, sector, Light::Kind::Glow);
    case BlinksFast: return add_strobe(level, sector, fast_strobe_tics, false);
    case BlinksSlowly: return add_strobe(level, sector, slow_strobe_tics, false);
    case BlinksFastInStep: return add_strobe(level, sector, fast_strobe_tics, true);
    case BlinksSlowlyInStep: return add_strobe(level, sector, slow_strobe_tics, true);
    case BlinksAndHurts:
        add_strobe(level, sector, fast_strobe_tics, false);
        special |= has_bits ? worst_damage_bits : index_of(BlinksAndHurts);
        break;
    case Fire:
        if (!level.rules().fires_do_not_flicker) add_light(level, sector, Light::Kind::Fire);
        break;
    case ClosesLater: special = 0; return close_door_later(level, sector, 30_seconds);
    case OpensLater: special = 0; return open_door_later(level, sector, 300_seconds);
    default: break;
    }
}

void affect_player_in_sector(Level& level, Player& player) {
    Actor& body = level.actors[player.body];
    int& special = level.sector_play[body.sector].special;
    if (special <= 0 || body.z != level.floor(body.sector)) return;
    if (special <= sector_type_mask) {
        affect_by_type(level, player, body, special);
    } else if (level.rules().boom_specials) {
        affect_by_bits(level, player, body, special);
    }
}

void affect_monster_in_sector(Level& level, Actor& actor) {
    if (!actor.is(Flag::Shootable) || actor.is(Flag::Floats) || actor.is_player() || actor.z != actor.floor) return;
    if (has_bit(level.sector_play[actor.sector].special, SectorBit::KillsMonsters)) hurt(level, actor, {fatal_damage});
}

}  // namespace gehenna::sim
