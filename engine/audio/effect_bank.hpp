#pragma once

#include <memory>
#include <unordered_map>

#include "audio/effect.hpp"
#include "defs/definitions.hpp"
#include "wad/archive.hpp"

namespace gehenna::audio {

/// The game's effects, each read when it is first heard. The archive and definitions must outlive the bank.
class EffectBank {
public:
    EffectBank(const wad::Archive& archive, const defs::Definitions& defs, bool pc_speaker)
        : archive_(&archive), defs_(&defs), pc_speaker_(pc_speaker) {}

    /// Null if there is nothing to hear. Warns once of a missing or damaged lump.
    std::shared_ptr<const Effect> find(SoundId sound, Diagnostics& diagnostics);

private:
    std::shared_ptr<const Effect> load(SoundId sound, Diagnostics& diagnostics);

    const wad::Archive* archive_;
    const defs::Definitions* defs_;
    bool pc_speaker_;
    std::unordered_map<SoundId, std::shared_ptr<const Effect>> loaded_;
};

}  // namespace gehenna::audio
