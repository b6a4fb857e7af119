#include "defs/sector_special.hpp"

#include <fmt/core.h>

#include <array>
#include <cstdlib>
#include <string_view>
#include <utility>

#include "core/ids.hpp"
#include "core/words.hpp"
#include "defs/specials/dialects.hpp"

namespace gehenna::defs {
namespace {

constexpr auto effect_words = std::to_array<std::string_view>(
    {"", "light blinks at random", "light glows", "light flickers like fire", "light strobes fast",
     "light strobes slowly", "light strobes fast, in step", "light strobes slowly, in step", "closes after 30 s",
     "opens after 5 min", "light pulses", "starts a light sequence", "ice", "hidden"});

constexpr auto death_words = std::to_array<std::string_view>(
    {"", "kills the unprotected", "kills", "kills all and exits", "kills all and exits by the secret way"});

constexpr auto marker_words = std::to_array<std::string_view>(
    {"", "odd stair", "even stair", "", "odd light of a sequence", "even light of a sequence"});

constexpr auto flag_words = std::to_array<std::pair<SectorFlag, std::string_view>>({
    {SectorFlag::Hazard, "after a while"},
    {SectorFlag::Wind, "wind"},
    {SectorFlag::CurrentByTag, "current by its tag"},
    {SectorFlag::EndsLevel, "then ends the level"},
    {SectorFlag::Secret, "secret"},
    {SectorFlag::Friction, "friction"},
    {SectorFlag::Pushes, "pushes"},
    {SectorFlag::KillsMonsters, "kills monsters"},
});

std::string damage_words(const SectorSpecial& special) {
    if (special.death != InstantDeath::None) return std::string(death_words[index_of(special.death)]);
    const SectorDamage damage = special.damage;
    if (damage.amount == 0) return {};
    return fmt::format("{} by {}{}", damage.amount > 0 ? "hurts" : "heals", std::abs(damage.amount),
                       damage.interval == SectorDamage{}.interval ? "" : " every " + counted(damage.interval, "tic"));
}

}  // namespace

SectorType resolve_sector_type(Dialect dialect, int number) {
    return dialect == Dialect::Doom ? resolve_doom_sector(number) : resolve_hexen_sector(number);
}

SectorSpecial combined(SectorSpecial of_type, const SectorSpecial& of_fields) {
    using enum SectorFlag;
    SectorFlags added = of_fields.flags;
    if (of_fields.damage.amount != 0 || of_type.damage.amount == 0) {
        of_type.damage = of_fields.damage;
        of_type.flags.remove({IgnoresSuit, EndsGodMode, EndsLevel, Hazard});
    } else {
        added.remove(Hazard);
    }
    of_type.flags.add(added);
    return of_type;
}

std::string describe(const SectorType& type) {
    std::string words(effect_words[index_of(type.effect)]);
    add_to_list(words, damage_words(type.special));
    add_to_list(words, marker_words[index_of(type.special.marker)]);
    if (type.special.push && !type.special.is(SectorFlag::Wind)) add_to_list(words, "carries players");
    for (const auto& [flag, word] : flag_words) {
        if (type.special.is(flag)) add_to_list(words, word);
    }
    return !words.empty() ? words : type.known ? "does nothing" : "unknown";
}

}  // namespace gehenna::defs
