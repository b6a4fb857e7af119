#include "ui/screens/cast_call.hpp"

#include <array>

namespace gehenna::ui {
namespace {

struct CastMember {
    ThingType type;
    std::string_view name_key;
};

constexpr std::array<CastMember, 17> cast{{
    {ThingType::Zombieman, "CC_ZOMBIE"},
    {ThingType::ShotgunGuy, "CC_SHOTGUN"},
    {ThingType::Chaingunner, "CC_HEAVY"},
    {ThingType::Imp, "CC_IMP"},
    {ThingType::Demon, "CC_DEMON"},
    {ThingType::LostSoul, "CC_LOST"},
    {ThingType::Cacodemon, "CC_CACO"},
    {ThingType::HellKnight, "CC_HELL"},
    {ThingType::Baron, "CC_BARON"},
    {ThingType::Arachnotron, "CC_ARACH"},
    {ThingType::PainElemental, "CC_PAIN"},
    {ThingType::Revenant, "CC_REVEN"},
    {ThingType::Mancubus, "CC_MANCU"},
    {ThingType::ArchVile, "CC_ARCH"},
    {ThingType::Mastermind, "CC_SPIDER"},
    {ThingType::Cyberdemon, "CC_CYBER"},
    {ThingType::Player, "CC_HERO"},
}};

/// How many states a walk lasts, and an attack that would go on for ever.
constexpr int states_in_an_act = 12;
/// Ends a death that a patch has made into a loop.
constexpr int most_states_in_a_death = 100;
constexpr int last_pose_tics = 15;

/// Nothing is really fired in the cast call, so the sound goes by what a state would do.
SoundId stage_sound(StateId state, const defs::Definitions& defs) {
    using enum defs::Action;
    if (state == StateId::PlayerAttack) return SoundId::SuperShotgun;
    switch (defs.states[state].action) {
    case PosAttack: return SoundId::Pistol;
    case SPosAttack:
    case CPosAttack: return SoundId::Shotgun;
    case TroopAttack: return SoundId::Claw;
    case SargAttack: return SoundId::DemonAttack;
    case SkullAttack:
    case PainAttack: return SoundId::SoulAttack;
    case HeadAttack:
    case BruisAttack:
    case FatAttack1:
    case FatAttack2:
    case FatAttack3: return SoundId::Fireball;
    case BspiAttack: return SoundId::Plasma;
    case SkelWhoosh: return SoundId::RevenantSwing;
    case SkelFist: return SoundId::RevenantPunch;
    case SkelMissile: return SoundId::RevenantAttack;
    case VileStart: return SoundId::ArchVileAttack;
    case CyberAttack: return SoundId::RocketLaunch;
    default: return SoundId::None;
    }
}

void play_on_stage(SoundId sound, Sounds& sounds) {
    if (sound != SoundId::None) sounds.push_back(sound);
}

}  // namespace

void draw_cast_member(const Painter& painter, Name backdrop, std::string_view name, gfx::SpriteView view, Blend blend) {
    constexpr Point feet{design_width / 2, 170};
    constexpr int name_row = 180;
    painter.page(backdrop);
    painter.text(name, {feet.x, name_row}, {.align = Align::Centre});
    if (view.picture) painter.stretch(*view.picture, area_of(*view.picture, feet), blend, view.flipped);
}

void CastCall::tick(const defs::Definitions& defs, Sounds& sounds) {
    if (act_ == Act::Waiting) return bring_on(0, defs, sounds);
    if (--tics_left_ > 0) return;

    const defs::Thing& member = thing(defs);
    const defs::State& state = defs.states[state_];
    const bool ends = state.tics < 0 || state.next == StateId::None;
    const bool tired = ends || states_in_act_ >= states_in_an_act;
    if (act_ == Act::Dying && (ends || states_in_act_ >= most_states_in_a_death)) {
        bring_on((member_ + 1) % static_cast<int>(cast.size()), defs, sounds);
    } else if (act_ == Act::Walking && tired) {
        const bool melee = member.missile == StateId::None || (melee_next_ && member.melee != StateId::None);
        melee_next_ = !melee;
        begin(Act::Attacking, melee ? member.melee : member.missile, defs, sounds);
    } else if (act_ == Act::Attacking && (tired || state.next == member.see || state.next == member.spawn)) {
        begin(Act::Walking, member.see, defs, sounds);
    } else {
        enter(state.next, defs, sounds);
    }
}

void CastCall::kill(const defs::Definitions& defs, Sounds& sounds) {
    if (act_ == Act::Waiting || act_ == Act::Dying) return;
    play_on_stage(thing(defs).death_sound, sounds);
    begin(Act::Dying, thing(defs).death, defs, sounds);
}

void CastCall::draw(const Painter& painter, Name backdrop) const {
    const Art& art = painter.art;
    const defs::State& state = art.defs().states[state_];
    draw_cast_member(
        painter, backdrop.empty() ? Name(art.text("BGCASTCALL")) : backdrop, art.text(cast[member_].name_key),
        state_ == StateId::None ? gfx::SpriteView{} : art.graphics().sprite(state.sprite, state.frame), {});
}

const defs::Thing& CastCall::thing(const defs::Definitions& defs) const {
    return defs.things[cast[member_].type];
}

void CastCall::bring_on(int member, const defs::Definitions& defs, Sounds& sounds) {
    member_ = member;
    melee_next_ = false;
    play_on_stage(thing(defs).see_sound, sounds);
    begin(Act::Walking, thing(defs).see, defs, sounds);
}

void CastCall::begin(Act act, StateId state, const defs::Definitions& defs, Sounds& sounds) {
    act_ = act;
    states_in_act_ = 0;
    enter(state, defs, sounds);
}

void CastCall::enter(StateId state, const defs::Definitions& defs, Sounds& sounds) {
    state_ = state;
    ++states_in_act_;
    const int tics = defs.states[state].tics;
    tics_left_ = state == StateId::None ? 0 : tics < 0 ? last_pose_tics : tics;
    play_on_stage(stage_sound(state, defs), sounds);
}

}  // namespace gehenna::ui
