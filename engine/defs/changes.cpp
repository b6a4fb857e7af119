#include "defs/changes.hpp"

#include <fmt/core.h>

#include <map>

#include "core/text.hpp"
#include "core/words.hpp"
#include "defs/properties.hpp"
#include "defs/stock.hpp"

namespace gehenna::defs {
namespace {

/// As a patch would best write it.
std::string spelled(ValueKind kind, int value) {
    const std::span<const FlagName> flags = flag_names(kind);
    std::string text;
    for (std::size_t bit = 0; bit < flags.size(); ++bit) {
        if ((value >> bit & 1) != 0) add_to_list(text, flags[bit].patch_name, "+");
    }
    return !text.empty() ? text : value == unset_property ? "unset" : std::to_string(value);
}

template <class Owner>
void compare_properties(std::vector<PatchedField>& changes, const Definitions& defs, const char* block, int number,
                        const Owner& before, const Owner& after) {
    for (const PropertyOf<Owner>& property : properties<Owner>()) {
        if (property.patch_name.empty() || property.get == nullptr || property.get(before) == property.get(after))
            continue;
        if (property.kind == ValueKind::Tranmap) continue;  // It is no figure of play.
        // In an older patch, ID24's figures only follow from the others.
        if (property.needs == rules::Compatibility::Id24 && defs.needs.level != property.needs) continue;
        const auto value_in = [&](const Owner& owner) {
            return spelled(property.kind, patch_number(defs, property.kind, property.get(owner)));
        };
        changes.push_back({block, number, lower_case(property.patch_name), value_in(before), value_in(after)});
    }
}

template <class Id, class T>
std::map<int, Id> ids_by_number(const Numbered<Id, T>& table) {
    std::map<int, Id> ids;
    for (const Id id : table.ids()) ids.emplace(table.number_of(id), id);
    return ids;
}

}  // namespace

std::string PatchedField::name() const {
    return block == "Misc" ? fmt::format("Misc {}", field) : fmt::format("{} {} {}", block, number, field);
}

std::vector<PatchedField> changes_from_stock(const Definitions& defs) {
    const Definitions stock = stock_definitions();
    std::vector<PatchedField> changes;
    for (const auto& [number, type] : ids_by_number(defs.things)) {
        const Thing before = stock.things.has(type) ? stock.things[type] : blank_thing(number);
        compare_properties(changes, defs, "Thing", number, before, defs.things[type]);
    }
    for (const auto& [number, id] : ids_by_number(defs.states)) {
        const State before = stock.states.has(id) ? stock.states[id] : blank_state(id);
        const State& after = defs.states[id];
        compare_properties(changes, defs, "Frame", number, before, after);
        if (before.action == after.action) continue;
        changes.push_back(
            {"Frame", number, "code pointer", std::string(name_of(before.action)), std::string(name_of(after.action))});
    }
    for (const auto& [number, weapon] : ids_by_number(defs.weapons)) {
        const WeaponInfo before = stock.weapons.has(weapon) ? stock.weapons[weapon] : WeaponInfo{};
        compare_properties(changes, defs, "Weapon", number, before, defs.weapons[weapon]);
    }
    for (const auto& [number, ammo] : ids_by_number(defs.ammo)) {
        const AmmoInfo before = stock.ammo.has(ammo) ? stock.ammo[ammo] : AmmoInfo{};
        compare_properties(changes, defs, "Ammo", number, before, defs.ammo[ammo]);
    }
    compare_properties(changes, defs, "Misc", 0, stock.misc, defs.misc);
    return changes;
}

}  // namespace gehenna::defs
