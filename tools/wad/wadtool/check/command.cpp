#include <fmt/core.h>

#include "map/load.hpp"
#include "system/terminal.hpp"
#include "wadtool/check/checks.hpp"
#include "wadtool/program.hpp"
#include "wadtool/report.hpp"

namespace gehenna::wadtool {
namespace {

std::vector<Name> maps_to_check(const options::Arguments& arguments, const wad::Archive& archive,
                                const InputFiles& inputs) {
    if (!arguments.has("--map")) return inputs.maps(archive);
    std::vector<Name> names;
    for (const std::string& name : arguments.list("--map")) {
        if (!map::has_map(archive, name)) throw Refusal({.map = name}, "no loaded file has this map");
        names.emplace_back(name);
    }
    return names;
}

/// What stops the loader is an error to list with the rest.
template <class Step>
void gather(std::vector<Problem>& problems, Step step) {
    Diagnostics found;
    try {
        step(found);
    } catch (const Refusal& refusal) {
        found.add(refusal.problem());
    }
    problems.insert(problems.end(), found.problems().begin(), found.problems().end());
}

}  // namespace

Result run_check(const options::Arguments& arguments, Diagnostics& diagnostics) {
    const InputFiles inputs = find_input_files(arguments, arguments.bare, IwadNeed::Found);
    const auto content = loading::load_content(inputs.files, diagnostics);
    const gfx::Graphics graphics(content->archive, content->defs);
    const TargetEngine target = read_target_engine(arguments, *content, diagnostics);
    const std::vector<Name> maps = maps_to_check(arguments, content->archive, inputs);

    if (const defs::PatchNeeds& needs = content->defs.needs;
        needs.level && target.level && !rules::with_features_of(*needs.level).has(*target.level)) {
        diagnostics.add({Severity::Error,
                         {},
                         fmt::format("{}, which {} lacks", needs.reason, rules::name_of(*target.level)),
                         fmt::format("it needs {}", rules::name_of(*needs.level))});
    }
    if (!arguments.has("--map")) check_resources(*content, inputs, graphics, diagnostics);
    content->archive.report_unreadable(diagnostics);
    std::vector<Problem> problems = diagnostics.take();
    for (const Name name : maps) {
        gather(problems,
               [&](Diagnostics& found) { check_map(MapAnalysis(*content, name, found), graphics, target, found); });
    }

    const bool fails = count_of(Severity::Error, problems) > 0 ||
                       (arguments.has("--strict") && count_of(Severity::Warning, problems) > 0);
    return {arguments.has("--json") ? problems_as_json(problems, maps) : problems_as_text(problems, maps.size()),
            fails ? system::exit_difference : system::exit_done};
}

}  // namespace gehenna::wadtool
