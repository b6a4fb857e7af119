#include "options/response_files.hpp"

#include <utility>

#include "core/diagnostics.hpp"
#include "core/splitting.hpp"
#include "system/files.hpp"

namespace gehenna::options {
namespace {

constexpr int most_response_files = 64;

struct Expansion {
    std::vector<std::string> words;
    int files_read = 0;
    bool options_ended = false;

    void add(const std::string& word) {
        options_ended |= word == "--";
        if (options_ended || word.size() < 2 || word[0] != '@') return words.push_back(word);

        const std::string path = word.substr(1);
        if (++files_read > most_response_files) throw Refusal({path}, "response files include each other endlessly");
        const std::string text = system::read_text_file(path, mebibyte);
        // Some editors pad a file with NULs. One among the words shows that they are not words.
        if (text.find_first_not_of(std::string_view("\0\x1A\r\n", 4), text.find('\0')) != std::string::npos) {
            throw Refusal({path}, "is not a text file", "save the response file as UTF-8");
        }
        for (const std::string& inner : split_quoted(text)) add(inner);
    }
};

}  // namespace

std::vector<std::string> expand_response_files(const std::vector<std::string>& words) {
    Expansion expansion;
    for (const std::string& word : words) expansion.add(word);
    return std::move(expansion.words);
}

}  // namespace gehenna::options
