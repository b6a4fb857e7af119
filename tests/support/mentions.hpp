#pragma once

#include <ostream>
#include <string>
#include "core/diagnostics.hpp"

namespace gehenna::test {

/// Every problem, a line each.
inline std::string report(const Diagnostics& diagnostics) {
    std::string text;
    for (const Problem& problem : diagnostics.problems()) text += describe(problem) + '\n';
    return text;
}

inline bool mentions(std::string_view text, std::string_view words) {
    return text.find(words) != std::string_view::npos;
}
inline bool mentions(const Diagnostics& diagnostics, std::string_view words) {
    return mentions(report(diagnostics), words);
}

/// `CHECK(text == Mentions{"part"})` shows the whole text when it fails.
struct Mentions {
    std::string part;

    bool operator==(const std::string& text) const { return mentions(text, part); }
    friend std::ostream& operator<<(std::ostream& out, const Mentions& wanted) {
        return out << "..." << wanted.part << "...";
    }
};

}  // namespace gehenna::test
