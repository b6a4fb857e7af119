#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "options/arguments.hpp"

namespace gehenna::demotool {

/// A demo and its baseline, either of which may not exist.
struct DemoCase {
    std::filesystem::path demo;  ///< As the user would name it; with no extension, it may be a lump.
    std::filesystem::path baseline;
};

/// Absolute.
std::filesystem::path folder_of(const std::filesystem::path& file);

/// The file that an option names for writing. Refuses what looks like an input, which a slip would destroy.
std::optional<std::string> output_path(const options::Arguments& arguments, std::string_view option);

/// From a demo, a lump's name or a baseline.
DemoCase case_for(const std::filesystem::path& name);

/// Each name may also be a folder, searched with those below it. In order of path, each once.
/// Throws `Refusal` for a folder with none.
std::vector<DemoCase> find_cases(std::span<const std::string> names);

}  // namespace gehenna::demotool
