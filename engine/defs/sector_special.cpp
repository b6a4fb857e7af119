#include "defs/sector_special.hpp"

#include <array>
#include <string_view>
#include <utility>

#include "core/words.hpp"

namespace gehenna::defs {
namespace {

/// Empty where Doom has no such special.
constexpr std::array<std::string_view, sector_type_mask + 1> doom_sector_words{
    "",
    "light blinks at random",
    "light strobes fast",
    "light strobes slowly",
    "light strobes fast, hurts by 20",
    "hurts by 10",
    "",
    "hurts by 5",
    "light glows",
    "secret",
    "closes after 30 s",
    "hurts by 20, then ends the level",
    "light strobes slowly, in step",
    "light strobes fast, in step",
    "opens after 5 min",
    "",
    "hurts by 20",
    "light flickers like fire",
};

}  // namespace

bool is_known_sector_special(int special) {
    return special >= 0 &&
           ((special & sector_type_mask) == 0 || !doom_sector_words[special & sector_type_mask].empty());
}

bool is_secret_sector_special(int special) {
    return special == index_of(SectorType::Secret) || (special > 0 && has_bit(special, SectorBit::Secret));
}

bool is_exit_sector_special(int special) {
    return special == index_of(SectorType::EndsGame) ||
           (special > 0 && has_bit(special, SectorBit::Deadly) && severity_of(special) >= 2);
}

std::string describe_sector_special(int special) {
    constexpr std::array<std::string_view, 4> hurts{"", "hurts by 5", "hurts by 10", "hurts by 20"};
    constexpr std::array<std::string_view, 4> kills{"kills the unprotected", "kills", "kills all and exits",
                                                    "kills all and exits by the secret way"};
    if (special < 0) return "unknown";
    std::string words(doom_sector_words[special & sector_type_mask]);
    add_to_list(words, (has_bit(special, SectorBit::Deadly) ? kills : hurts)[severity_of(special)]);
    for (const auto& [bit, word] : {std::pair{SectorBit::Secret, "secret"},
                                    {SectorBit::Friction, "friction"},
                                    {SectorBit::Pushes, "pushes"},
                                    {SectorBit::KillsMonsters, "kills monsters"}}) {
        if (has_bit(special, bit)) add_to_list(words, word);
    }
    return words.empty() ? "unknown" : words;
}

}  // namespace gehenna::defs
