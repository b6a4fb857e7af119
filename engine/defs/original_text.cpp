#include "defs/original_text.hpp"

#include <map>
#include <vector>

#include "defs/stock.hpp"

namespace gehenna::defs {
namespace {

struct OriginalString {
    const StockString* stock;
    std::string_view text;  ///< Empty until found.
};

/// By length, and then by checksum.
using WantedStrings = std::map<std::size_t, std::map<std::uint32_t, OriginalString>>;

bool is_text(char letter) {
    return (letter >= ' ' && letter <= '~') || letter == '\n';
}

/// A C string's end is known and its start is not: other data may run into it, and a linker lets strings share a tail.
void search_tails(std::string_view run, WantedStrings& wanted) {
    for (auto& [length, by_checksum] : wanted) {
        if (length > run.size()) return;
        const std::string_view tail = run.substr(run.size() - length);
        const auto match = by_checksum.find(wad::fingerprint_of(tail).crc32);
        if (match != by_checksum.end()) match->second.text = tail;
    }
}

void search_program(std::string_view program, WantedStrings& wanted) {
    std::size_t start = 0;
    for (std::size_t end = 0; end < program.size(); ++end) {
        if (is_text(program[end])) continue;
        if (program[end] == '\0') search_tails(program.substr(start, end - start), wanted);
        start = end + 1;
    }
}

/// Each keeps its `paced_length`.
void retell_stories(Definitions& defs, std::string_view ours, std::string_view original) {
    const auto retell = [&](std::optional<Story>& story) {
        if (story && story->text == ours) story->text = original;
    };
    for (auto& [map, level] : defs.levels) {
        retell(level.story);
        retell(level.secret_story);
    }
    for (auto& [number, cluster] : defs.mapinfo.clusters) {
        retell(cluster.entering);
        retell(cluster.leaving);
    }
}

}  // namespace

int use_original_text(Definitions& defs, ByteView program) {
    const std::vector<StockString> strings = stock_strings();
    WantedStrings wanted;
    for (const StockString& string : strings) {
        if (string.original.size != 0 && string.original != wad::fingerprint_of(string.text))
            wanted[string.original.size][string.original.crc32] = {&string};
    }
    search_program(as_text(program), wanted);

    int found = 0;
    for (const auto& [length, by_checksum] : wanted) {
        for (const auto& [checksum, original] : by_checksum) {
            if (original.text.empty()) continue;
            ++found;
            if (defs.text(original.stock->key) != original.stock->text) continue;
            defs.original_strings.emplace(original.stock->key, original.text);
            retell_stories(defs, original.stock->text, original.text);
        }
    }
    return found;
}

int paced_length_of(std::string_view text) {
    for (const StockString& string : stock_strings()) {
        if (string.text == text && string.original.size != 0) return static_cast<int>(string.original.size);
    }
    return static_cast<int>(text.size());
}

}  // namespace gehenna::defs
