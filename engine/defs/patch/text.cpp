#include "defs/patch/text.hpp"

#include <charconv>

#include "core/splitting.hpp"
#include "core/text.hpp"

namespace gehenna::defs::patch {
namespace {

struct OldMnemonic {
    std::string_view name;
    ThingFlags flags;
};

/// Boom's names, with the meanings that its successors kept for them.
constexpr std::array<OldMnemonic, 5> old_mnemonics{{
    {"TRANSLATION", ThingFlag::Translation1},
    {"UNUSED1", ThingFlag::Translation2},
    {"UNUSED2", {}},
    {"UNUSED3", {}},
    {"UNUSED4", ThingFlag::Translucent},
}};

std::optional<int> mnemonic_value(ValueKind kind, std::string_view word) {
    const std::span<const FlagName> flags = flag_names(kind);
    for (std::size_t bit = 0; bit < flags.size(); ++bit) {
        if (equal_ignoring_case(flags[bit].patch_name, word)) return 1 << bit;
    }
    for (const OldMnemonic& old : old_mnemonics) {
        if (kind == ValueKind::ThingBits && equal_ignoring_case(old.name, word))
            return static_cast<int>(old.flags.bits);
    }
    return std::nullopt;
}

}  // namespace

std::optional<int> leading_number(std::string_view text) {
    text = trim(text);
    const bool negative = text.starts_with('-');
    int base = 10;
    if (negative || text.starts_with('+')) {
        text.remove_prefix(1);
    } else if (text.starts_with("0x") || text.starts_with("0X")) {
        text.remove_prefix(2);
        base = 16;
    } else if (text.size() > 1 && text[0] == '0' && text[1] < '8') {
        base = 8;
    }
    std::uint64_t size = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), size, base).ec != std::errc{}) return std::nullopt;
    return static_cast<int>(negative ? 0 - size : size);
}

Bits parse_mnemonics(ValueKind kind, std::string_view text) {
    Bits bits;
    for (const std::string_view word : split(text, "+|, \t")) {
        const std::optional<int> value = mnemonic_value(kind, word);
        bits.value |= value.value_or(0);
        if (!value && bits.unknown.empty()) bits.unknown = word;
    }
    return bits;
}

std::string unescaped(std::string_view text) {
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char next = text[i] == '\\' && i + 1 < text.size() ? text[i + 1] : '\0';
        const bool newline = next == 'n' || next == 'N';
        const bool escape = newline || next == '\\' || next == '"';
        result += newline ? '\n' : escape ? next : text[i];
        if (escape) ++i;
    }
    return result;
}

}  // namespace gehenna::defs::patch
