#include "defs/changes.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "core/words.hpp"
#include "defs/properties.hpp"
#include "defs/stock.hpp"

namespace gehenna::defs {
namespace {

/// As a patch would best write it.
std::string spelled(Kind kind, int value) {
    const std::span<const FlagName> flags = flag_names(kind);
    std::string text;
    for (std::size_t bit = 0; bit < flags.size(); ++bit) {
        if ((value >> bit & 1) != 0) add_to_list(text, flags[bit].patch_name, "+");
    }
    return !text.empty() ? text : value == unset_property ? "unset" : std::to_string(value);
}

template <class Owner>
void compare_properties(std::vector<Alteration>& changes, const char* block, int number, const Owner& before,
                        const Owner& after) {
    for (const PropertyOf<Owner>& property : properties<Owner>()) {
        if (property.patch_name.empty() || property.get(before) == property.get(after)) continue;
        changes.push_back({block, number, lower_case(property.patch_name), spelled(property.kind, property.get(before)),
                           spelled(property.kind, property.get(after))});
    }
}

}  // namespace

std::string Alteration::name() const {
    return block == "Misc" ? fmt::format("Misc {}", field) : fmt::format("{} {} {}", block, number, field);
}

std::vector<Alteration> changes_from_stock(const Definitions& defs) {
    const Definitions stock = stock_definitions();
    std::vector<Alteration> changes;
    for (const ThingType type : defs.things.ids()) {
        const Thing before = stock.things.has(type) ? stock.things[type] : blank_thing(type);
        compare_properties(changes, "Thing", index_of(type), before, defs.things[type]);
    }
    for (const StateId id : defs.states.ids()) {
        const State before = stock.states.has(id) ? stock.states[id] : blank_state(id);
        const State& after = defs.states[id];
        compare_properties(changes, "Frame", index_of(id), before, after);
        if (before.action == after.action) continue;
        changes.push_back({"Frame", index_of(id), "code pointer", std::string(name_of(before.action)),
                           std::string(name_of(after.action))});
    }
    for (const Weapon weapon : every<Weapon>) {
        compare_properties(changes, "Weapon", index_of(weapon), stock.weapons[weapon], defs.weapons[weapon]);
    }
    for (const Ammo ammo : every<Ammo>) {
        compare_properties(changes, "Ammo", index_of(ammo), stock.ammo[ammo], defs.ammo[ammo]);
    }
    compare_properties(changes, "Misc", 0, stock.tuning, defs.tuning);
    return changes;
}

}  // namespace gehenna::defs
