// Writes the samples of the present version of saves. It saves all through each demo of tests/fixtures/demos, and keeps
// the few saves that between them hold the most kinds of state.

#include <fmt/core.h>

#include <map>
#include <set>

#include "save/container.hpp"
#include "save/save.hpp"
#include "support/save_numbers.hpp"
#include "support/sync_cases.hpp"

namespace gehenna::test {
namespace {

constexpr int tics_between_saves = 20;
/// So that a field that was lost has time to show.
constexpr int least_tics_left = 150;
constexpr std::size_t most_samples = 32;

/// A field, and a class of its values: one of the first few numbers if it chooses among behaviours, or else a sign.
using Trait = std::pair<std::string, std::int64_t>;

struct Candidate {
    std::string name;
    Bytes file;
    std::set<Trait> traits;
};

std::set<Trait> traits_of(ByteView file) {
    std::set<Trait> traits;
    const Bytes body = save::unpack_save(file, save::SavePart::Body, {});
    NumberFinder(body, [&](const SavedNumber& number) {
        const std::string_view field = number.path.substr(number.path.rfind('.'));
        const bool chooses = field == ".kind" || field == ".phase" || field == ".step" || field == ".compatibility";
        const bool small = number.value >= 0 && number.value < 32;
        traits.emplace(number.path, chooses && small ? number.value : std::clamp<std::int64_t>(number.value, -1, 1));
    }).find();
    return traits;
}

std::vector<Candidate> save_through_demos() {
    std::vector<Candidate> candidates;
    for (SyncCase row : sync_cases()) {
        // Saves hold the paths of their files.
        std::filesystem::current_path(std::exchange(row.folder, {}));
        const LoadedDemo demo = load_demo(row);
        for (game::Game game = demo.played_to(1); game.tic() <= row.tics - least_tics_left; demo.step(game)) {
            if (game.tic() % tics_between_saves != 0) continue;
            const Bytes file = save::write_save(game, {.description = "Sample"}, {{"note", {1, 2, 3}}});
            candidates.push_back({fmt::format("{}-{}.sav", row.name, game.tic()), file, traits_of(file)});
        }
    }
    return candidates;
}

void write_samples() {
    const std::filesystem::path folder = fmt::format(GEHENNA_FIXTURES "/saves/version-{}", save::save_version);
    if (std::filesystem::exists(folder)) {
        throw std::runtime_error(folder.string() + " exists. Remove it first, unless that version was released");
    }
    std::vector<Candidate> candidates = save_through_demos();
    for (std::size_t count = 0; count < most_samples; ++count) {
        const Candidate best =
            *std::max_element(candidates.begin(), candidates.end(),
                              [](const auto& a, const auto& b) { return a.traits.size() < b.traits.size(); });
        if (best.traits.empty()) break;
        system::write_file(folder / best.name, best.file);
        fmt::print("{} adds {} kinds of state\n", best.name, best.traits.size());
        for (Candidate& other : candidates) {
            std::erase_if(other.traits, [&](const Trait& trait) { return best.traits.contains(trait); });
        }
    }
    std::set<Trait> missing;
    for (const Candidate& candidate : candidates) missing.insert(candidate.traits.begin(), candidate.traits.end());
    for (const auto& [path, value] : missing) fmt::print("no sample has {} like {}\n", path, value);
}

}  // namespace
}  // namespace gehenna::test

int main() try { gehenna::test::write_samples(); } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
