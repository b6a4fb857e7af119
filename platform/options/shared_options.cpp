#include "options/shared_options.hpp"

#include "core/text.hpp"
#include "core/workers.hpp"
#include "system/cores.hpp"

namespace gehenna::options {

loading::FileNames read_file_names(const Arguments& arguments) {
    loading::FileNames names{.iwad = arguments.text("-iwad").value_or(""), .patch_lumps = !arguments.has("-nodeh")};
    for (const auto& [option, name] : arguments.given) {
        if (name.empty() || (option != "-file" && option != "-deh")) continue;
        (option == "-deh" || loading::is_patch_name(name) ? names.patches : names.files).push_back(name);
    }
    return names;
}

game::RuleRequest read_rule_request(const Arguments& arguments, Diagnostics& /*diagnostics*/) {
    game::RuleRequest request{.fast = arguments.has("-fast"),
                              .respawn = arguments.has("-respawn"),
                              .no_monsters = arguments.has("-nomonsters"),
                              .pistol_start = arguments.has("-pistolstart"),
                              .solo_net = arguments.has("-solo-net")};
    const std::optional<std::string> word = arguments.text("-complevel");
    if (!word) return request;
    request.vanilla = equal_ignoring_case(*word, "vanilla");
    request.latest = *word == "-1";
    if (request.vanilla || request.latest) return request;
    request.level = rules::parse_compatibility(*word);
    if (!request.level) arguments.refuse("-complevel", "vanilla, boom, mbf, mbf21, 0 to 17, 21, or -1 for the latest");
    return request;
}

int read_threads(const Arguments& arguments) {
    return arguments.number("-threads", 1, Workers::max_threads).value_or(system::usable_cores());
}

}  // namespace gehenna::options
