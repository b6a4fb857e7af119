#pragma once

#include <atomic>
#include <filesystem>
#include <memory>

#include "audio/synthesiser.hpp"

namespace gehenna::sound {

/// Whether FluidSynth is installed. The first call opens it and the sixty libraries that it brings along.
bool has_fluidsynth();

/// Null if the soundfont cannot be loaded. That can take seconds, so it gives up as soon as `abandoned` is set.
std::unique_ptr<audio::Synthesiser> make_fluid_synthesiser(const std::filesystem::path& soundfont, int rate,
                                                           const std::atomic<bool>& abandoned);

}  // namespace gehenna::sound
