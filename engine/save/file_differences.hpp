#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "core/text.hpp"

namespace gehenna::save {

/// How one list of loaded files departs from another.
struct FileDifferences {
    enum class Kind : std::uint8_t { Missing, Changed, Extra };
    struct Entry {
        Kind kind;
        std::string name;
    };

    std::vector<Entry> entries;
    bool only_reordered = false;
};

/// A file is known by its `contents`, so it may have been renamed or moved.
template <class File, class Contents>
FileDifferences compare_files(const std::vector<File>& wanted, std::vector<File> loaded, Contents File::*contents) {
    using Kind = FileDifferences::Kind;
    FileDifferences differences;
    bool reordered = false;
    for (const File& file : wanted) {
        auto match = std::find_if(loaded.begin(), loaded.end(),
                                  [&](const File& other) { return other.*contents == file.*contents; });
        if (match == loaded.end()) {
            match = std::find_if(loaded.begin(), loaded.end(),
                                 [&](const File& other) { return equal_ignoring_case(other.name, file.name); });
            differences.entries.push_back({match == loaded.end() ? Kind::Missing : Kind::Changed, file.name});
        }
        if (match == loaded.end()) continue;
        reordered |= match != loaded.begin();
        loaded.erase(match);
    }
    for (const File& file : loaded) differences.entries.push_back({Kind::Extra, file.name});
    differences.only_reordered = reordered && differences.entries.empty();
    return differences;
}

}  // namespace gehenna::save
