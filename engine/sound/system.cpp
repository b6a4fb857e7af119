#include "sound/system.hpp"

#include "audio/channels.hpp"
#include "audio/limiter.hpp"
#include "sound/lock_free.hpp"
#include "sound/music_feed.hpp"

namespace gehenna::sound {
namespace {

static_assert(max_channels <= audio::Channels::most_channels);

// With each synthesiser's own gain, these balance music against effects as Woof does: see docs/sound.md.
constexpr float loudest_effects = 0.375F;
constexpr float loudest_music = 0.8F;

float share_of_full(int volume) {
    return static_cast<float>(std::clamp(volume, 0, max_volume)) / max_volume;
}

bool sounds_alike(Name song, const wad::Archive& a, const wad::Archive& b) {
    const std::array<Name, 4> lumps{song, "GENMIDI", "DMXGUS", "DMXGUSC"};
    return std::all_of(lumps.begin(), lumps.end(),
                       [&](Name lump) { return as_text(a.bytes(a.find(lump))) == as_text(b.bytes(b.find(lump))); });
}

}  // namespace

struct System::Parts {
    struct SongChoice {
        Name lump;
        bool loops = true;
    };

    Parts(std::shared_ptr<const game::Content> loaded, GeneralMidiLoader load_general_midi, Timing timing, int rate)
        : content(std::move(loaded)),
          song_source(content),
          channels(content->archive, content->defs),
          music(std::move(load_general_midi), timing, rate),
          mixer(rate) {}

    /// Tells the device's side how things now stand.
    void publish() {
        const bool paused = held || scene_paused;
        voices.write(channels.voices(loudest_effects * share_of_full(options.effects_volume), paused));
        music.set_output(loudest_music * share_of_full(options.music_volume), paused);
        const SongChoice chosen = replacement ? SongChoice{*replacement} : song;
        if (std::exchange(song_played, chosen.lump) != chosen.lump) song_source = content;
        music.play({song_source, options.music ? chosen.lump : Name{}, chosen.loops, options.music_device,
                    options.soundfont, options.gus_instruments});
    }

    std::shared_ptr<const game::Content> content;
    /// Stays behind `content` through a reload that leaves the song as it was, so that it plays on.
    std::shared_ptr<const game::Content> song_source;
    Name song_played;
    Options options;
    Diagnostics diagnostics;
    audio::Channels channels;
    SongChoice song;
    std::optional<Name> replacement;
    bool held = false, scene_paused = false;

    // Shared with the device's thread.
    Latest<audio::Voices> voices;
    MusicFeed music;
    audio::Mixer mixer;
    audio::Limiter music_limiter;  ///< So that a loud song does not turn the effects down with it.
    audio::Limiter limiter;
};

System::System(std::shared_ptr<const game::Content> content, const Options& options,
               GeneralMidiLoader load_general_midi, Timing timing, int sample_rate)
    : parts_(std::make_unique<Parts>(std::move(content), std::move(load_general_midi), timing,
                                     std::clamp(sample_rate, audio::min_rate, audio::max_rate))) {
    configure(options);
}

System::~System() = default;

void System::follow(const scene::Scene& scene, std::span<const scene::Event> events, int listener) {
    Parts& parts = *parts_;
    if (parts.options.effects) {
        parts.channels.reclaim(parts.mixer);
        parts.channels.follow(scene, events, listener, parts.diagnostics);
    }
    const bool level_started = std::any_of(events.begin(), events.end(), [](const scene::Event& event) {
        return std::holds_alternative<scene::LevelStarted>(event);
    });
    if (level_started || scene.music != parts.song.lump) parts.replacement.reset();
    parts.song = {scene.music, scene.music_loops};
    parts.scene_paused = scene.paused;
    parts.publish();
}

void System::play(SoundId sound) {
    if (!parts_->options.effects) return;
    parts_->channels.play(sound, parts_->diagnostics);
    parts_->publish();
}

void System::play_song(Name lump, bool loops) {
    parts_->song = {lump, loops};
    parts_->replacement.reset();
    parts_->scene_paused = false;
    parts_->publish();
}

void System::replace_song(Name lump) {
    parts_->replacement = lump;
    parts_->publish();
}

void System::set_paused(bool paused) {
    parts_->held = paused;
    parts_->publish();
}

void System::silence() {
    parts_->channels.stop_all();
    parts_->publish();
}

void System::configure(const Options& options) {
    parts_->options = options;
    parts_->channels.configure({options.channels, options.pc_speaker, options.random_pitch});
    if (!options.effects) parts_->channels.stop_all();
    parts_->publish();
}

void System::use(std::shared_ptr<const game::Content> content) {
    if (content == parts_->content) return;
    parts_->channels.use(content->archive, content->defs);
    if (!sounds_alike(parts_->song_played, content->archive, parts_->song_source->archive))
        parts_->song_source = content;
    parts_->content = std::move(content);
    parts_->publish();
}

void System::report(Diagnostics& diagnostics) {
    parts_->diagnostics.add_all(parts_->music.take_problems());
    diagnostics.add_all(parts_->diagnostics.take());
}

void System::mix(std::span<float> samples) noexcept {
    const audio::Voices& voices = parts_->voices.read();
    while (samples.size() >= 2) {
        std::array<audio::Frame, 256> block;
        const std::span frames = std::span(block).first(std::min(block.size(), samples.size() / 2));
        parts_->music.add_to(frames);
        for (audio::Frame& frame : frames) frame = parts_->music_limiter.pass(frame);
        parts_->mixer.add(voices, frames);
        for (const audio::Frame frame : frames) {
            const audio::Frame limited = parts_->limiter.pass(frame);
            samples[0] = limited.left;
            samples[1] = limited.right;
            samples = samples.subspan(2);
        }
    }
}

}  // namespace gehenna::sound
