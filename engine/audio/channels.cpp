#include "audio/channels.hpp"

#include <cmath>

#include "core/numbered_list.hpp"

namespace gehenna::audio {
namespace {

using SourceKind = scene::SoundSource::Kind;

constexpr Frame full_gain{1, 1};

Listener listener_in(const scene::Scene& scene, int player) {
    const scene::Camera& camera = scene.players[std::clamp(player, 0, max_players - 1)].camera;
    const std::string_view map = scene.map.view();
    return {camera.position, camera.angle, camera.actor, map == "MAP08" || (map.size() == 4 && map.ends_with("M8"))};
}

void keep_up_with_actor(scene::SoundSource& source, const scene::World& world) {
    if (source.kind != SourceKind::Actor) return;
    if (const scene::Actor* actor = find_numbered(world.actors, source.number)) source.position = actor->position;
}

}  // namespace

Channels::Channels(const wad::Archive& archive, const defs::Definitions& defs)
    : archive_(&archive), defs_(&defs), bank_(archive, defs, options_.pc_speaker) {}

void Channels::use(const wad::Archive& archive, const defs::Definitions& defs) {
    archive_ = &archive;
    defs_ = &defs;
    bank_ = EffectBank(archive, defs, options_.pc_speaker);
    stop_all();
}

void Channels::configure(const ChannelOptions& options) {
    const bool changes_device = options.pc_speaker != options_.pc_speaker;
    options_ = options;
    options_.count = options.pc_speaker ? 1 : std::clamp(options.count, 1, most_channels);
    if (changes_device) use(*archive_, *defs_);
    std::fill(channels_.begin() + options_.count, channels_.end(), Channel{});
}

void Channels::follow(const scene::Scene& scene, std::span<const scene::Event> events, int player,
                      Diagnostics& diagnostics) {
    const Listener listener = listener_in(scene, player);
    for (const scene::Event& event : events) {
        if (const auto* started = std::get_if<scene::SoundStarted>(&event)) {
            if (started->listener == scene::everyone || started->listener == player)
                start(*started, listener, diagnostics);
        } else if (const auto* stopped = std::get_if<scene::SoundStopped>(&event)) {
            stop(SourceKind::Actor, stopped->actor);
        } else if (std::holds_alternative<scene::LevelStarted>(event)) {
            stop_all();
        }
    }
    for (Channel& channel : in_use()) {
        if (!channel.is_busy()) continue;
        keep_up_with_actor(channel.source, scene.world);
        if (const std::optional<Frame> gain = gain_of(channel.source, listener)) {
            channel.voice.gain = *gain;
        } else {
            channel = {};
        }
    }
    if (scene.phase == scene::Phase::Level && !options_.pc_speaker) {
        ambience_.follow(scene.world, *defs_, listener, bank_, diagnostics);
    } else {
        ambience_.stop();
    }
}

void Channels::play(SoundId sound, Diagnostics& diagnostics) {
    interface_ = {bank_.find(sound, diagnostics), ++last_serial_, full_gain};
}

void Channels::stop_all() {
    channels_ = {};
    ambience_.stop();
}

void Channels::reclaim(const Mixer& mixer) {
    for (int i = 0; i < most_channels; ++i) {
        if (mixer.has_finished(i, channels_[i].voice.serial)) channels_[i].voice.effect = nullptr;
    }
    ambience_.reclaim(mixer, most_channels);
    if (mixer.has_finished(max_voices - 1, interface_.serial)) interface_.effect = nullptr;
}

Voices Channels::voices(float volume, bool paused) const {
    Voices voices;
    for (int i = 0; i < most_channels; ++i) voices[i] = channels_[i].voice;
    for (int i = 0; i < Ambience::voice_count; ++i) voices[most_channels + i] = ambience_.voice(i);
    for (Voice& voice : voices) voice.paused = paused;
    voices.back() = interface_;
    for (Voice& voice : voices) voice.gain = voice.gain * volume;
    return voices;
}

std::span<Channels::Channel> Channels::in_use() {
    return std::span(channels_).first(options_.count);
}

void Channels::start(const scene::SoundStarted& event, const Listener& listener, Diagnostics& diagnostics) {
    const std::optional<Frame> gain = gain_of(event.source, listener);
    if (!gain || event.sound == SoundId::None || !defs_->sounds.has(event.sound)) return;
    // An empty effect still cuts off the last one, which patches use to stop a sound.
    stop(event.source.kind, event.source.number);
    std::shared_ptr<const Effect> effect = bank_.find(event.sound, diagnostics);
    if (!effect) return;

    const int priority = defs_->sounds[event.sound].priority;
    if (Channel* channel = choose_channel(priority)) {
        *channel = {{std::move(effect), ++last_serial_, *gain, pick_speed(event.sound)}, event.source, priority};
    }
}

void Channels::stop(SourceKind kind, int number) {
    for (Channel& channel : in_use()) {
        if (channel.source.kind == kind && channel.source.number == number) channel = {};
    }
}

/// A free channel, or else the first whose effect matters no more than the new one. A PC speaker takes every effect.
Channels::Channel* Channels::choose_channel(int priority) {
    for (Channel& channel : in_use()) {
        if (!channel.is_busy()) return &channel;
    }
    for (Channel& channel : in_use()) {
        if (channel.priority >= priority || options_.pc_speaker) return &channel;
    }
    return nullptr;
}

std::optional<Frame> Channels::gain_of(const scene::SoundSource& source, const Listener& listener) const {
    const bool is_own = source.kind == SourceKind::Actor && source.number == listener.actor;
    if (is_own || source.kind == SourceKind::Everywhere) return full_gain;
    const std::optional<Frame> gain = hear(listener, source.position);
    return gain && options_.pc_speaker ? full_gain : gain;
}

/// Up to a quarter of an octave either way, and half that for the saw.
float Channels::pick_speed(SoundId sound) {
    if (!options_.random_pitch || options_.pc_speaker || sound == SoundId::ItemUp || sound == SoundId::Tink) return 1;
    const bool is_saw = sound >= SoundId::SawUp && sound <= SoundId::SawHit;
    pitch_seed_ = pitch_seed_ * 1664525 + 1013904223;
    const float spread = static_cast<float>(pitch_seed_ >> 24) / 128 - 1;
    return std::exp2(spread * (is_saw ? 0.125F : 0.25F));
}

}  // namespace gehenna::audio
