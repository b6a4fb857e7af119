#include "audio/ambience.hpp"

#include <algorithm>
#include <optional>

namespace gehenna::audio {
namespace {

constexpr int not_scheduled = -1;

float loudness_of(const Voice& voice) {
    return voice.effect ? voice.gain.left + voice.gain.right : 0;
}

std::optional<Frame> ambient_gain(const defs::AmbientSound& sound, Vec2 position, Listener listener) {
    listener.hears_everything = false;
    const std::optional<Frame> gain =
        sound.attenuation == 0 ? Frame{1, 1} : hear(listener, position, sound.attenuation);
    return gain ? std::optional(*gain * sound.volume) : std::nullopt;
}

}  // namespace

void Ambience::follow(const scene::World& world, const defs::Definitions& defs, const Listener& listener,
                      EffectBank& bank, Diagnostics& diagnostics) {
    if (due_.size() != world.ambient_sources.size()) stop();
    due_.resize(world.ambient_sources.size(), not_scheduled);
    for (std::size_t source = 0; source < due_.size(); ++source) {
        const auto found = defs.ambient_sounds.find(world.ambient_sources[source].number);
        if (found == defs.ambient_sounds.end()) continue;
        const defs::AmbientSound& sound = found->second;
        const std::optional<Frame> gain = ambient_gain(sound, world.ambient_sources[source].position, listener);
        Slot* slot = slot_playing(source);
        const bool starts = sound.loops() ? slot == nullptr : is_due(source, sound, world.tic);
        if (!gain) {
            if (slot != nullptr) *slot = {};
            continue;
        }
        if (slot == nullptr && starts) slot = slot_quieter_than(*gain);
        if (slot == nullptr) continue;
        if (starts)
            *slot = {{.effect = bank.find(sound.sound, diagnostics), .serial = ++last_serial_, .loops = sound.loops()},
                     source};
        slot->voice.gain = *gain;
    }
}

void Ambience::stop() {
    slots_ = {};
    due_.clear();
}

void Ambience::reclaim(const Mixer& mixer, int first_voice) {
    for (int i = 0; i < voice_count; ++i) {
        if (mixer.has_finished(first_voice + i, slots_[i].voice.serial)) slots_[i] = {};
    }
}

/// If so, or if a rewind has left its time too far off, it draws the next wait.
bool Ambience::is_due(std::size_t source, const defs::AmbientSound& sound, int tic) {
    int& due = due_[source];
    const bool arrived = due != not_scheduled && tic >= due;
    if (arrived || due == not_scheduled || due - tic > sound.most_tics) {
        const auto spread = static_cast<unsigned>(sound.most_tics - sound.least_tics + 1);
        due = tic + std::max(sound.least_tics + static_cast<int>(random_() % spread), 1);
    }
    return arrived;
}

Ambience::Slot* Ambience::slot_playing(std::size_t source) {
    for (Slot& slot : slots_) {
        if (slot.voice.effect && slot.source == source) return &slot;
    }
    return nullptr;
}

Ambience::Slot* Ambience::slot_quieter_than(Frame gain) {
    const auto is_quieter = [](const Slot& a, const Slot& b) { return loudness_of(a.voice) < loudness_of(b.voice); };
    Slot& quietest = *std::min_element(slots_.begin(), slots_.end(), is_quieter);
    return loudness_of(quietest.voice) < gain.left + gain.right ? &quietest : nullptr;
}

}  // namespace gehenna::audio
