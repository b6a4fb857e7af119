#include "defs/sector_special.hpp"

#include <array>
#include <string_view>
#include <utility>

#include "core/words.hpp"

namespace gehenna::defs {
namespace {

constexpr int doom_secret = 9, doom_exit = 11;
constexpr int doom_bits = 0x1F, harm_shift = 5;
constexpr int exits_bit = 0x40, secret_bit = 0x80, deadly_bit = 0x1000;

/// Empty where Doom has no such special.
constexpr std::array<std::string_view, doom_bits + 1> doom_sector_words{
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

bool has_bits(int special, int bits) {
    return special > 0 && (special & bits) == bits;
}

}  // namespace

bool is_known_sector_special(int special) {
    return special >= 0 && ((special & doom_bits) == 0 || !doom_sector_words[special & doom_bits].empty());
}

bool is_secret_sector_special(int special) {
    return special == doom_secret || has_bits(special, secret_bit);
}

bool is_exit_sector_special(int special) {
    return special == doom_exit || has_bits(special, deadly_bit | exits_bit);
}

std::string describe_sector_special(int special) {
    constexpr std::array<std::string_view, 4> hurts{"", "hurts by 5", "hurts by 10", "hurts by 20"};
    constexpr std::array<std::string_view, 4> kills{"kills the unprotected", "kills", "kills all and exits",
                                                    "kills all and exits by the secret way"};
    std::string words(doom_sector_words[special & doom_bits]);
    add_to_list(words, (has_bits(special, deadly_bit) ? kills : hurts)[special >> harm_shift & 3]);
    for (const auto& [bit, word] :
         {std::pair{secret_bit, "secret"}, {0x100, "friction"}, {0x200, "pushes"}, {0x2000, "kills monsters"}}) {
        if (has_bits(special, bit)) add_to_list(words, word);
    }
    return words.empty() ? "unknown" : words;
}

}  // namespace gehenna::defs
