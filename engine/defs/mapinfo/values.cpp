#include "defs/mapinfo/values.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "defs/sequence.hpp"

namespace gehenna::defs::mapinfo {

const Token* Values::at(const Entry& entry, std::size_t index) const {
    if (index < entry.values.size()) return &entry.values[index];
    scanner.warn(entry.key, fmt::format("a value is missing after {}", entry.key.quoted()));
    return nullptr;
}

void Values::read(const Entry& entry, int& number, std::size_t index) const {
    const Token* value = at(entry, index);
    if (value == nullptr) return;
    const std::optional<int> parsed = parse_int(value->text);
    if (!parsed) scanner.warn(*value, fmt::format("expected a whole number, not {}", value->quoted()));
    number = parsed.value_or(number);
}

void Values::read(const Entry& entry, Fixed& number, std::size_t index) const {
    const Token* value = at(entry, index);
    if (value == nullptr) return;
    const std::optional<Fixed> parsed = value->decimal();
    if (!parsed) scanner.warn(*value, fmt::format("expected a number below 32768, not {}", value->quoted()));
    number = parsed.value_or(number);
}

void Values::read(const Entry& entry, Name& lump, std::size_t index) const {
    const Token* value = at(entry, index);
    if (value == nullptr) return;
    if (!value->text.starts_with('$')) {
        lump = value->lump_name();
    } else if (const auto named = defs.strings.find(upper_case(value->text.substr(1))); named != defs.strings.end()) {
        lump = named->second;
    } else {
        scanner.skip_unsupported(*value);
    }
}

void Values::read(const Entry& entry, char& key) const {
    if (const Token* value = at(entry)) key = lower_case(value->text)[0];
}

void Values::read(const Entry& entry, std::string& text, std::size_t first) const {
    if (at(entry, first) == nullptr) return;
    const bool looks_up = entry.values[first].is("lookup");
    text.clear();
    for (std::size_t i = looks_up ? first + 1 : first; i < entry.values.size(); ++i) {
        const std::string& line = entry.values[i].text;
        const bool is_key = looks_up || line.starts_with('$');
        text += is_key ? std::string(defs.text(upper_case(line.substr(looks_up ? 0 : 1)))) : line;
        if (i + 1 < entry.values.size()) text += '\n';
    }
}

void Values::read_song(const Entry& entry, Name& song) const {
    constexpr std::string_view stock_prefix = "$MUSIC_";
    const Token* value = at(entry);
    if (value == nullptr) return;
    const bool is_stock =
        equal_ignoring_case(std::string_view(value->text).substr(0, stock_prefix.size()), stock_prefix);
    const Name lump = is_stock ? defs.song(song_lump(value->text.substr(stock_prefix.size()))) : value->lump_name();
    if (archive.find(lump) == LumpId::None) {
        return scanner.warn(*value, fmt::format("there is no song {}", value->quoted()), "playing the usual one");
    }
    song = lump;
}

void Values::read_map(const Entry& entry, Name& map) const {
    const Token* value = at(entry);
    if (value == nullptr) return;
    const std::optional<int> number = parse_int(value->text);
    map = number ? fmt::format("MAP{:02}", *number) : value->text;
}

}  // namespace gehenna::defs::mapinfo
