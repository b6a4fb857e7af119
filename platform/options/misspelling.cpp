#include "options/misspelling.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "core/diagnostics.hpp"

namespace gehenna::options {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter != b[i - 1] ? 1 : 0);
            diagonal = std::exchange(row[i], std::min({row[i] + 1, row[i - 1] + 1, replaced}));
        }
    }
    return row.back();
}

}  // namespace

void refuse_unknown(const Program& program, std::string_view kind, std::string_view word,
                    const std::vector<std::string_view>& known) {
    const std::string key = bare_name(word);
    std::string advice = fmt::format("{} --help lists them", program.name);
    std::size_t least = std::max<std::size_t>(key.size() / 2, 2) + 1;
    for (const std::string_view name : known) {
        const std::size_t distance = bare_name(name).starts_with(key) ? 1 : edit_distance(key, bare_name(name));
        if (distance < least) advice = fmt::format("did you mean {}?", name);
        least = std::min(least, distance);
    }
    throw Refusal({}, fmt::format("unknown {} {}", kind, word), advice);
}

}  // namespace gehenna::options
