#include "defs/patch/weapons.hpp"

#include <fmt/core.h>

#include <utility>
#include <vector>

#include "defs/patch/fields.hpp"

namespace gehenna::defs::patch {
namespace {

/// Old patches give weapons numbers that were never a type of ammunition.
void forget_undefined_ammo(Context& context) {
    for (const auto& [ammo, origin] : context.undefined_ammo) {
        context.warn(origin, fmt::format("there is no ammo type {}", context.defs.ammo.number_of(ammo)),
                     "taking it as none");
        for (WeaponInfo& weapon : context.defs.weapons) {
            if (weapon.ammo == ammo) weapon.ammo = Ammo::None;
        }
    }
}

void warn_of_unusable_weapons(Context& context) {
    for (const auto& [id, origin] : context.weapon_origins) {
        const WeaponInfo& weapon = context.defs.weapons[id];
        const bool has_frames =
            weapon.raise != StateId::None && weapon.lower != StateId::None && weapon.ready != StateId::None;
        if (has_frames || index_of(id) < doom_weapon_count) continue;
        context.warn(origin, fmt::format("weapon {} cannot be held", context.defs.weapons.number_of(id)),
                     "give it a Select, a Deselect and a Bobbing frame");
    }
}

/// The pistol gives way, as a patch that raises another has most likely forgotten it.
void choose_first_weapon(Context& context) {
    Numbered<Weapon, WeaponInfo>& weapons = context.defs.weapons;
    std::vector<Weapon> raised;
    for (const Weapon weapon : weapons.ids()) {
        if (std::exchange(weapons[weapon].choice.raised_at_start, false)) raised.push_back(weapon);
    }
    const std::size_t count = raised.size();
    std::erase(raised, Weapon::Pistol);
    const Weapon first = raised.empty() ? Weapon::Pistol : raised.back();
    WeaponChoice& choice = weapons[first].choice;
    if (count != 1 || !choice.owned_at_start) {
        context.warn(context.weapon_origins[first],
                     R"(exactly one weapon must have "Initial Raised", and it must have "Initial Owned")",
                     fmt::format("starting with weapon {}", weapons.number_of(first)));
    }
    choice.raised_at_start = choice.owned_at_start = true;
}

}  // namespace

std::optional<int> open_weapon(Context& context, SourceLine origin, int number) {
    const std::optional<int> id = context.intern(origin, ValueKind::Weapon, number);
    if (!id) return std::nullopt;
    context.weapon_origins[static_cast<Weapon>(*id)] = origin;
    if (number >= doom_weapon_count) context.need(origin, rules::Compatibility::Id24, fmt::format("weapon {}", number));
    return id;
}

void edit_weapon(Context& context, const Entry& entry) {
    set_property<WeaponInfo>(context, entry, [&] { return &context.defs.weapons.items[entry.id]; });
}

std::optional<int> open_ammo(Context& context, SourceLine origin, int number) {
    const std::optional<int> id = context.intern(origin, ValueKind::Ammo, number);
    if (!id) return std::nullopt;
    context.undefined_ammo.erase(static_cast<Ammo>(*id));
    context.ammo_edit = {context.defs.ammo.items[*id].supply};
    if (number >= doom_ammo_count)
        context.need(origin, rules::Compatibility::Id24, fmt::format("ammo type {}", number));
    return id;
}

/// A block with only Doom's two fields sets the others as Doom would. One with any of ID24's sets just what it says.
void edit_ammo(Context& context, const Entry& entry) {
    AmmoInfo& ammo = context.defs.ammo.items[entry.id];
    const auto* property = set_property<AmmoInfo>(context, entry, [&] { return &ammo; });
    if (property == nullptr) return;
    const int value = property->get(ammo);
    const int clip = ammo.supply.amounts[AmmoAmount::Clip];
    AmmoEdit& edit = context.ammo_edit;
    if (property->needs && !std::exchange(edit.has_id24_fields, true)) {
        ammo.supply = edit.supply_before;
        ammo.supply.amounts[AmmoAmount::Clip] = clip;
        property->set(ammo, value);
    }
    ammo.original.derive(clip, ammo.capacity);
    if (!edit.has_id24_fields) ammo.supply.derive(clip, ammo.capacity);
}

void check_weapons(Context& context) {
    forget_undefined_ammo(context);
    warn_of_unusable_weapons(context);
    choose_first_weapon(context);
}

}  // namespace gehenna::defs::patch
