#include "ui/hud/face.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "core/time.hpp"

namespace gehenna::ui {
namespace {

constexpr int glance_tics = 1_seconds / 2;
constexpr int wince_tics = 1_seconds;
constexpr int grin_tics = 2_seconds;
constexpr int tics_before_rampage = 2_seconds;
constexpr int shocking_damage = 20;

/// From 0, unhurt, to 4.
int wounds_of(const scene::Player& player) {
    return (100 - std::clamp(player.health, 0, 100)) * 5 / 101;
}

Name face_named(std::string_view expression, const scene::Player& player, std::string_view suffix = {}) {
    return fmt::format("STF{}{}{}", expression, wounds_of(player), suffix);
}

Name face_toward(Vec2 attacker, const scene::Player& player) {
    const std::int64_t turn = (angle_of(attacker - player.camera.position) - player.camera.angle).to_signed();
    if (std::abs(turn) < (45_degrees).raw) return face_named("KILL", player);
    return face_named(turn > 0 ? "TL" : "TR", player, "0");
}

}  // namespace

void Face::tick(const scene::Player& player) {
    if (--tics_left_ <= 0) mood_ = Mood::Idle;
    tics_firing_ = player.attacking ? std::min(tics_firing_ + 1, tics_before_rampage) : 0;
    react(player);
    if (tics_left_ <= 0) show(Mood::Idle, face_named("ST", player, std::to_string(random_.below(3))), glance_tics);
    last_health_ = player.health;
    last_weapons_ = player.weapons;
}

void Face::react(const scene::Player& player) {
    const int shock = player.ouch_face_is_reversed ? player.health - last_health_ : last_health_ - player.health;
    if (player.health <= 0) {
        show(Mood::Dead, "STFDEAD0", 1);
    } else if (player.bonus_flash > 0 && last_weapons_ && player.weapons != *last_weapons_) {
        show(Mood::Startled, face_named("EVL", player), grin_tics);
    } else if (player.damage_flash > 0 && shock > shocking_damage) {
        show(Mood::Startled, face_named("OUCH", player), wince_tics);
    } else if (player.damage_flash > 0 && player.attacker) {
        show(Mood::Attacked, face_toward(*player.attacker, player), wince_tics);
    } else if (player.damage_flash > 0) {
        show(Mood::HurtByWorld, face_named("KILL", player), wince_tics);
    } else if (tics_firing_ == tics_before_rampage) {
        show(Mood::Rampaging, face_named("KILL", player), 1);
    } else if (player.god || player.powers[Power::Invulnerability] > 0) {
        show(Mood::Godlike, "STFGOD0", 1);
    }
}

void Face::show(Mood mood, Name picture, int tics) {
    if (mood < mood_) return;
    mood_ = mood;
    picture_ = picture;
    tics_left_ = tics;
}

}  // namespace gehenna::ui
