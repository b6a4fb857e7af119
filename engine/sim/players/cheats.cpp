#include "sim/actors/actors.hpp"
#include "sim/actors/damage.hpp"
#include "sim/physics/blockmap.hpp"
#include "sim/physics/move.hpp"
#include "sim/physics/sight.hpp"
#include "sim/play.hpp"
#include "sim/players/pickups.hpp"
#include "sim/scripts/console.hpp"
#include "sim/sounds.hpp"
#include "sim/specials/activate.hpp"
#include "sim/weapons/choice.hpp"
#include "sim/weapons/weapon.hpp"

namespace gehenna::sim {
namespace {

namespace cheat = scene::cheat;

struct CheatRunner {
    Level& level;
    Player& player;
    Actor& body = level.actors[player.body];
    const defs::MiscValues& misc = level.defs().misc;

    bool is_thing(ThingType type) const { return type != ThingType::None && level.defs().things.has(type); }

    /// Finds the heights at a spot without touching anything. Returns whether the player has room there.
    bool probe(Vec2 position) const {
        const defs::ThingFlags flags = std::exchange(body.flags, {});
        const bool clear = check_position(level, body, position);
        body.flags = flags;
        return clear && level.scratch.probe.ceiling - level.scratch.probe.floor >= body.height;
    }

    /// In the actor's own sector, and in front of it if there is room. With none anywhere, on the actor itself.
    void move_beside(const Actor& actor) const {
        constexpr int directions = 8;
        for (const Fixed gap : {128_units, 48_units, 4_units}) {
            Angle side = actor.angle;
            for (int tried = 0; tried < directions; ++tried, side += 45_degrees) {
                const Vec2 spot = actor.position + direction(side) * (actor.radius + body.radius + gap);
                if (level.map().sector_at(spot) != actor.sector || !probe(spot)) continue;
                (*this)(cheat::MoveTo{spot, side + 180_degrees});
                if (can_see(level, body, actor)) return;
            }
        }
        (*this)(cheat::MoveTo{actor.position});
    }

    void operator()(cheat::God) const {
        player.god = !player.god;
        if (player.god && player.life == Life::Alive) body.health = player.health = misc.god_mode_health;
        tell(level, player, player.god ? "STSTR_DQDON" : "STSTR_DQDOFF");
    }
    void operator()(cheat::NoClip) const {
        player.no_clip = !player.no_clip;
        tell(level, player, player.no_clip ? "STSTR_NCON" : "STSTR_NCOFF");
    }
    void operator()(cheat::Fly) const {
        player.flying = !player.flying && player.life == Life::Alive;
        body.flags.set(Flag::NoGravity, player.flying);
        body.climb = {};
    }
    void operator()(cheat::NoTarget) const {
        const bool on = !body.tweaks.has(Tweak::Unnoticed);
        body.tweaks.set(Tweak::Unnoticed, on);
        tell(level, player, on ? "No target on" : "No target off");
    }
    void operator()(cheat::Resurrect) const {
        if (player.life == Life::Alive) return;
        const defs::Thing& thing = level.thing(body);
        body.flags.remove(Flag::Corpse);
        body.flags.add({Flag::Solid, Flag::Shootable});
        // A crusher leaves a corpse with no size.
        set_radius(level, body, thing.radius);
        body.height = thing.height;
        set_state(level, body, thing.spawn);
        body.health = player.health = misc.initial_health;
        player.life = Life::Alive;
        player.eye_height = standing_eye_height;
        player.damage_flash = 0;
        player.attacker = ActorId::None;
        raise_weapon(level, player);
        (*this)(cheat::MoveTo{body.position});
    }
    void operator()(cheat::Rise rise) const {
        if (player.flying) body.z = std::max(std::min(body.z + rise.height, body.ceiling - body.height), body.floor);
    }
    void operator()(cheat::Freeze) const { level.frozen = !level.frozen; }
    void operator()(cheat::Arsenal arsenal) const {
        player.armor = arsenal.with_keys ? misc.idkfa_armor : misc.idfa_armor;
        player.armor_class = arsenal.with_keys ? misc.idkfa_armor_class : misc.idfa_armor_class;
        const auto& weapons = level.defs().weapons;
        for (const Weapon weapon : weapon_types(level)) player.weapons[weapon] |= exists(level, weapons[weapon]);
        player.ammo = player.capacity;
        if (arsenal.with_keys) player.keys.items.fill(true);
        tell(level, player, arsenal.with_keys ? "STSTR_KFAADDED" : "STSTR_FAADDED");
    }
    void operator()(cheat::Chainsaw) const {
        player.weapons[Weapon::Chainsaw] = true;
        tell(level, player, "STSTR_CHOPPERS");
    }
    void operator()(cheat::TogglePower toggle) const {
        int& tics = player.powers[toggle.power];
        if (tics == 0) {
            give_power(level, player, toggle.power);
        } else {
            // The others run out with the next tic, which undoes them properly.
            tics = toggle.power == Power::Berserk || toggle.power == Power::ComputerMap ? 0 : 1;
        }
        tell(level, player, "STSTR_BEHOLDX");
    }
    void operator()(cheat::Give give) const {
        if (!is_thing(give.type) || player.life != Life::Alive) return;
        const defs::Thing& thing = level.defs().things[give.type];
        give_item(level, player, thing, level.defs().states[thing.spawn].sprite, ItemSource::Placed);
    }
    void operator()(cheat::Summon summon) const {
        if (!is_thing(summon.type)) return;
        const defs::Thing& thing = level.defs().things[summon.type];
        const Vec2 spot = body.position + direction(body.angle) * ((body.radius + thing.radius) * 3 / 2 + 16_units);
        spawn(level, summon.type, spot, thing.flags.has(Flag::OnCeiling) ? on_ceiling : on_floor).angle =
            body.angle + 180_degrees;
    }
    void operator()(cheat::KillMonsters) const {
        for_each_actor(level, [this](Actor& actor) {
            if (is_monster(actor) && !actor.is(Flag::Friend)) hurt(level, actor, {actor.health});
        });
    }
    void operator()(const cheat::MoveTo& move) const {
        place(level, body, move.position);
        probe(move.position);
        body.z = body.floor = level.scratch.probe.floor;
        body.ceiling = level.scratch.probe.ceiling;
        body.ledge = level.scratch.probe.ledge;
        body.angle = move.angle.value_or(body.angle);
        ++body.jumps;
        halt(body);
        player.eye_z = body.z + player.eye_height;
    }
    void operator()(cheat::MoveBeside move) const {
        for_each_actor(level, [&](const Actor& actor) {
            if (actor.number == move.actor) move_beside(actor);
        });
    }
    void operator()(cheat::ActivateLine activate) const {
        if (level.lines.has(activate.line)) force_line(level, activate.line, body);
    }
    void operator()(const cheat::RunScript& run) const { run_script_for(level, player, run); }
};

}  // namespace

void apply_cheat(Level& level, Player& player, const scene::Cheat& cheat) {
    std::visit(CheatRunner{level, player}, cheat);
}

}  // namespace gehenna::sim
