#include "wadtool/check/setup.hpp"

#include "defs/rule_lumps.hpp"
#include "game/choose_compatibility.hpp"
#include "options/shared_options.hpp"
#include "system/cores.hpp"

namespace gehenna::wadtool {

check::Checker make_checker(const options::Arguments& arguments, const game::Content& content,
                            const gfx::Graphics& graphics, Diagnostics& diagnostics) {
    game::RuleRequest request = options::read_rule_request(arguments);
    const bool dos = arguments.has("--vanilla");
    request.vanilla = !request.level && (request.vanilla || dos);
    const std::optional<rules::Compatibility> level =
        request.level     ? request.level
        : request.vanilla ? rules::Compatibility::Doom19
                          : defs::declared_level(content.archive, content.defs, diagnostics).level;
    const game::Setup setup = game::new_game_setup(content, request, diagnostics).setup;
    return {
        content, graphics, rules::resolve(setup.compatibility, setup.options), {level, dos}, system::usable_cores()};
}

}  // namespace gehenna::wadtool
