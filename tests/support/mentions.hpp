#pragma once

#include <ostream>
#include <string>

namespace gehenna::test {

/// `CHECK(text == Mentions{"part"})` shows the whole text when it fails.
struct Mentions {
    std::string part;

    bool operator==(const std::string& text) const { return text.find(part) != std::string::npos; }
    friend std::ostream& operator<<(std::ostream& out, const Mentions& mentions) {
        return out << "..." << mentions.part << "...";
    }
};

}  // namespace gehenna::test
