#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace gehenna::demotool {

/// A demo and its baseline, either of which may not exist.
struct DemoCase {
    std::filesystem::path demo;  ///< As the user would name it; with no extension, it may be a lump.
    std::filesystem::path baseline;
};

/// Absolute.
std::filesystem::path folder_of(const std::filesystem::path& file);

/// From a demo, a lump's name or a baseline. The baseline of runs.zip/a.lmp is runs.zip.baselines/a.baseline.
DemoCase case_for(const std::filesystem::path& name);
/// The same, or from a zip that holds one demo. Throws `Refusal`.
DemoCase single_case_for(const std::filesystem::path& name);

/// Which demos to take from the zips of demos that are found in a folder.
enum class ZipsInFolders : bool { Blessed, All };

/// Each name may also be a zip, or a folder, searched with those below it. In order of path, each once.
/// Throws `Refusal` for a zip or folder with none.
std::vector<DemoCase> find_cases(std::span<const std::string> names, ZipsInFolders zips);

}  // namespace gehenna::demotool
