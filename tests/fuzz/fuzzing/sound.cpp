#include "audio/effect.hpp"
#include "audio/format.hpp"
#include "audio/opl.hpp"
#include "audio/sequencer.hpp"
#include "fuzzing/targets.hpp"

namespace gehenna::fuzzing {
namespace {

using namespace std::string_view_literals;

/// Plays the start as it is, and then all of it at once, so that every message is heard.
void run_song(ByteView input) {
    static const auto synthesiser = audio::make_opl_synthesiser({});
    Diagnostics diagnostics;
    audio::Song song = audio::read_song(input, {}, diagnostics);
    audio::write_midi(song);
    std::array<audio::Frame, 32> frames;
    audio::Sequencer(song, *synthesiser, true).read(frames);
    for (audio::Cue& cue : song.cues) cue.time = 0;
    audio::Sequencer(song, *synthesiser, false).read(frames);
}

std::vector<Bytes> mus_seeds() {
    return {
        bytes_of("MUS\x1A\x15\0\x12\0\1\0\0\0\1\0\0\0\x1E\0"
                 "\x40\0\x1E\x40\3\x64\x90\xBC\x7F\x81\x10\x20\x90\x1F\x24\x80\x3C\5\x30\x0B\x60"sv)};
}

std::vector<Bytes> midi_seeds() {
    return {
        bytes_of("MThd\0\0\0\6\0\1\0\2\0\x60"
                 "MTrk\0\0\0\x10\0\xFF\x51\3\7\xA1\x20\0\xF0\2\x7E\xF7\0\xFF\x2F\0"
                 "MTrk\0\0\0\x17\0\xC0\x1E\0\x90\x3C\x7F\x81\x10\x3C\0\0\xE0\0\x50\0\xB9\7\x64\0\xFF\x2F\0"sv)};
}

/// The other formats are read by libraries that have fuzzers of their own.
void run_effect(ByteView input) {
    const audio::Format format = audio::identify(input);
    if (format != audio::Format::Dmx && format != audio::Format::PcSpeaker) return;
    Diagnostics diagnostics;
    audio::write_wav(audio::read_effect(input, {}, diagnostics));
}

std::vector<Bytes> effect_seeds() {
    Bytes dmx = words_of({3, 11025, 64, 0});
    dmx.resize(dmx.size() + 64, 0x90);
    return {dmx, words_of({0, 4, 0x2010, 0x0030})};
}

}  // namespace

std::vector<Target> sound_targets() {
    return {{"mus", run_song, mus_seeds}, {"midi", run_song, midi_seeds}, {"effect", run_effect, effect_seeds}};
}

}  // namespace gehenna::fuzzing
