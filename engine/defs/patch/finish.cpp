#include <fmt/core.h>

#include "defs/action_parameters.hpp"
#include "defs/patch/context.hpp"
#include "defs/patch/weapons.hpp"

namespace gehenna::defs::patch {
namespace {

void resolve_parameters(Context& context, StateId id, const FrameEdit& edit) {
    State state = context.defs.states[id];  // A copy, as the table may grow.
    const Parameters parameters = parameters_of(state.action);
    // ID24's frames come with arguments.
    const bool has_its_own = context.original_states.has(id) && context.original_states[id].action == state.action;
    for (std::size_t i = 0; i < parameters.defaults.size() && !has_its_own; ++i) {
        if ((edit.given_arguments >> i & 1) == 0) state.args[i] = parameters.defaults[i];
    }
    const std::span<int> numbers = arguments_of(state);
    for (std::size_t i = 0; i < std::min(numbers.size(), parameters.kinds.size()); ++i) {
        const ValueKind kind = parameters.kinds[i];
        const std::optional<int> named = context.intern(edit.origin, kind, numbers[i]);
        if (!named) numbers[i] = 0;
        set_named(state, kind, named.value_or(0));
    }
    context.defs.states[id] = state;
}

/// The plasma rifle's and the chaingun's actions count on from a weapon's flash frame, to frames that nothing names.
void intern_flash_frames(Context& context) {
    Numbered<StateId, State>& states = context.defs.states;
    std::vector<int> offsets{1};
    for (const StateId id : states.ids()) {
        if (states[id].action == Action::FireCGun)
            offsets.push_back(states.number_of(id) - index_of(StateId::ChaingunFire));
    }
    for (const WeaponInfo& weapon : context.defs.weapons) {
        for (const int offset : offsets) {
            if (const int number = states.number_of(weapon.flash) + offset; number >= 0)
                states.intern(number, blank_state);
        }
    }
}

/// Whether play passes straight through a state to its next, whatever happens.
bool always_passed(const State& state) {
    const bool may_jump =
        parameters_of(state.action).kinds[0] == ValueKind::Frame && state.action != Action::GunFlashTo;
    return state.tics == 0 && !may_jump;
}

void warn_of_endless_frames(Context& context) {
    const Numbered<StateId, State>& states = context.defs.states;
    // The stock frames have no such cycle, so each holds an edited frame.
    std::map<StateId, StateId> reached_from;
    for (const auto& [start, edit] : context.edited_frames) {
        StateId at = start;
        while (at != StateId::None && always_passed(states[at]) && reached_from.emplace(at, start).second) {
            at = states[at].next;
        }
        const auto met = reached_from.find(at);
        if (met == reached_from.end() || met->second != start) continue;
        while (!context.edited_frames.contains(at)) at = states[at].next;
        context.warn(context.edited_frames[at].origin,
                     fmt::format("frame {} leads back to itself with no time passing", states.number_of(at)),
                     "give one frame of the cycle a duration");
    }
}

void count_reachable_frames(Table<StateId, State>& states) {
    constexpr int unvisited = -1;
    std::vector<int> place_in_walk(states.size(), unvisited);
    std::vector<StateId> walk;
    for (const StateId start : states.ids()) {
        const int walk_start = static_cast<int>(walk.size());
        StateId met = start;
        for (; place_in_walk[index_of(met)] == unvisited; met = states[met].next) {
            place_in_walk[index_of(met)] = static_cast<int>(walk.size());
            walk.push_back(met);
        }
        // The walk has met either itself, closing a cycle, or an earlier walk whose counts are known.
        const int walk_end = static_cast<int>(walk.size());
        const int cycle_start = place_in_walk[index_of(met)] >= walk_start ? place_in_walk[index_of(met)] : walk_end;
        for (int i = walk_end - 1; i >= walk_start; --i) {
            State& state = states[walk[i]];
            state.reachable = i >= cycle_start ? walk_end - cycle_start : states[state.next].reachable + 1;
        }
    }
}

/// Where two things share a number, Doom takes the first and Boom the last. A patch's author saw their own win.
void index_map_types(Context& context) {
    Definitions& defs = context.defs;
    const auto add = [&](ThingType type) {
        const int map_type = defs.things[type].map_type;
        if (map_type > 0 || is_id24_map_type(map_type)) defs.thing_by_map_type[map_type] = type;
    };
    for (const ThingType type : defs.things.ids()) add(type);
    for (const auto& [number, type] : context.things_given_map_types) add(type);
}

}  // namespace

void Context::finish() {
    for (const auto& [id, edit] : edited_frames) resolve_parameters(*this, id, edit);
    check_weapons(*this);
    intern_flash_frames(*this);
    count_reachable_frames(defs.states);
    warn_of_endless_frames(*this);
    index_map_types(*this);
    // The chaingun's sound has no lump of its own.
    Name& chaingun = defs.sounds[SoundId::Chaingun].lump;
    if (chaingun == original_sounds[SoundId::Chaingun].lump) chaingun = defs.sounds[SoundId::Pistol].lump;
}

}  // namespace gehenna::defs::patch
