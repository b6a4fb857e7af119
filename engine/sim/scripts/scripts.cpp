#include "sim/scripts/scripts.hpp"

#include <algorithm>

#include "sim/scripts/host.hpp"
#include "sim/scripts/inventory.hpp"
#include "sim/scripts/requests.hpp"

namespace gehenna::sim {

void start_scripts(Level& level) {
    if (level.context.scripts == nullptr) return;
    ScriptHost host(level);
    acs::Machine& machine = host.machine;
    if (machine.game.random == 0) machine.game.random = level.rules().options.seed;
    machine.start_level();
    // The last to be started is the first to run.
    run_deferred_requests(level, machine);
    for (const Player& player : level.players()) {
        if (!player.present) continue;
        for (const int script : machine.program.scripts_of_type(acs::ScriptType::Enter)) {
            machine.request(acs::Request::ExecuteAlways, script, {player.body});
        }
    }
    for (const int script : machine.program.scripts_of_type(acs::ScriptType::Open)) {
        machine.request(acs::Request::Execute, script);
    }
}

void run_scripts(Level& level) {
    if (level.context.scripts == nullptr || level.frozen) return;
    ScriptHost(level).machine.run_tic();
    for (Player& player : level.players()) {
        if (player.present && player.life == Life::Alive) hold_owned_weapon(level, player);
    }
}

void restrain_commands(Level& level) {
    if (level.context.scripts == nullptr) return;
    level.scripts.last_commands = level.scripts.commands;
    for (Player& player : level.players()) {
        if (!player.present) continue;
        scene::Command& command = player.command;
        level.scripts.commands[level.number_of(player)] = command;
        const Actor& body = level.actors[player.body];
        if (body.speed != usual_speed) {
            for (std::int8_t* move : {&command.forward, &command.strafe}) {
                *move = static_cast<std::int8_t>(std::clamp((Fixed{*move} * body.speed).raw, -INT8_MAX, +INT8_MAX));
            }
        }
        if (body.tweaks.has(Tweak::Frozen))
            command = {.turn = command.turn, .buttons = command.buttons, .look = command.look};
        if (body.tweaks.has(Tweak::TotallyFrozen))
            command = {.buttons = static_cast<std::uint8_t>(command.buttons & scene::Command::use)};
    }
}

void run_scripts_of_type(Level& level, acs::ScriptType type, const Actor* activator) {
    if (level.context.scripts == nullptr) return;
    ScriptHost host(level);
    for (const int script : host.machine.program.scripts_of_type(type))
        host.machine.run_now(script, {id_of(activator)});
}

bool start(Level& level, const Activation& /*activation*/, defs::action::Lightning /*action*/) {
    run_scripts_of_type(level, acs::ScriptType::Lightning, nullptr);
    return true;
}

}  // namespace gehenna::sim
