#include "fluid/soundfonts.hpp"

#include <algorithm>

#include "system/folders.hpp"
#include "system/paths.hpp"

namespace gehenna::fluid {
namespace {

using std::filesystem::path;

/// By name, but with the one that the system calls its default first.
std::vector<path> soundfonts_in(const path& folder) {
    std::vector<path> found = system::entries_of(folder);
    std::erase_if(found, [](const path& file) { return !system::has_extension(file, {".sf2", ".sf3"}); });
    std::stable_partition(found.begin(), found.end(),
                          [](const path& file) { return file.filename().string().starts_with("default"); });
    return found;
}

}  // namespace

std::vector<path> find_soundfonts() {
    std::vector<path> found;
    for (const path& shared : system::shared_data_folders()) {
        for (const char* folder : {"gehenna/soundfonts", "soundfonts", "sounds/sf2", "sounds/sf3"}) {
            for (const path& file : soundfonts_in(shared / folder)) {
                std::error_code error;
                const path real = std::filesystem::canonical(file, error);
                const bool is_new = std::find(found.begin(), found.end(), real) == found.end();
                if (is_new && std::filesystem::is_regular_file(real, error)) found.push_back(real);
            }
        }
    }
    return found;
}

}  // namespace gehenna::fluid
