#include "options/shared_options.hpp"

#include <cstdlib>
#include <utility>

#include <fmt/core.h>

#include "core/text.hpp"
#include "core/workers.hpp"
#include "system/cores.hpp"

namespace gehenna::options {
namespace {

using rules::Compatibility;

/// Chocolate Doom's names. The later Final Doom mended the teleport bug, which is all that set it apart in play.
constexpr std::pair<std::string_view, Compatibility> game_versions[] = {
    {"1.2", Compatibility::Doom12},      {"1.5", Compatibility::Doom1666},      {"1.666", Compatibility::Doom1666},
    {"1.7", Compatibility::Doom19},      {"1.8", Compatibility::Doom19},        {"1.9", Compatibility::Doom19},
    {"hacx", Compatibility::Doom19},     {"ultimate", Compatibility::Ultimate}, {"final", Compatibility::Final},
    {"final2", Compatibility::Ultimate},
};

void read_game_version(const Arguments& arguments, game::RuleRequest& request) {
    for (const auto& [name, level] : game_versions) {
        if (equal_ignoring_case(name, arguments.text("-gameversion").value_or(""))) request.level = level;
    }
    if (!request.level)
        arguments.refuse("-gameversion", "1.2, 1.5, 1.666, 1.7, 1.8, 1.9, hacx, ultimate, final or final2");
}

void read_complevel(const Arguments& arguments, game::RuleRequest& request) {
    const std::string word = arguments.text("-complevel").value_or("");
    request.vanilla = equal_ignoring_case(word, "vanilla");
    request.latest = word == "-1";
    if (request.vanilla || request.latest) return;
    request.level = rules::parse_compatibility(word);
    if (!request.level)
        arguments.refuse("-complevel", "vanilla, boom, mbf, mbf21, id24, 0 to 17, 21, 24, or -1 for the latest");
}

/// 32 bits, written as in C: "29400216" or "0x01C09C98".
std::uint32_t memory_value(std::string_view option, const std::string& word) {
    char* end = nullptr;
    const long long value = std::strtoll(word.c_str(), &end, 0);
    if (word.empty() || *end != '\0' || value < INT32_MIN || value > UINT32_MAX) {
        throw Refusal({}, fmt::format("{} needs a number of 32 bits, such as 22 or 0x16, not \"{}\"", option, word));
    }
    return static_cast<std::uint32_t>(value);
}

rules::Overflows read_overflows(const Arguments& arguments) {
    rules::Overflows overflows;
    if (const auto address = arguments.text("-spechit")) overflows.spechit_address = memory_value("-spechit", *address);
    if (const auto words = arguments.two_words("-donut")) {
        overflows.donut_height = static_cast<std::int32_t>(memory_value("-donut", words->first));
        overflows.donut_flat = static_cast<int>(memory_value("-donut", words->second));
    }
    return overflows;
}

int read_time_limit(const Arguments& arguments) {
    constexpr int austin_virtual_gaming_minutes = 20;
    const int minutes = arguments.number("-timer", 0, game::Setup::longest_time_limit).value_or(0);
    return arguments.has("-avg") ? austin_virtual_gaming_minutes : minutes;
}

}  // namespace

loading::FileNames read_file_names(const Arguments& arguments) {
    loading::FileNames names{.iwad = arguments.text("-iwad").value_or(""), .patch_lumps = !arguments.has("-nodeh")};
    for (const auto& [option, name] : arguments.given) {
        if (name.empty() || (option != "-file" && option != "-deh")) continue;
        (option == "-deh" || loading::is_patch_name(name) ? names.patches : names.files).push_back(name);
    }
    return names;
}

game::RuleRequest read_rule_request(const Arguments& arguments) {
    game::RuleRequest request{.fast = arguments.has("-fast"),
                              .respawn = arguments.has("-respawn"),
                              .no_monsters = arguments.has("-nomonsters"),
                              .pistol_start = arguments.has("-pistolstart"),
                              .solo_net = arguments.has("-solo-net"),
                              .coop_spawns = arguments.has("-coop_spawns"),
                              .time_limit = read_time_limit(arguments),
                              .overflows = read_overflows(arguments)};
    std::string_view last;
    for (const auto& [option, value] : arguments.given) {
        if (option == "-complevel" || option == "-gameversion") last = option;
    }
    if (!last.empty()) (last == "-complevel" ? read_complevel : read_game_version)(arguments, request);
    return request;
}

std::optional<Skill> read_skill(const Arguments& arguments) {
    const std::optional<int> number = arguments.number("-skill", 1, max_skills);
    return number ? std::optional{static_cast<Skill>(*number - 1)} : std::nullopt;
}

std::optional<std::string> output_path(const Arguments& arguments, std::string_view option) {
    std::optional<std::string> path = arguments.text(option);
    for (const std::string_view input : {".lmp", ".wad", ".deh", ".zip", ".baseline"}) {
        if (path && lower_case(*path).ends_with(input)) arguments.refuse(option, "the name of a file to write");
    }
    return path;
}

int read_threads(const Arguments& arguments) {
    return arguments.number("-threads", 1, Workers::max_threads).value_or(system::usable_cores());
}

}  // namespace gehenna::options
