#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "defs/definitions.hpp"
#include "map/assemble.hpp"
#include "wadtool/convert/meaning.hpp"
#include "wadtool/convert/translate.hpp"

namespace gehenna::wadtool {
namespace {

/// All of Doom's, Boom's and MBF21's specials, by the essence of their meanings.
class DoomSpecials {
public:
    struct Match {
        int number = 0;
        double difference = 0;
    };

    DoomSpecials() {
        for (int number = 1; number <= INT16_MAX; ++number) {
            if (auto meaning = meaning_of(defs::resolve_line_special(defs::Dialect::Doom, {number, {1}}))) {
                by_essence_[meaning->essence].emplace_back(number, *meaning);
            }
        }
    }

    /// Of several that are as near, the lowest number, which the most engines know.
    std::optional<Match> nearest(const Meaning& wanted) const {
        const auto alike = by_essence_.find(wanted.essence);
        if (alike == by_essence_.end()) return std::nullopt;
        std::optional<Match> best;
        for (const auto& [number, meaning] : alike->second) {
            const double apart = difference(wanted, meaning).value_or(0);
            if (!best || apart < best->difference) best = {number, apart};
        }
        return best;
    }

private:
    std::map<std::vector<int>, std::vector<std::pair<int, Meaning>>> by_essence_;
};

/// Doom's teleporters find their destination by its sector's tag, and not by its thing id.
class DestinationTags {
public:
    DestinationTags(map::Document& document, const map::Map& geometry) : document_(document) {
        constexpr int teleport_destination = 14;
        for (const map::Document::Sector& sector : document.sectors) highest_tag_ = std::max(highest_tag_, sector.tag);
        for (const map::Document::Line& line : document.lines)
            highest_tag_ = std::max({highest_tag_, line.id, line.args[0]});
        for (const map::Document::Thing& thing : document.things) {
            const std::optional<Vec2> position = document.position_of(thing.x, thing.y);
            if (thing.type != teleport_destination || !position) continue;
            const int sector = index_of(geometry.sector_at(*position));
            sectors_by_id_[thing.id].push_back(sector);
            ++count_by_sector_[sector];
            ++count_by_tag_[document.sectors[sector].tag];
        }
    }

    /// The tag that leads to the destination with that id and to no other. Its sector is given one if it has none.
    std::optional<int> tag_for(int id) {
        const std::vector<int>& sectors = sectors_by_id_[id];
        if (sectors.size() != 1 || count_by_sector_[sectors[0]] != 1) return std::nullopt;
        int& tag = document_.sectors[sectors[0]].tag;
        if (tag == 0 && highest_tag_ < INT16_MAX) count_by_tag_[tag = ++highest_tag_] = 1;
        return tag != 0 && count_by_tag_[tag] == 1 ? std::optional(tag) : std::nullopt;
    }

private:
    map::Document& document_;
    int highest_tag_ = 0;
    std::unordered_map<int, std::vector<int>> sectors_by_id_;
    std::unordered_map<int, int> count_by_sector_, count_by_tag_;  ///< Of destinations.
};

/// The fields that say what sets a line off, which Doom's number says by itself.
bool is_activation_field(const map::Extra& extra) {
    constexpr std::string_view keys[] = {"playercross",   "monstercross",    "missilecross", "anycross",    "playeruse",
                                         "playeruseback", "monsteruse",      "playerpush",   "monsterpush", "impact",
                                         "repeatspecial", "monsteractivate", "locknumber"};
    return std::find(std::begin(keys), std::end(keys), extra.key) != std::end(keys);
}

}  // namespace

void lines_to_doom_specials(map::Document& document, map::Map geometry, Losses& losses) {
    // Only the lines' activation is wanted, which needs no game's textures.
    Diagnostics ignored;
    map::read_properties(geometry, document, defs::Definitions{}, ignored);
    const DoomSpecials doom_specials;
    DestinationTags destinations(document, geometry);

    for (const LineId id : geometry.lines.ids()) {
        map::Document::Line& line = document.lines[index_of(id)];
        const map::LineProperties& written = geometry.properties.lines[id];
        std::erase_if(line.extras, is_activation_field);
        line.args = {};
        if (std::exchange(line.special, 0) == 0) continue;

        defs::LineSpecial special = defs::resolve_line_special(defs::Dialect::Hexen, written.call, written.settings);
        if (auto* teleport = std::get_if<defs::action::Teleport>(&special.action);
            teleport && teleport->destination != 0) {
            if (const std::optional<int> tag = destinations.tag_for(teleport->destination)) {
                special.tag = *tag;
                teleport->destination = 0;
            }
        }
        // That monsters' shots count too is seldom meant, and would take one of Boom's numbers for a plain gun line.
        special.lax_triggers.remove(defs::Trigger::MonsterImpact);
        const std::optional<Meaning> meaning = meaning_of(special);
        const std::optional<DoomSpecials::Match> match = meaning ? doom_specials.nearest(*meaning) : std::nullopt;
        if (match) {
            line.special = match->number;
            line.args[0] = special.tag;
            if (match->difference == 0) continue;
        }

        const std::string_view name = defs::action_special_name(written.call.number);
        losses.add(document.place(map::Record::Line, index_of(id)),
                   fmt::format("{} has no {}translation",
                               name.empty() ? fmt::format("special {}", written.call.number)
                                            : fmt::format("{} ({})", name, describe(special)),
                               match ? "exact " : ""),
                   match ? fmt::format("using {} ({})", line.special,
                                       describe(defs::resolve_line_special(defs::Dialect::Doom, {line.special})))
                         : "removed");
    }
}

}  // namespace gehenna::wadtool
