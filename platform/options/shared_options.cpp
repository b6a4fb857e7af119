#include "options/shared_options.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "core/workers.hpp"
#include "system/cores.hpp"

namespace gehenna::options {
namespace {

/// Launchers offer all of PrBoom's levels.
std::optional<rules::Compatibility> nearest_compatibility(int number) {
    if (number == 5 || number == 6) return rules::Compatibility::Final;
    if (number >= 7 && number <= 10) return rules::Compatibility::Boom;
    if (number >= 12 && number <= 17) return rules::Compatibility::Mbf;
    return std::nullopt;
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

game::RuleRequest read_rule_request(const Arguments& arguments, Diagnostics& diagnostics) {
    game::RuleRequest request{.fast = arguments.has("-fast"),
                              .respawn = arguments.has("-respawn"),
                              .no_monsters = arguments.has("-nomonsters"),
                              .pistol_start = arguments.has("-pistolstart"),
                              .solo_net = arguments.has("-solo-net")};
    // To PrBoom, -1 means no choice.
    const std::string word = arguments.text("-complevel").value_or("-1");
    request.vanilla = equal_ignoring_case(word, "vanilla");
    if (request.vanilla || word == "-1") return request;
    request.level = rules::parse_compatibility(word);
    if (request.level) return request;

    request.level = nearest_compatibility(parse_int(word).value_or(-1));
    if (!request.level) arguments.refuse("-complevel", "vanilla, boom, mbf, mbf21, or one of 0-4, 9, 11 and 21");
    diagnostics.warn({}, fmt::format("-complevel {} is not supported", word),
                     fmt::format("using the nearest, {}", index_of(*request.level)));
    return request;
}

int read_threads(const Arguments& arguments) {
    return arguments.number("-threads", 1, Workers::max_threads).value_or(system::usable_cores());
}

}  // namespace gehenna::options
