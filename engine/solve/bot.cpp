#include "solve/bot.hpp"

#include "sim/physics/sight.hpp"
#include "sim/play.hpp"
#include "solve/worth.hpp"

namespace gehenna::solve {
namespace {

using scene::Command;

constexpr int run_forward = 50, run_sideways = 40;
constexpr double melee_reach = 64, blast_reach = 200, accurate_range = 250;

double distance_to(const sim::Actor& body, const sim::Actor& other) {
    return length(spot_of(other.position) - spot_of(body.position));
}

bool is_loaded(const sim::Player& player, const defs::WeaponInfo& weapon) {
    return weapon.ammo == Ammo::None || player.ammo[weapon.ammo] >= weapon.ammo_per_shot;
}

/// The best first, among those that suit a target at that distance.
std::vector<Weapon> weapons_for(const sim::Level& level, double distance, bool at_line) {
    using enum Weapon;
    constexpr auto close = std::to_array({PlasmaRifle, SuperShotgun, Chaingun, Shotgun, Bfg, Chainsaw, Pistol, Fist});
    constexpr auto far =
        std::to_array({PlasmaRifle, Chaingun, SuperShotgun, RocketLauncher, Shotgun, Bfg, Pistol, Chainsaw, Fist});
    constexpr auto hitscan = std::to_array({Chaingun, Pistol, Shotgun, SuperShotgun, Chainsaw, Fist});
    const sim::Player& player = the_player(level);
    std::vector<Weapon> weapons;
    const auto add = [&](std::span<const Weapon> order) {
        for (const Weapon weapon : order) {
            if (player.weapons[weapon] && is_loaded(player, level.defs().weapons[weapon])) weapons.push_back(weapon);
        }
    };
    if (at_line) {
        add(hitscan);
    } else if (distance < blast_reach) {
        add(close);
    } else {
        add(far);
    }
    return weapons;
}

/// Changing takes a second, so the weapon in hand is kept unless it is empty, a poor one, or the style says otherwise.
std::uint8_t weapon_buttons(const sim::Level& level, double distance, bool at_line, const Style& style) {
    const sim::Player& player = the_player(level);
    const std::vector<Weapon> weapons = weapons_for(level, distance, at_line);
    if (weapons.empty() || player.next_weapon != Weapon::None) return 0;
    const bool suits = std::count(weapons.begin(), weapons.end(), player.weapon) != 0;
    const bool poor = player.weapon == Weapon::Pistol || level.defs().weapons[player.weapon].ammo == Ammo::None;
    if (suits && style.weapon_rank == 0 && (!poor || (at_line && player.weapon == Weapon::Pistol))) return 0;
    const Weapon wanted = weapons[std::min<std::size_t>(std::max(style.weapon_rank - 1, 0), weapons.size() - 1)];
    return wanted == player.weapon ? 0 : Command::select(wanted);
}

void fight(const sim::Level& level, const sim::Actor& enemy, Style::Fight how, const Style& style, Wish& wish) {
    const sim::Actor& body = body_of(level);
    const sim::Player& player = the_player(level);
    const double distance = distance_to(body, enemy);
    const bool melee = level.defs().weapons[player.weapon].ammo == Ammo::None;
    // Only the first bullet of a burst flies true.
    const bool ready = level.defs().states[player.layers[sim::Layer::Weapon].state].action == defs::Action::WeaponReady;
    wish.face = spot_of(enemy.position);
    wish.attack = melee ? distance < melee_reach * 2 : ready || distance < accurate_range;

    const Spot closer = velocity_toward(body, *wish.face, style.speed, style.speed);
    using enum Style::Fight;
    if (how == Standing) wish.velocity = {};
    if (how == Circling) wish.velocity = style.circles_left ? Spot{-closer.y, closer.x} : Spot{closer.y, -closer.x};
    if (how == BackingOff) wish.velocity = turned(closer * -1, style.veer);
    if (how == Charging) wish.velocity = turned(closer, style.veer);
}

/// Demos keep only the top byte of a turn.
std::int16_t coarse_turn(Angle from, Spot direction) {
    const Angle turn = Angle::from_degrees(std::atan2(direction.y, direction.x) * 180 / std::numbers::pi) - from;
    return static_cast<std::int16_t>((turn.raw + (1U << 23)) >> 24 << 8);
}

Command command_for(const sim::Actor& body, const Wish& wish, const Style& style) {
    constexpr double friction = 29.0 / 32, thrust_per_step = 1.0 / 32, least_thrust = 0.5;
    const Spot velocity = spot_of(body.velocity);
    const Spot thrust = wish.velocity - velocity * (length(wish.velocity) == 0 ? 1 : friction);
    Command command;
    if (wish.face) {
        command.turn = coarse_turn(body.angle, *wish.face - spot_of(body.position));
    } else if (style.strafe_runs && length(thrust) > least_thrust) {
        command.turn = coarse_turn(body.angle, turned(thrust, std::atan2(run_sideways, run_forward)));
    } else if (length(wish.velocity) > least_thrust) {
        command.turn = coarse_turn(body.angle, wish.velocity);
    }
    const Spot ahead = spot_of(direction(body.angle + Angle::wrap(command.turn * 65536)));
    const double forward = dot(thrust, ahead) / thrust_per_step, sideways = cross(thrust, ahead) / thrust_per_step;
    const double excess = std::max({1.0, std::abs(forward) / run_forward, std::abs(sideways) / run_sideways});
    command.forward = static_cast<std::int8_t>(std::lround(forward / excess));
    command.strafe = static_cast<std::int8_t>(std::lround(sideways / excess));
    command.buttons = (wish.use ? Command::use : 0) | (wish.attack ? Command::attack : 0);
    return command;
}

}  // namespace

Nearby look_around(const sim::Level& level, Sandbox& sandbox) {
    constexpr double enemy_range = 1600, loot_range = 800, least_worth = 60;
    Nearby nearby;
    sandbox.player() = the_player(level);
    sim::for_each_actor(level, [&](const sim::Actor& actor) {
        const double distance = distance_to(body_of(level), actor);
        if (distance < enemy_range && is_enemy(level, actor)) nearby.enemies.push_back(actor.id);
        if (distance < loot_range && actor.flags.has_all({sim::Flag::Item, sim::Flag::Dropped}) &&
            worth_of_item(sandbox, actor) > least_worth) {
            nearby.loot.push_back(actor.id);
        }
    });
    return nearby;
}

const sim::Actor* Bot::choose_enemy(sim::Level& level, const Style& style) {
    constexpr int tics_between_looks = 4;
    const sim::Actor& body = body_of(level);
    if (level.tic >= next_look_) {
        next_look_ = level.tic + tics_between_looks;
        enemy_ = ActorId::None;
        double nearest = style.fight_range;
        for (const ActorId id : nearby_.enemies) {
            const sim::Actor& actor = level.actors[id];
            const double distance = distance_to(body, actor);
            if (distance >= nearest || !is_enemy(level, actor) || !sim::can_see(level, body, actor)) continue;
            enemy_ = id;
            nearest = distance;
        }
        const Goal& goal = graph_.goals[route_.target().goal];
        const bool pressed = nearest < style.fight_range / 2;
        if (goal.kind == Goal::Kind::Boss && !pressed && sim::can_see(level, body, level.actors[goal.actor]))
            enemy_ = goal.actor;
    }
    const sim::Actor* enemy = level.find(enemy_);
    return enemy != nullptr && enemy->health > 0 ? enemy : nullptr;
}

void Bot::loot(const sim::Level& level, AreaId here, Wish& wish) const {
    constexpr double range = 250;
    const sim::Actor& body = body_of(level);
    for (const ActorId id : nearby_.loot) {
        const sim::Actor& item = level.actors[id];
        if (item.removed() || !item.is(sim::Flag::Item) || distance_to(body, item) > range) continue;
        if (!steering_.is_clear(level, here, spot_of(body.position), spot_of(item.position))) continue;
        wish = {velocity_toward(body, spot_of(item.position), 0, running_speed)};
        return;
    }
}

Command Bot::command(sim::Level& level, AreaId here, const Style& style) {
    const sim::Actor& body = body_of(level);
    Wish wish = steering_.steer(level, here, style);
    const bool at_line = wish.attack;
    const Goal& goal = graph_.goals[route_.target().goal];
    waiting_ = wish.waits || (goal.kind == Goal::Kind::Boss && level.actors[goal.actor].health <= 0);
    barrel_ = wish.barrel;
    wish.use |= style.gropes && !the_player(level).use_held;
    if (!wish.undivided && !is_jumping()) {
        if (style.loots && here != AreaId::None) loot(level, here, wish);
        const sim::Actor* enemy = style.fight == Style::Fight::Never ? nullptr : choose_enemy(level, style);
        if (const sim::Actor* barrel = level.find(wish.barrel); barrel != nullptr && enemy == nullptr) {
            const bool seen = sim::can_see(level, body, *barrel);
            const bool safe = distance_to(body, *barrel) > blast_reach * 3 / 4 || !style.loots;
            if (seen) fight(level, *barrel, safe ? Style::Fight::Standing : Style::Fight::BackingOff, style, wish);
        } else if (enemy != nullptr) {
            fight(level, *enemy, style.fight, style, wish);
        }
    }
    Command command = command_for(body, wish, style);
    if (wish.face && !wish.use)
        command.buttons |= weapon_buttons(level, length(*wish.face - spot_of(body.position)), at_line, style);
    return sim::complete_command(level, the_player(level), command);
}

}  // namespace gehenna::solve
