#include "defs/sector_special.hpp"

#include <fmt/core.h>

#include <array>
#include <string_view>
#include <utility>

#include "core/ids.hpp"
#include "core/words.hpp"
#include "defs/specials/dialects.hpp"

namespace gehenna::defs {
namespace {

constexpr auto effect_words =
    std::to_array<std::string_view>({"", "light blinks at random", "light glows", "light flickers like fire",
                                     "light strobes fast", "light strobes slowly", "light strobes fast, in step",
                                     "light strobes slowly, in step", "closes after 30 s", "opens after 5 min"});

constexpr auto death_words = std::to_array<std::string_view>(
    {"", "kills the unprotected", "kills", "kills all and exits", "kills all and exits by the secret way"});

constexpr auto flag_words = std::to_array<std::pair<SectorFlag, std::string_view>>({
    {SectorFlag::EndsLevel, "then ends the level"},
    {SectorFlag::Secret, "secret"},
    {SectorFlag::Friction, "friction"},
    {SectorFlag::Pushes, "pushes"},
    {SectorFlag::KillsMonsters, "kills monsters"},
});

std::string damage_words(const SectorSpecial& special) {
    if (special.death != InstantDeath::None) return std::string(death_words[index_of(special.death)]);
    return special.damage.amount == 0 ? "" : fmt::format("hurts by {}", special.damage.amount);
}

}  // namespace

SectorType resolve_sector_type(Dialect /*dialect*/, int number) {
    return resolve_doom_sector(number);
}

std::string describe(const SectorType& type) {
    std::string words(effect_words[index_of(type.effect)]);
    add_to_list(words, damage_words(type.special));
    for (const auto& [flag, word] : flag_words) {
        if (type.special.is(flag)) add_to_list(words, word);
    }
    return !words.empty() ? words : type.known ? "does nothing" : "unknown";
}

}  // namespace gehenna::defs
