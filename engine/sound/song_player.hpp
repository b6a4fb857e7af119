#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "audio/stream.hpp"
#include "audio/synthesiser.hpp"
#include "game/content.hpp"
#include "sound/general_midi.hpp"
#include "sound/options.hpp"

namespace gehenna::sound {

/// A song, and what to play it on.
struct SongRequest {
    std::shared_ptr<const game::Content> content;
    Name song;  ///< Empty for silence.
    bool loops = true;
    MusicDevice device = MusicDevice::FluidSynth;
    std::filesystem::path soundfont;
    bool gus_instruments = false;

    bool operator==(const SongRequest&) const = default;
};

/// Plays a song of any format. It keeps its soundfont from one song to the next.
class SongPlayer {
public:
    /// Setting `abandoned` makes a `play` that is loading a soundfont return at once, with nothing playing.
    SongPlayer(GeneralMidiLoader load_general_midi, int rate, const std::atomic<bool>& abandoned)
        : load_general_midi_(std::move(load_general_midi)), rate_(rate), abandoned_(abandoned) {}

    void play(const SongRequest& request, Diagnostics& diagnostics);
    bool is_playing() const { return stream_ != nullptr; }
    /// Fills `frames`, with silence after the song's end.
    void read(std::span<audio::Frame> frames);

private:
    std::unique_ptr<audio::Stream> open(LumpId lump, Diagnostics& diagnostics);
    std::unique_ptr<audio::Stream> open_midi(ByteView bytes, const Place& place, Diagnostics& diagnostics);
    audio::Synthesiser* general_midi_synthesiser(Diagnostics& diagnostics);
    audio::Synthesiser* opl_synthesiser(Diagnostics& diagnostics);

    GeneralMidiLoader load_general_midi_;
    int rate_;
    const std::atomic<bool>& abandoned_;
    SongRequest request_;
    std::optional<std::filesystem::path> soundfont_tried_;
    std::unique_ptr<audio::Synthesiser> general_midi_, opl_;
    std::unique_ptr<audio::Stream> stream_;
};

}  // namespace gehenna::sound
