#include "defs/patch/fields.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "defs/patch/text.hpp"

namespace gehenna::defs::patch {
namespace {

constexpr std::size_t most_tranmaps = std::numeric_limits<decltype(State::tranmap)>::max();

std::optional<int> tranmap_number(Context& context, const Entry& entry) {
    const std::optional<std::string> name = checked_text(context, entry, ValueKind::Lump);
    if (!name) return std::nullopt;
    std::vector<Name>& tranmaps = context.defs.tranmaps;
    const auto index = static_cast<std::size_t>(std::find(tranmaps.begin(), tranmaps.end(), *name) - tranmaps.begin());
    if (index == most_tranmaps) {
        context.warn(entry.origin, fmt::format("the limit is {} tranmaps", most_tranmaps));
        return std::nullopt;
    }
    if (index == tranmaps.size()) tranmaps.emplace_back(*name);
    return static_cast<int>(index) + 1;
}

std::optional<int> meaning_of(Context& context, const Entry& entry, ValueKind kind, int number) {
    switch (kind) {
    case ValueKind::Thing: return context.intern(entry.origin, kind, number == no_number ? 0 : number);
    case ValueKind::Weapon:
        return number == no_number ? index_of(Weapon::None) : context.intern(entry.origin, kind, number);
    case ValueKind::Ammo:
        if (number == no_number || number == no_ammo_number) return index_of(Ammo::None);
        return context.intern(entry.origin, kind, number).value_or(index_of(Ammo::None));
    case ValueKind::AmmoCategory:
        if (const std::optional<AmmoAmount> amount = amount_in_category(number)) return index_of(*amount);
        context.warn(entry.origin, fmt::format("there is no ammo category {}", number));
        return std::nullopt;
    case ValueKind::ItemType:
        if (number >= no_number && number < index_of(ItemType::Count)) return number;
        context.warn(entry.origin, fmt::format("there is no item type {}: they run from -1 to {}", number,
                                               index_of(ItemType::Count) - 1));
        return std::nullopt;
    default: return context.intern(entry.origin, kind, number);
    }
}

bool has_value(Context& context, const Entry& entry) {
    if (entry.value.empty()) context.warn(entry.origin, fmt::format("\"{}\" has no value", entry.key));
    return !entry.value.empty();
}

}  // namespace

void warn_of_unknown_key(Context& context, const Entry& entry) {
    context.warn(entry.origin, fmt::format("\"{}\" is not known here", entry.key));
}

std::optional<int> checked_value(Context& context, const Entry& entry, ValueKind kind) {
    if (!has_value(context, entry)) return std::nullopt;
    if (kind == ValueKind::Tranmap) return tranmap_number(context, entry);
    if (kind == ValueKind::Switch && equal_ignoring_case(entry.value, "true")) return 1;
    if (kind == ValueKind::Switch && equal_ignoring_case(entry.value, "false")) return 0;
    const std::optional<int> value = leading_number(entry.value);
    if (!value && !flag_names(kind).empty()) {
        const Bits bits = parse_mnemonics(kind, entry.value);
        if (!bits.unknown.empty()) context.warn(entry.origin, fmt::format("there is no flag {}", bits.unknown));
        return bits.value;
    }
    if (!value) context.warn(entry.origin, fmt::format("\"{}\" is not a number", entry.value), "taking it as 0");
    return meaning_of(context, entry, kind, value.value_or(0));
}

std::optional<std::string> checked_text(Context& context, const Entry& entry, ValueKind kind) {
    if (!has_value(context, entry)) return std::nullopt;
    std::string text = upper_case(entry.value);
    std::erase(text, '"');
    if (kind != ValueKind::Lump || text.size() <= Name::longest) return text;
    context.warn(entry.origin, fmt::format("\"{}\" is too long for a lump's name", text));
    return std::nullopt;
}

void note_need(Context& context, const Entry& entry, std::string_view field, rules::Compatibility level) {
    context.need(entry.origin, level, fmt::format("\"{}\"", field));
}

}  // namespace gehenna::defs::patch
