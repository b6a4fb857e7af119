#pragma once

#include "acs/machine.hpp"
#include "sim/specials/activation.hpp"

namespace gehenna::sim {

/// A level, as its scripts see it. The level must have scripts.
class ScriptHost : public acs::Host {
public:
    explicit ScriptHost(Level& level)
        : machine(*level.context.scripts, level.scripts.machine, level.carried.scripts, *this), level_(level) {}

    acs::Machine machine;

    std::optional<int> call(acs::Builtin builtin, const acs::Call& call) override;
    int run_special(int number, const acs::Call& call) override;
    void print(acs::Output output, const std::string& text, const acs::Call& call) override;
    std::string text_for(acs::Format format, const acs::Call& call) override;
    bool sectors_are_moving(int tag) override;
    bool polyobject_is_moving(int number) override;
    void warn(Problem problem) override;

private:
    Level& level_;
};

/// Null if the script has no activator, or that has been removed.
Actor* activator_of(Level& level, const acs::Call& call);
/// Null unless the activator is a player.
Player* activating_player(Level& level, const acs::Call& call);

/// Says, once, that a script asks for what is not there.
void warn_of_missing(const Level& level, const acs::Call& call, std::string_view kind, std::string_view name);
void warn_of_unsupported(const Level& level, const acs::Call& call, std::string_view what);

/// The special that a call's arguments give, from `first` on. It may be ACS_NamedExecute or one of its kind.
defs::SpecialCall special_in(const Level& level, const acs::Call& call, std::size_t first);

// The families of built-in functions. Each gives nothing for a function that is not its own.
std::optional<int> call_named_script_function(Level& level, acs::Builtin builtin, const acs::Call& call);
std::optional<int> call_game_function(Level& level, acs::Builtin builtin, const acs::Call& call);
std::optional<int> call_actor_function(Level& level, acs::Builtin builtin, const acs::Call& call);
std::optional<int> call_property_function(Level& level, acs::Builtin builtin, const acs::Call& call);
std::optional<int> call_spawn_function(Level& level, acs::Builtin builtin, const acs::Call& call);
std::optional<int> call_map_function(Level& level, acs::Builtin builtin, const acs::Call& call);
std::optional<int> call_sound_function(Level& level, acs::Builtin builtin, const acs::Call& call);
std::optional<int> call_inventory_function(Level& level, acs::Builtin builtin, const acs::Call& call);
std::optional<int> call_message_function(Level& level, acs::Builtin builtin, const acs::Call& call);

}  // namespace gehenna::sim
