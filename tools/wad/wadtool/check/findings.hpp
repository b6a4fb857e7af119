#pragma once

#include <vector>

#include "check/check.hpp"

namespace gehenna::wadtool {

/// All that `check` has to report.
struct Findings {
    std::vector<Problem> general;  ///< Those of no one map.
    bool has_resources = false;    ///< Whether pictures and sounds were checked.
    std::vector<check::MapReport> maps;
    std::vector<std::string> ammo_names;  ///< For the totals.
    std::size_t accepted = 0;             ///< Problems left out, as a file accepts them.
    std::size_t no_longer_found = 0;      ///< Entries of that file.

    std::vector<Problem> all() const {
        std::vector<Problem> problems = general;
        for (const check::MapReport& map : maps)
            problems.insert(problems.end(), map.problems.begin(), map.problems.end());
        return problems;
    }

    /// Returns how many there were.
    std::size_t remove_if(auto matches) {
        std::size_t count = std::erase_if(general, matches);
        for (check::MapReport& map : maps) count += std::erase_if(map.problems, matches);
        return count;
    }
};

}  // namespace gehenna::wadtool
