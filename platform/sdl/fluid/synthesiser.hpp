#pragma once

#include <atomic>
#include <filesystem>
#include <memory>

#include "audio/synthesiser.hpp"
#include "core/diagnostics.hpp"

namespace gehenna::fluid {

/// FluidSynth with `soundfont`, or else with the first installed one that loads: a `sound::GeneralMidiLoader`.
/// The first call opens FluidSynth and the sixty libraries that it brings along.
std::unique_ptr<audio::Synthesiser> load_synthesiser(const std::filesystem::path& soundfont, int rate,
                                                     const std::atomic<bool>& abandoned, Diagnostics& diagnostics);

}  // namespace gehenna::fluid
