// gehenna-fuzz --target=NAME [--seed-folder=FOLDER] [libFuzzer's arguments]. With no target, it lists them.

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "core/diagnostics.hpp"
#include "fuzzing/targets.hpp"

namespace {

using namespace gehenna;

fuzzing::Target chosen;

/// libFuzzer passes over what begins with two dashes.
std::string_view value_of(std::string_view option, std::span<char*> words) {
    for (const std::string_view word : words) {
        if (word.starts_with(option)) return word.substr(option.size());
    }
    return {};
}

void write_seeds(const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    for (int number = 0; const Bytes& seed : chosen.seeds()) {
        std::ofstream(folder / ("seed-" + std::to_string(++number)), std::ios::binary) << as_text(seed);
    }
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    const std::span words(*arguments, *count);
    const std::string_view name = value_of("--target=", words);
    for (const fuzzing::Target& target : fuzzing::all_targets()) {
        if (target.name == name) chosen = target;
        if (name.empty()) std::puts(std::string(target.name).c_str());
    }
    if (!chosen.run) std::exit(name.empty() ? 0 : 2);
    if (const std::string_view folder = value_of("--seed-folder=", words); !folder.empty()) write_seeds(folder);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        chosen.run({data, size});
    } catch (const Refusal&) {
        // The right answer to most inputs.
    }
    return 0;
}
