#include "audio/effect_bank.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include "defs/gameconf.hpp"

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
        if (defs::is_id24_number(defs_->sounds.number_of(sound))) {
            diagnostics.add(defs::missing_id24_resources());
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
