#include "game/carry_over.hpp"

#include "game/state.hpp"
#include "sim/play.hpp"

namespace gehenna::game {
namespace {

void take_belongings(sim::Level& level, sim::Player& player, const defs::Definitions& old_defs,
                     const sim::Player& old) {
    player.health = level.actors[player.body].health = old.health;
    player.armor = old.armor;
    player.armor_class = old.armor_class;
    player.powers = old.powers;
    player.keys = old.keys;
    sim::take_arms(level, player, old_defs, old);
    player.backpack = old.backpack;
    level.actors[player.body].flags.set(sim::Flag::Shadow, old.powers[Power::Invisibility] != 0);

    // The frame that the weapon was in may be gone from the patch.
    player.next_weapon = Weapon::None;
    player.layers = {};
    player.layers[sim::Layer::Weapon] = {level.defs().weapons[player.weapon].ready, 1,
                                         old.layers[sim::Layer::Weapon].offset};
}

}  // namespace

Game carry_over(const Game& old, int player, const Game& fresh) {
    const sim::Level& old_level = old.state().level;
    const sim::Player& was = old_level.players()[player];
    const sim::Actor* body = old_level.find(was.body);
    if (old.phase() != scene::Phase::Level || !body) return fresh;

    State state = fresh.state();
    if (was.life == sim::Life::Alive)
        take_belongings(state.level, state.level.players()[player], old_level.defs(), was);
    Game game(std::move(state));
    if (was.god) game.apply(scene::cheat::God{}, player);
    if (was.no_clip) game.apply(scene::cheat::NoClip{}, player);
    if (was.flying) game.apply(scene::cheat::Fly{}, player);
    if (body->tweaks.has(sim::Tweak::Unnoticed)) game.apply(scene::cheat::NoTarget{}, player);
    if (old_level.frozen) game.apply(scene::cheat::Freeze{}, player);
    game.apply(scene::cheat::MoveTo{body->position, body->angle}, player);
    return game;
}

}  // namespace gehenna::game
