#pragma once

#include "audio/message.hpp"
#include "audio/stream.hpp"

namespace gehenna::audio {

/// Turns General MIDI messages into sound.
class Synthesiser {
public:
    Synthesiser() = default;
    Synthesiser(const Synthesiser&) = delete;
    Synthesiser& operator=(const Synthesiser&) = delete;
    virtual ~Synthesiser() = default;

    virtual int rate() const = 0;
    /// Falls silent at once, and forgets every message.
    virtual void reset() = 0;
    /// Takes channel messages, and `Percussion`. `MidiInput` turns the rest into those.
    virtual void send(Message message) = 0;
    virtual void render(std::span<Frame> frames) = 0;
};

}  // namespace gehenna::audio
