#pragma once

#include <memory>
#include <span>

#include "game/content.hpp"
#include "scene/event.hpp"
#include "scene/scene.hpp"
#include "sound/general_midi.hpp"
#include "sound/options.hpp"

namespace gehenna::sound {

enum class Timing : std::uint8_t {
    /// For an audio device. Songs and soundfonts load, and music is synthesised, ahead of `mix` on another thread.
    RealTime,
    /// For -headless and video. `mix` does that work itself, so the same calls always give the same samples.
    Synchronous,
};

inline constexpr int default_sample_rate = 44100;

/// All that a game sounds like. One thread calls everything but `mix`, which an audio device may call from its own.
/// Constructing and destroying it are quick; close the device first.
class System {
public:
    System(std::shared_ptr<const game::Content> content, const Options& options, GeneralMidiLoader load_general_midi,
           Timing timing, int sample_rate = default_sample_rate);
    System(const System&) = delete;
    System& operator=(const System&) = delete;
    ~System();

    /// Call after each tic. Starts and moves effects as `listener` hears them, and keeps to the scene's song and pause.
    void follow(const scene::Scene& scene, std::span<const scene::Event> events, int listener);

    /// An effect from nowhere, as for a menu. It is heard while paused too.
    void play(SoundId sound);
    /// A song by its lump ("D_INTRO") for a screen with no scene, until the next `follow`. An empty name is silence.
    void play_song(Name lump, bool loops);
    /// IDMUS: a song in place of the scene's, until that changes or a level is loaded.
    void replace_song(Name lump);

    /// Holds the music and the game's effects where they are, as when the window loses focus.
    void set_paused(bool paused);
    /// Cuts off the game's effects, after a seek, rewind or load.
    void silence();

    /// Takes effect at once. Cheap when nothing has changed.
    void configure(const Options& options);
    /// For files that were added or reloaded.
    void use(std::shared_ptr<const game::Content> content);
    /// Moves the problems met since the last call, such as a missing soundfont or a cut-off song, to `diagnostics`.
    void report(Diagnostics& diagnostics);

    /// Fills `samples` with left and right in turn, each within -1 to 1. In real time it never allocates or waits.
    void mix(std::span<float> samples) noexcept;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace gehenna::sound
