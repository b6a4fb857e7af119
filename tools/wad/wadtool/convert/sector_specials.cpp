#include <fmt/core.h>

#include <map>
#include <vector>

#include "wadtool/convert/translate.hpp"

namespace gehenna::wadtool {
namespace {

using defs::SectorFlag;

/// Both dialects' numbers, with all their bits, are below this.
constexpr int sector_numbers = 1 << 14;

/// What both dialects can say of a sector.
std::vector<int> shared_part(const defs::SectorType& type) {
    const defs::SectorSpecial& special = type.special;
    std::vector<int> part{static_cast<int>(type.effect), special.damage.amount, special.damage.interval,
                          special.damage.leak};
    for (const SectorFlag flag :
         {SectorFlag::Secret, SectorFlag::Friction, SectorFlag::Pushes, SectorFlag::EndsLevel}) {
        part.push_back(special.is(flag) ? 1 : 0);
    }
    return part;
}

/// Whether it does anything that only one dialect can say.
bool has_own_part(const defs::SectorType& type) {
    const defs::SectorSpecial& special = type.special;
    return special.death != defs::InstantDeath::None || special.marker != defs::SectorMarker::None ||
           special.push != Vec2{} || type.flat_scroll != Vec2{} ||
           special.flags.has({SectorFlag::KillsMonsters, SectorFlag::Hazard, SectorFlag::CurrentByTag}) ||
           (special.is(SectorFlag::IgnoresSuit) && !special.is(SectorFlag::EndsLevel));
}

/// The lowest number for each, which is the plainest.
std::map<std::vector<int>, int> numbers_of(defs::Dialect dialect) {
    std::map<std::vector<int>, int> numbers;
    for (int number = 0; number < sector_numbers; ++number) {
        const defs::SectorType type = defs::resolve_sector_type(dialect, number);
        if (type.known && !has_own_part(type)) numbers.try_emplace(shared_part(type), number);
    }
    return numbers;
}

}  // namespace

void translate_sector_specials(map::Document& document, defs::Dialect from, defs::Dialect to, Losses& losses) {
    const std::map<std::vector<int>, int> numbers = numbers_of(to);
    for (std::size_t index = 0; index < document.sectors.size(); ++index) {
        int& number = document.sectors[index].special;
        const defs::SectorType type = defs::resolve_sector_type(from, number);
        auto found = numbers.find(shared_part(type));
        const bool exact = type.known && found != numbers.end() && !has_own_part(type);
        // A secret still counts, whatever else is lost.
        if (found == numbers.end()) {
            defs::SectorType secret;
            secret.special.flags.set(SectorFlag::Secret, type.special.is(SectorFlag::Secret));
            found = numbers.find(shared_part(secret));
        }
        if (!exact) {
            losses.add(document.place(map::Record::Sector, index),
                       fmt::format("sector special {} ({}) has no exact translation", number,
                                   type.known ? describe(type) : "unknown"),
                       found->second == 0 ? "removed"
                                          : fmt::format("using {} ({})", found->second,
                                                        describe(defs::resolve_sector_type(to, found->second))));
        }
        number = found->second;
    }
}

}  // namespace gehenna::wadtool
