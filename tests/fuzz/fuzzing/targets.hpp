#pragma once

#include <string_view>
#include <vector>

#include "core/bytes.hpp"

namespace gehenna::fuzzing {

/// One parser, and all that then uses what it read.
struct Target {
    std::string_view name;
    /// May throw `Refusal`, and nothing else.
    void (*run)(ByteView input);
    /// Sound inputs to start from.
    std::vector<Bytes> (*seeds)();
};

std::vector<Target> level_targets();
std::vector<Target> content_targets();
std::vector<Target> record_targets();
std::vector<Target> script_targets();
std::vector<Target> screen_targets();
std::vector<Target> sky_targets();
std::vector<Target> sound_targets();
std::vector<Target> network_targets();

inline std::vector<Target> all_targets() {
    std::vector<Target> all;
    for (const auto& some : {level_targets(), content_targets(), record_targets(), script_targets(), screen_targets(),
                             sky_targets(), sound_targets(), network_targets()}) {
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

inline Bytes bytes_of(std::string_view text) {
    return {text.begin(), text.end()};
}

inline Bytes words_of(std::initializer_list<int> words) {
    ByteWriter out;
    for (const int word : words) out.u16(word);
    return out.bytes;
}

}  // namespace gehenna::fuzzing
