#pragma once

#include "audio/ambience.hpp"
#include "audio/effect_bank.hpp"
#include "audio/hearing.hpp"
#include "audio/mixer.hpp"
#include "scene/event.hpp"
#include "scene/scene.hpp"

namespace gehenna::audio {

struct ChannelOptions {
    int count = 8;  ///< Ambient sounds and the interface have voices apart from these.
    bool pc_speaker = false;
    bool random_pitch = false;
};

/// Decides which effects are heard, and how loudly, by Doom's rules. The archive and definitions must outlive it.
class Channels {
public:
    static constexpr int most_channels = max_voices - Ambience::voice_count - 1;

    Channels(const wad::Archive& archive, const defs::Definitions& defs);

    /// Changes the files that effects come from, and stops those of the game.
    void use(const wad::Archive& archive, const defs::Definitions& defs);
    void configure(const ChannelOptions& options);

    /// Starts and stops effects for one tic's events, and moves the rest along with their sources and `player`.
    void follow(const scene::Scene& scene, std::span<const scene::Event> events, int player, Diagnostics& diagnostics);
    /// An effect of the interface's. It cuts off only the last such, and never pauses.
    void play(SoundId sound, Diagnostics& diagnostics);
    /// Stops all but the interface's effect.
    void stop_all();
    /// Frees the channels whose effects have played out.
    void reclaim(const Mixer& mixer);

    Voices voices(float volume, bool paused) const;

private:
    struct Channel {
        Voice voice;
        scene::SoundSource source;
        int priority = 0;  ///< The lower, the more it matters.

        bool is_busy() const { return voice.effect != nullptr; }
    };

    std::span<Channel> in_use();
    void start(const scene::SoundStarted& event, const Listener& listener, Diagnostics& diagnostics);
    void stop(scene::SoundSource::Kind kind, int number);
    Channel* choose_channel(int priority);
    std::optional<Frame> gain_of(const scene::SoundSource& source, const Listener& listener) const;
    float pick_speed(SoundId sound);

    const wad::Archive* archive_;
    const defs::Definitions* defs_;
    ChannelOptions options_;
    EffectBank bank_;
    std::array<Channel, most_channels> channels_;
    Ambience ambience_;
    Voice interface_;
    std::uint32_t last_serial_ = 0;
    std::uint32_t pitch_seed_ = 1;
};

}  // namespace gehenna::audio
