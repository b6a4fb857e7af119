#include "audio/effect_bank.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include "defs/id24_resources.hpp"

namespace gehenna::audio {
namespace {

/// Doom kept the commonest noises off the PC speaker, where they would have cut off everything else.
bool is_left_off_pc_speaker(Name sound) {
    constexpr std::array<Name, 6> noises{"POSACT", "BGACT", "DMACT", "DMPAIN", "POPAIN", "SAWIDL"};
    return std::find(noises.begin(), noises.end(), sound) != noises.end();
}

/// MBF had the dog's sounds built in. Ours are the demon's, played faster.
Name model_for_dog_sound(Name sound) {
    constexpr std::array<std::pair<Name, Name>, 5> models{
        {{"DGSIT", "SGTSIT"}, {"DGATK", "SGTATK"}, {"DGACT", "DMACT"}, {"DGDTH", "SGTDTH"}, {"DGPAIN", "DMPAIN"}}};
    for (const auto& [dog, demon] : models) {
        if (dog == sound) return demon;
    }
    return {};
}

/// No IWAD has a sound for finding a secret. Ours is three rising notes on a bell.
Effect secret_chime() {
    constexpr int rate = 22050;
    constexpr double seconds = 0.9, note_gap = 0.09, fading = 7, loudness = 0.3, overtone = 0.3;
    constexpr auto pitches = std::to_array({659.3, 880.0, 1318.5});
    Effect chime{rate, std::vector<float>(static_cast<std::size_t>(rate * seconds))};
    for (std::size_t note = 0; note < pitches.size(); ++note) {
        const auto start = static_cast<std::size_t>(static_cast<double>(note) * note_gap * rate);
        for (std::size_t sample = start; sample < chime.samples.size(); ++sample) {
            const double time = static_cast<double>(sample - start) / rate;
            const double phase = 2 * std::numbers::pi * pitches[note] * time;
            const double wave = std::sin(phase) + overtone * std::sin(2 * phase);
            chime.samples[sample] += static_cast<float>(loudness * std::exp(-fading * time) * wave);
        }
    }
    return chime;
}

}  // namespace

std::shared_ptr<const Effect> EffectBank::find(SoundId sound, Diagnostics& diagnostics) {
    if (sound == SoundId::None || !defs_->sounds.has(sound)) return nullptr;
    if (!loaded_.contains(sound)) loaded_[sound] = load(sound, diagnostics);
    return loaded_[sound];
}

std::shared_ptr<const Effect> EffectBank::load(SoundId sound, Diagnostics& diagnostics) {
    const Name stem = defs_->sounds[sound].lump;
    if (stem.empty() || (pc_speaker_ && is_left_off_pc_speaker(stem))) return nullptr;

    const std::string prefix = pc_speaker_ ? "DP" : "DS";
    const Name name = defs_->sounds[sound].is_whole_name ? stem : Name(prefix + stem.text());
    const Name model = archive_->find(name) == LumpId::None ? model_for_dog_sound(stem) : Name{};
    const LumpId lump = archive_->find(model.empty() ? name : Name(prefix + model.text()));
    if (lump == LumpId::None) {
        // No IWAD has a lump for this one.
        if (sound == SoundId::Chaingun) return find(SoundId::Pistol, diagnostics);
        if (stem == Name("SECRET")) return std::make_shared<const Effect>(secret_chime());
        if (defs::is_id24_number(defs_->sounds.number_of(sound))) {
            diagnostics.add(defs::missing_id24_resources(*archive_));
        } else {
            diagnostics.warn({.lump = name.text()}, "no loaded file has this sound", "playing silence");
        }
        return nullptr;
    }
    Effect effect = read_effect(archive_->bytes(lump), archive_->place(lump), diagnostics);
    if (effect.samples.empty()) return nullptr;
    if (!model.empty()) effect.rate = effect.rate * 7 / 4;
    return std::make_shared<const Effect>(std::move(effect));
}

}  // namespace gehenna::audio
