#pragma once

#include <array>
#include <random>
#include <vector>

#include "audio/effect_bank.hpp"
#include "audio/hearing.hpp"
#include "audio/mixer.hpp"
#include "scene/world.hpp"

namespace gehenna::audio {

/// Plays SNDINFO's ambient sounds, on voices of their own so that they never cut off a fight's.
class Ambience {
public:
    static constexpr int voice_count = 16;

    /// Starts what is due, and moves the rest with the listener. The loudest are heard.
    void follow(const scene::World& world, const defs::Definitions& defs, const Listener& listener, EffectBank& bank,
                Diagnostics& diagnostics);
    void stop();
    /// Frees the voices that have played out. `first_voice` is the mixer's number for the first of these.
    void reclaim(const Mixer& mixer, int first_voice);

    const Voice& voice(int index) const { return slots_[index].voice; }

private:
    struct Slot {
        Voice voice;
        std::size_t source = 0;  ///< Its index in the world's.
    };

    bool is_due(std::size_t source, const defs::AmbientSound& sound, int tic);
    Slot* slot_playing(std::size_t source);
    Slot* slot_quieter_than(Frame gain);

    std::array<Slot, voice_count> slots_;
    std::vector<int> due_;  ///< The tic of each source's next start.
    std::minstd_rand random_;
    std::uint32_t last_serial_ = 0;
};

}  // namespace gehenna::audio
