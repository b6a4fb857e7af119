#include <fmt/core.h>

#include "defs/patch/draft.hpp"

namespace gehenna::defs::patch {
namespace {

/// What an action makes of its frame's numbers: `args` from MBF21 on, and `misc` before.
struct Parameters {
    Action action;
    std::array<Kind, 4> kinds{};
    std::array<int, 5> defaults{};
};

constexpr Kind plain = Kind::Number;
constexpr auto action_parameters = std::to_array<Parameters>({
    {Action::Spawn, {Kind::Thing}},
    {Action::Scratch, {plain, Kind::Sound}},
    {Action::PlaySound, {Kind::Sound}},
    {Action::RandomJump, {Kind::Frame}},
    {Action::SpawnObject, {Kind::Thing}},
    {Action::MonsterProjectile, {Kind::Thing}},
    {Action::MonsterBulletAttack, {}, {0, 0, 1, 3, 5}},
    {Action::MonsterMeleeAttack, {plain, plain, Kind::Sound}, {3, 8}},
    {Action::HealChase, {Kind::Frame, Kind::Sound}},
    {Action::FindTracer, {}, {0, 10}},
    {Action::JumpIfHealthBelow, {Kind::Frame}},
    {Action::JumpIfTargetInSight, {Kind::Frame}},
    {Action::JumpIfTargetCloser, {Kind::Frame}},
    {Action::JumpIfTracerInSight, {Kind::Frame}},
    {Action::JumpIfTracerCloser, {Kind::Frame}},
    {Action::JumpIfFlagsSet, {Kind::Frame}},
    {Action::WeaponProjectile, {Kind::Thing}},
    {Action::WeaponBulletAttack, {}, {0, 0, 1, 5, 3}},
    {Action::WeaponMeleeAttack, {plain, plain, plain, Kind::Sound}, {2, 10, Fixed::one}},
    {Action::WeaponSound, {Kind::Sound}},
    {Action::WeaponJump, {Kind::Frame}},
    {Action::CheckAmmo, {Kind::Frame}},
    {Action::RefireTo, {Kind::Frame}},
    {Action::GunFlashTo, {Kind::Frame}},
});

Parameters parameters_of(Action action) {
    for (const Parameters& parameters : action_parameters) {
        if (parameters.action == action) return parameters;
    }
    return {action};
}

void settle_parameters(Draft& draft, StateId id, const FrameEdit& edit) {
    State state = draft.defs.states[id];  // A copy, as the table may grow.
    const Parameters parameters = parameters_of(state.action);
    for (std::size_t i = 0; i < parameters.defaults.size(); ++i) {
        if ((edit.given_arguments >> i & 1) == 0) state.args[i] = parameters.defaults[i];
    }
    const std::span<int> numbers = state.action >= Action::SpawnObject ? std::span<int>(state.args) : state.misc;
    for (std::size_t i = 0; i < std::min(numbers.size(), parameters.kinds.size()); ++i) {
        if (!draft.admit(edit.origin, parameters.kinds[i], numbers[i])) numbers[i] = 0;
    }
    draft.defs.states[id] = state;
}

/// Whether play passes straight through a state to its next, whatever happens.
bool always_passed(const State& state) {
    const bool may_jump = parameters_of(state.action).kinds[0] == Kind::Frame && state.action != Action::GunFlashTo;
    return state.tics == 0 && !may_jump;
}

void warn_of_endless_frames(Draft& draft) {
    const Table<StateId, State>& states = draft.defs.states;
    // The stock frames have no such cycle, so each holds an edited frame.
    std::map<StateId, StateId> reached_from;
    for (const auto& [start, edit] : draft.edited_frames) {
        StateId at = start;
        while (at != StateId::None && always_passed(states[at]) && reached_from.emplace(at, start).second) {
            at = states[at].next;
        }
        const auto met = reached_from.find(at);
        if (met == reached_from.end() || met->second != start) continue;
        while (!draft.edited_frames.contains(at)) at = states[at].next;
        draft.warn(draft.edited_frames[at].origin,
                   fmt::format("frame {} leads back to itself with no time passing", index_of(at)),
                   "give one frame of the cycle a duration");
    }
}

/// Where two things share a number, Doom takes the first and Boom the last. A patch's author saw their own win.
void index_map_types(Draft& draft) {
    Definitions& defs = draft.defs;
    const auto add = [&](ThingType type) {
        if (defs.things[type].map_type > 0) defs.thing_by_map_type[defs.things[type].map_type] = type;
    };
    for (const ThingType type : defs.things.ids()) add(type);
    for (const ThingType type : draft.renumbered_things) add(type);
}

}  // namespace

void Draft::finish() {
    for (const auto& [id, edit] : edited_frames) settle_parameters(*this, id, edit);
    warn_of_endless_frames(*this);
    index_map_types(*this);
    // The chaingun's sound has no lump of its own.
    Name& chaingun = defs.sounds[SoundId::Chaingun].lump;
    if (chaingun == first_sounds[SoundId::Chaingun].lump) chaingun = defs.sounds[SoundId::Pistol].lump;
}

}  // namespace gehenna::defs::patch
