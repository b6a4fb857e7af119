#include "net/early_sounds.hpp"

#include <algorithm>

#include "game/state.hpp"

namespace gehenna::net {
namespace {

using SourceKind = scene::SoundSource::Kind;

/// A sound that has not come true this many tics after it was predicted never will.
constexpr int longest_slip = 8;

bool is_own_launch(const scene::SoundStarted& started, const sim::Level& level, const sim::Actor& body) {
    // A missile that has just been launched is among the newest, and turns are in spawn order.
    for (auto turn = level.turns.rbegin(); turn != level.turns.rend(); ++turn) {
        const sim::Actor* actor = level.find(turn->actor);
        if (actor == nullptr || actor->number > started.source.number) continue;
        return actor->number == started.source.number && actor->target == body.id &&
               level.thing(*actor).flags.has(defs::ThingFlag::Missile) &&
               started.sound == level.thing(*actor).see_sound;
    }
    return false;
}

/// Null unless the event is a sound of the kind that is played early.
const scene::SoundStarted* as_early_sound(const scene::Event& event, const game::Game& game, int number) {
    const auto* started = std::get_if<scene::SoundStarted>(&event);
    const sim::Level& level = game.state().level;
    const sim::Player& player = level.players()[number];
    const sim::Actor* body = level.find(player.body);
    if (started == nullptr || body == nullptr || player.life != sim::Life::Alive) return nullptr;
    if (started->listener != scene::everyone) return started->listener == number ? started : nullptr;
    if (started->source.kind != SourceKind::Actor)
        return started->source.kind != SourceKind::Everywhere ? started : nullptr;
    const bool own = started->source.number == body->number ? started->sound != level.thing(*body).pain_sound
                                                            : is_own_launch(*started, level, *body);
    return own ? started : nullptr;
}

}  // namespace

bool EarlySounds::cross_off(std::vector<Sound>& sounds, const scene::SoundStarted& started) {
    const auto found = std::find_if(sounds.begin(), sounds.end(), [&](const Sound& sound) {
        const scene::SoundSource& source = sound.started.source;
        // A missile's number depends on what the others have spawned before it.
        return sound.started.sound == started.sound && source.kind == started.source.kind &&
               (source.kind == SourceKind::Actor || source.number == started.source.number);
    });
    if (found == sounds.end()) return false;
    sounds.erase(found);
    return true;
}

void EarlySounds::agreed_step(const game::Game& agreed, std::vector<scene::Event>& events) {
    for (const scene::Event& event : agreed.events()) {
        const scene::SoundStarted* early = as_early_sound(event, agreed, player_);
        if (early == nullptr || !cross_off(played_, *early)) events.push_back(event);
    }
    std::erase_if(foreseen_, [&](const Sound& sound) { return sound.tic <= agreed.tic(); });
    std::erase_if(played_, [&](const Sound& sound) { return sound.tic + longest_slip < agreed.tic(); });
}

void EarlySounds::predicted_step(const game::Game& predicted) {
    for (const scene::Event& event : predicted.events()) {
        if (const auto* early = as_early_sound(event, predicted, player_))
            foreseen_.push_back({*early, predicted.tic()});
    }
}

void EarlySounds::play_new(std::vector<scene::Event>& events) {
    std::vector<Sound> unaccounted = played_;
    for (const Sound& sound : foreseen_) {
        if (cross_off(unaccounted, sound.started)) continue;
        played_.push_back(sound);
        events.emplace_back(sound.started);
    }
}

}  // namespace gehenna::net
