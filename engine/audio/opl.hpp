#pragma once

#include <memory>

#include "audio/genmidi.hpp"
#include "audio/synthesiser.hpp"

namespace gehenna::audio {

/// General MIDI on an OPL3 chip, as a Sound Blaster played Doom's music.
std::unique_ptr<Synthesiser> make_opl_synthesiser(const InstrumentBank& bank);

}  // namespace gehenna::audio
