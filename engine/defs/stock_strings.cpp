
#include <charconv>

#include "core/bytes.hpp"
#include "core/splitting.hpp"
#include "core/text.hpp"
#include "defs/stock.hpp"
#include "wad/fingerprint.hpp"

namespace gehenna::defs {
namespace {

constexpr std::string_view strings_text =
#include "data/definitions/strings.txt.inc"
    ;

/// "21:eac2aefb"
wad::Fingerprint parse_fingerprint(std::string_view word) {
    wad::Fingerprint fingerprint;
    fingerprint.size = parse_int(take_until(word, ':')).value_or(0);
    std::from_chars(word.data(), word.data() + word.size(), fingerprint.crc32, 16);
    return fingerprint;
}

}  // namespace

std::vector<StockString> stock_strings() {
    std::vector<StockString> strings;
    for_each_line(strings_text, [&](std::string_view line, int /*number*/) {
        const std::string_view key = take_word(line);
        if (key == "|") {
            std::string& text = strings.back().text;
            if (!text.empty()) text += '\n';
            text += line;
            return;
        }
        const std::string_view original = take_word(line);
        strings.push_back(
            {key, std::string(line), original == "=" ? wad::fingerprint_of(line) : parse_fingerprint(original)});
    });
    return strings;
}

}  // namespace gehenna::defs
