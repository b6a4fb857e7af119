#pragma once

#include <optional>

#include "core/text.hpp"
#include "defs/patch/blocks.hpp"

// Setting a property from a patch's "key = value".

namespace gehenna::defs::patch {

void warn_of_unknown_key(Context& context, const Entry& entry);

/// The value that an entry gives a property of this kind, if it is a valid one.
std::optional<int> checked_value(Context& context, const Entry& entry, ValueKind kind);
/// Likewise for the kinds that are text.
std::optional<std::string> checked_text(Context& context, const Entry& entry, ValueKind kind);

void note_need(Context& context, const Entry& entry, std::string_view field, rules::Compatibility level);

/// Returns the property that was set, if any. The owner is fetched last, as checking the value may grow its table.
template <class Owner, class Fetch>
const PropertyOf<Owner>* set_property(Context& context, const Entry& entry, Fetch fetch_owner) {
    for (const PropertyOf<Owner>& property : properties<Owner>()) {
        if (property.patch_name.empty() || !equal_ignoring_case(property.patch_name, entry.key)) continue;
        if (property.set_text != nullptr) {
            const std::optional<std::string> text = checked_text(context, entry, property.kind);
            if (!text) return nullptr;
            property.set_text(*fetch_owner(), *text);
        } else {
            const std::optional<int> value = checked_value(context, entry, property.kind);
            if (!value) return nullptr;
            property.set(*fetch_owner(), *value);
        }
        if (property.needs) note_need(context, entry, property.patch_name, *property.needs);
        return &property;
    }
    warn_of_unknown_key(context, entry);
    return nullptr;
}

}  // namespace gehenna::defs::patch
