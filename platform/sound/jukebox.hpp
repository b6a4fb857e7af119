#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "audio/stream.hpp"
#include "audio/synthesiser.hpp"
#include "game/content.hpp"
#include "sound/options.hpp"

namespace gehenna::sound {

/// A song, and what to play it on.
struct Programme {
    std::shared_ptr<const game::Content> content;
    Name song;  ///< Empty for silence.
    bool loops = true;
    MusicDevice device = MusicDevice::FluidSynth;
    std::filesystem::path soundfont;
    bool gus_instruments = false;

    bool operator==(const Programme&) const = default;
};

/// Plays a song of any format. It keeps its soundfont from one song to the next.
class Jukebox {
public:
    /// Setting `abandoned` makes a `play` that is loading a soundfont return at once, with nothing playing.
    Jukebox(int rate, const std::atomic<bool>& abandoned) : rate_(rate), abandoned_(abandoned) {}

    void play(const Programme& programme, Diagnostics& diagnostics);
    bool is_playing() const { return stream_ != nullptr; }
    /// Fills `frames`, with silence after the song's end.
    void read(std::span<audio::Frame> frames);

private:
    std::unique_ptr<audio::Stream> open(LumpId lump, Diagnostics& diagnostics);
    std::unique_ptr<audio::Stream> open_score(ByteView bytes, const Place& place, Diagnostics& diagnostics);
    audio::Synthesiser* fluid_synthesiser(Diagnostics& diagnostics);
    std::unique_ptr<audio::Synthesiser> load_soundfont(Diagnostics& diagnostics) const;
    audio::Synthesiser* opl_synthesiser(Diagnostics& diagnostics);

    int rate_;
    const std::atomic<bool>& abandoned_;
    Programme programme_;
    std::optional<std::filesystem::path> soundfont_tried_;
    std::unique_ptr<audio::Synthesiser> fluid_, opl_;
    std::unique_ptr<audio::Stream> stream_;
};

}  // namespace gehenna::sound
