#pragma once

#include <map>
#include <string>

#include "core/diagnostics.hpp"
#include "map/document.hpp"

// Translating a map's line and sector specials between Doom's numbers and the action specials of the dsda namespace.

namespace gehenna::wadtool {

/// What a translation could not keep: each kind once, with its first place and its count.
class Losses {
public:
    void add(Place place, std::string what, std::string remedy);
    void report(Diagnostics& diagnostics) const;

private:
    struct Loss {
        Place first;
        int count = 0;
    };
    std::map<std::pair<std::string, std::string>, Loss> losses_;
};

void lines_to_action_specials(map::Document& document, Losses& losses);
/// `geometry` is the document's, with its nodes.
void lines_to_doom_specials(map::Document& document, map::Map geometry, Losses& losses);
void translate_sector_specials(map::Document& document, defs::Dialect from, defs::Dialect to, Losses& losses);

}  // namespace gehenna::wadtool
