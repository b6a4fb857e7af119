#include "sound/jukebox.hpp"

#include "audio/format.hpp"
#include "audio/gus.hpp"
#include "audio/module.hpp"
#include "audio/opl.hpp"
#include "audio/recording.hpp"
#include "audio/resampler.hpp"
#include "audio/sequencer.hpp"
#include "sound/fluid.hpp"
#include "sound/soundfonts.hpp"

namespace gehenna::sound {

void Jukebox::play(const Programme& programme, Diagnostics& diagnostics) {
    stream_ = nullptr;
    programme_ = programme;
    if (programme.song.empty()) return;
    const LumpId lump = programme.content->archive.find(programme.song);
    if (lump == LumpId::None) {
        diagnostics.warn({.lump = programme.song.text()}, "no loaded file has this song", "playing silence");
        return;
    }
    stream_ = audio::resample(open(lump, diagnostics), rate_);
}

void Jukebox::read(std::span<audio::Frame> frames) {
    const std::size_t filled = stream_ ? stream_->read(frames) : 0;
    if (filled == frames.size()) return;
    std::fill(frames.begin() + filled, frames.end(), audio::Frame{});
    stream_ = nullptr;
}

std::unique_ptr<audio::Stream> Jukebox::open(LumpId lump, Diagnostics& diagnostics) {
    const ByteView bytes = programme_.content->archive.bytes(lump);
    const Place place = programme_.content->archive.place(lump);
    switch (audio::identify(bytes)) {
    case audio::Format::Mus:
    case audio::Format::Midi: return open_score(bytes, place, diagnostics);
    case audio::Format::Unknown:
    case audio::Format::Dmx:
    case audio::Format::PcSpeaker:
        if (audio::is_module(bytes)) return audio::open_module(bytes, programme_.loops, place, diagnostics);
        [[fallthrough]];
    default: return audio::open_recording(bytes, programme_.loops, place, diagnostics);
    }
}

std::unique_ptr<audio::Stream> Jukebox::open_score(ByteView bytes, const Place& place, Diagnostics& diagnostics) {
    audio::Song song = audio::read_song(bytes, place, diagnostics);
    if (song.cues.empty()) return nullptr;

    audio::Synthesiser* synthesiser =
        programme_.device == MusicDevice::FluidSynth ? fluid_synthesiser(diagnostics) : nullptr;
    if (abandoned_) return nullptr;
    if (synthesiser == nullptr) {
        synthesiser = opl_synthesiser(diagnostics);
    } else if (programme_.gus_instruments) {
        const wad::Archive& archive = programme_.content->archive;
        audio::use_gus_instruments(song,
                                   as_text(archive.bytes(std::max(archive.find("DMXGUS"), archive.find("DMXGUSC")))));
    }
    if (synthesiser == nullptr) return nullptr;
    return std::make_unique<audio::Sequencer>(std::move(song), *synthesiser, programme_.loops);
}

audio::Synthesiser* Jukebox::fluid_synthesiser(Diagnostics& diagnostics) {
    if (soundfont_tried_ != programme_.soundfont) {
        fluid_ = nullptr;  // First, so that two soundfonts are never in memory at once.
        fluid_ = load_soundfont(diagnostics);
        soundfont_tried_ = programme_.soundfont;
        if (!fluid_ && abandoned_) soundfont_tried_.reset();
    }
    return fluid_.get();
}

/// The player's choice, or else the first installed one that loads.
std::unique_ptr<audio::Synthesiser> Jukebox::load_soundfont(Diagnostics& diagnostics) const {
    constexpr const char* fall_back = "playing music on the OPL synthesiser";
    std::vector<std::filesystem::path> candidates = find_soundfonts();
    if (!programme_.soundfont.empty()) candidates.insert(candidates.begin(), programme_.soundfont);
    if (!candidates.empty() && !has_fluidsynth()) {
        diagnostics.warn({}, "FluidSynth (libfluidsynth.so.3) is not installed", fall_back);
        return nullptr;
    }
    for (const std::filesystem::path& soundfont : candidates) {
        std::unique_ptr<audio::Synthesiser> synthesiser = make_fluid_synthesiser(soundfont, rate_, abandoned_);
        if (synthesiser || abandoned_) return synthesiser;
        std::error_code error;
        const bool exists = std::filesystem::exists(soundfont, error);
        diagnostics.warn({.file = soundfont.string()},
                         exists ? "this is not a soundfont that can be read" : "there is no such soundfont",
                         "looking for another");
    }
    diagnostics.warn({}, "no soundfont was found", fall_back);
    return nullptr;
}

audio::Synthesiser* Jukebox::opl_synthesiser(Diagnostics& diagnostics) {
    const wad::Archive& archive = programme_.content->archive;
    // A damaged bank in a PWAD gives way to the one below it.
    for (std::vector<LumpId> lumps = archive.find_all("GENMIDI"); !lumps.empty(); lumps.pop_back()) {
        if (const std::optional<audio::InstrumentBank> bank = audio::read_genmidi(archive.bytes(lumps.back()))) {
            opl_ = audio::make_opl_synthesiser(*bank);
            return opl_.get();
        }
        diagnostics.warn(archive.place(lumps.back()), "the OPL instruments are damaged", "looking for others");
    }
    diagnostics.warn({.lump = "GENMIDI"}, "no loaded file has instruments for the OPL synthesiser", "playing silence");
    return nullptr;
}

}  // namespace gehenna::sound
