#include "audio/gus.hpp"

#include <array>
#include <numeric>

#include "core/splitting.hpp"
#include "core/text.hpp"

namespace gehenna::audio {
namespace {

/// Patches are numbered by program, and from here on by percussion key. This one itself is silence.
constexpr int blank_patch = 128;
using PatchMap = std::array<int, 256>;

/// A line holds a patch, its stand-ins with 256, 512, 768 and 1024 KB, and a file's name.
PatchMap read_patch_map(std::string_view table) {
    PatchMap patches{};
    std::iota(patches.begin(), patches.end(), 0);
    const auto is_patch = [&](int number) { return number >= 0 && number < std::ssize(patches); };
    for (std::string_view line : split(table, "\r\n")) {
        std::array<int, 5> numbers{};
        for (int& number : numbers) number = parse_int(take_until(line, ',')).value_or(-1);
        if (is_patch(numbers.front()) && is_patch(numbers.back())) patches[numbers.front()] = numbers.back();
    }
    return patches;
}

}  // namespace

void use_gus_instruments(Song& song, std::string_view table) {
    using enum Message::Kind;
    const PatchMap patches = read_patch_map(table);
    for (Cue& cue : song.cues) {
        Message& message = cue.message;
        if (message.channel != percussion_channel) {
            if (message.kind == Program && patches[message.first] < blank_patch) message.first = patches[message.first];
        } else if (message.kind == NoteOn || message.kind == NoteOff) {
            const int patch = patches[blank_patch + message.first];
            if (patch == blank_patch) message.kind = NoteOff;
            if (patch > blank_patch) message.first = patch - blank_patch;
        }
    }
}

}  // namespace gehenna::audio
