#include "loading/find_map.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "map/load.hpp"

namespace gehenna::loading {
namespace {

/// The first, by name, in the last file that has maps: launchers and editors put the one under test last.
Name first_added_map(const game::Content& content) {
    Name first;
    int source = 0;
    for (const LumpId marker : map::list_maps(content.archive)) {
        const wad::Lump& lump = content.archive[marker];
        if (first.empty() || lump.source != source || lump.name < first) first = lump.name;
        source = lump.source;
    }
    return first;
}

Name map_meant_by(const game::Content& content, std::string_view words) {
    if (words.empty()) return first_added_map(content);
    const bool episodes = defs::has_episodes(content.defs.edition);
    const std::size_t space = words.find(' ');
    const auto first = parse_int(words.substr(0, space));
    const auto second = parse_int(words.substr(space + 1));
    if (!first || !second) return words;
    if (space != std::string_view::npos) {
        // Editors pass "1 7" for MAP07, whatever the game. Doom II itself would read only the first number.
        return content.defs.map_name(episodes || *first == 1 ? defs::LevelNumber{*first, *second}
                                                             : defs::LevelNumber{1, *first});
    }
    if (!episodes || content.defs.mapinfo.by_levelnum.contains(*first)) return content.defs.numbered_map({1, *first});
    // "24" is E2M4, as in the cheat.
    return content.defs.map_name(*first > 9 ? defs::LevelNumber{*first / 10, *first % 10}
                                            : defs::LevelNumber{*first, 1});
}

}  // namespace

Name find_map(const game::Content& content, std::string_view words) {
    const Name name = map_meant_by(content, trim(words));
    if (map::has_map(content.archive, name)) return name;
    throw Refusal({}, fmt::format("there is no map {} in the loaded files", name.view()),
                  fmt::format("they have such maps as {}", first_added_map(content).view()));
}

}  // namespace gehenna::loading
