#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <memory>

#include "audio/synthesiser.hpp"
#include "core/diagnostics.hpp"

namespace gehenna::sound {

/// Makes a General MIDI synthesiser from the player's soundfont, or from any if that is empty. It gives null, with a
/// warning, if it cannot. Loading can take seconds, so it gives up, without one, as soon as `abandoned` is set.
using GeneralMidiLoader = std::function<std::unique_ptr<audio::Synthesiser>(
    const std::filesystem::path& soundfont, int rate, const std::atomic<bool>& abandoned, Diagnostics& diagnostics)>;

}  // namespace gehenna::sound
