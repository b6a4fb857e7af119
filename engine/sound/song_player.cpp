#include "sound/song_player.hpp"

#include "audio/format.hpp"
#include "audio/gus.hpp"
#include "audio/module.hpp"
#include "audio/opl.hpp"
#include "audio/recording.hpp"
#include "audio/resampler.hpp"
#include "audio/sequencer.hpp"

namespace gehenna::sound {

void SongPlayer::play(const SongRequest& request, Diagnostics& diagnostics) {
    stream_ = nullptr;
    request_ = request;
    if (request.song.empty()) return;
    const LumpId lump = request.content->archive.find(request.song);
    if (lump == LumpId::None) {
        diagnostics.warn({.lump = request.song.text()}, "no loaded file has this song", "playing silence");
        return;
    }
    stream_ = audio::resample(open(lump, diagnostics), rate_);
}

void SongPlayer::read(std::span<audio::Frame> frames) {
    const std::size_t filled = stream_ ? stream_->read(frames) : 0;
    if (filled == frames.size()) return;
    std::fill(frames.begin() + filled, frames.end(), audio::Frame{});
    stream_ = nullptr;
}

std::unique_ptr<audio::Stream> SongPlayer::open(LumpId lump, Diagnostics& diagnostics) {
    const ByteView bytes = request_.content->archive.bytes(lump);
    const Place place = request_.content->archive.place(lump);
    switch (audio::identify(bytes)) {
    case audio::Format::Mus:
    case audio::Format::Midi: return open_midi(bytes, place, diagnostics);
    case audio::Format::Unknown:
    case audio::Format::Dmx:
    case audio::Format::PcSpeaker:
        if (audio::is_module(bytes)) return audio::open_module(bytes, request_.loops, place, diagnostics);
        if (audio::find_song_header(bytes)) return open_midi(bytes, place, diagnostics);
        [[fallthrough]];
    default: return audio::open_recording(bytes, request_.loops, place, diagnostics);
    }
}

std::unique_ptr<audio::Stream> SongPlayer::open_midi(ByteView bytes, const Place& place, Diagnostics& diagnostics) {
    audio::Song song = audio::read_song(bytes, place, diagnostics);
    if (song.cues.empty()) return nullptr;

    audio::Synthesiser* synthesiser =
        request_.device == MusicDevice::FluidSynth ? general_midi_synthesiser(diagnostics) : nullptr;
    if (abandoned_) return nullptr;
    if (synthesiser == nullptr) {
        synthesiser = opl_synthesiser(diagnostics);
    } else if (request_.gus_instruments) {
        const wad::Archive& archive = request_.content->archive;
        audio::use_gus_instruments(song,
                                   as_text(archive.bytes(std::max(archive.find("DMXGUS"), archive.find("DMXGUSC")))));
    }
    if (synthesiser == nullptr) return nullptr;
    return std::make_unique<audio::Sequencer>(std::move(song), *synthesiser, request_.loops);
}

audio::Synthesiser* SongPlayer::general_midi_synthesiser(Diagnostics& diagnostics) {
    if (soundfont_tried_ != request_.soundfont) {
        general_midi_ = nullptr;  // First, so that two soundfonts are never in memory at once.
        general_midi_ = load_general_midi_(request_.soundfont, rate_, abandoned_, diagnostics);
        soundfont_tried_ = request_.soundfont;
        if (!general_midi_ && abandoned_) soundfont_tried_.reset();
    }
    return general_midi_.get();
}

audio::Synthesiser* SongPlayer::opl_synthesiser(Diagnostics& diagnostics) {
    const wad::Archive& archive = request_.content->archive;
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
