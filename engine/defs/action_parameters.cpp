#include "defs/action_parameters.hpp"

namespace gehenna::defs {
namespace {

constexpr ValueKind plain = ValueKind::Number;
constexpr auto action_parameters = std::to_array<Parameters>({
    {Action::Spawn, {ValueKind::Thing}},
    {Action::Scratch, {plain, ValueKind::Sound}},
    {Action::PlaySound, {ValueKind::Sound}},
    {Action::RandomJump, {ValueKind::Frame}},
    {Action::SpawnObject, {ValueKind::Thing}},
    {Action::MonsterProjectile, {ValueKind::Thing}},
    {Action::MonsterBulletAttack, {}, {0, 0, 1, 3, 5}},
    {Action::MonsterMeleeAttack, {plain, plain, ValueKind::Sound}, {3, 8}},
    {Action::HealChase, {ValueKind::Frame, ValueKind::Sound}},
    {Action::FindTracer, {}, {0, 10}},
    {Action::JumpIfHealthBelow, {ValueKind::Frame}},
    {Action::JumpIfTargetInSight, {ValueKind::Frame}},
    {Action::JumpIfTargetCloser, {ValueKind::Frame}},
    {Action::JumpIfTracerInSight, {ValueKind::Frame}},
    {Action::JumpIfTracerCloser, {ValueKind::Frame}},
    {Action::JumpIfFlagsSet, {ValueKind::Frame}},
    {Action::RemoveFlags, {ValueKind::ThingBits}},
    {Action::WeaponProjectile, {ValueKind::Thing}},
    {Action::WeaponBulletAttack, {}, {0, 0, 1, 5, 3}},
    {Action::WeaponMeleeAttack, {plain, plain, plain, ValueKind::Sound}, {2, 10, Fixed::one}},
    {Action::WeaponSound, {ValueKind::Sound}},
    {Action::WeaponJump, {ValueKind::Frame}},
    {Action::CheckAmmo, {ValueKind::Frame}},
    {Action::RefireTo, {ValueKind::Frame}},
    {Action::GunFlashTo, {ValueKind::Frame}},
});

}  // namespace

Parameters parameters_of(Action action) {
    for (const Parameters& parameters : action_parameters) {
        if (parameters.action == action) return parameters;
    }
    return {action};
}

std::span<int> arguments_of(State& state) {
    return state.action >= Action::SpawnObject ? std::span<int>(state.args) : state.misc;
}

void set_named(State& state, ValueKind kind, int id) {
    if (kind == ValueKind::Frame) state.named_state = StateId{id};
    if (kind == ValueKind::Thing) state.named_thing = ThingType{id};
    if (kind == ValueKind::Sound) state.named_sound = SoundId{id};
}

}  // namespace gehenna::defs
