#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "system/paths.hpp"
#include "toolkit/drawing_file.hpp"
#include "wadtool/check/setup.hpp"
#include "wadtool/plan/plan.hpp"
#include "wadtool/program.hpp"
#include "wadtool/report.hpp"

namespace gehenna::wadtool {

Result run_map(const options::Arguments& arguments, Diagnostics& diagnostics) {
    const std::filesystem::path output = required_output(arguments);
    if (!system::has_extension(output, {".png", ".svg"}))
        arguments.refuse("--output", "a name that ends in .png or .svg");
    PlanOptions options{.shows_nodes = arguments.has("--bsp")};
    options.size = arguments.number("--size", 200, 8000).value_or(options.size);

    const InputFiles inputs = find_input_files(arguments, std::span(arguments.bare).first(1), IwadNeed::Found);
    inputs.protect_from(output);
    const auto content = loading::load_content(inputs.files, diagnostics);
    const std::string& name = arguments.bare[1];
    const std::vector<Name> maps = inputs.maps(content->archive);
    if (std::none_of(maps.begin(), maps.end(), [&](Name known) { return equal_ignoring_case(known.view(), name); })) {
        throw Refusal({arguments.bare[0]}, "has no map " + name,
                      maps.empty() ? "" : "its first is " + maps.front().text());
    }

    Diagnostics found;
    const gfx::Graphics graphics(content->archive, content->defs);
    const check::Checker checker = make_checker(arguments, *content, graphics, diagnostics);
    const reach::MapAnalysis analysis(*content, map::find_lumps(content->archive, name), checker.rules, found);
    const reach::Survey survey(analysis);
    if (arguments.has("--visplanes")) {
        reach::Exploration anyone(survey, reach::every_skill);
        anyone.explore_as_anyone();
        options.views = check::sample_views(checker, anyone);
    }
    std::optional<reach::Exploration> explored;
    if (arguments.has("--reach")) {
        const int skill = arguments.number("-skill", 1, index_of(Skill::Count)).value_or(index_of(Skill::Hard) + 1);
        options.explored = &explored.emplace(survey, static_cast<Skill>(skill - 1));
        explored->start();
        explored->run(reach::Effort::Usual);
        if (!survey.doubt.empty())
            diagnostics.warn(analysis.map.place, "the map has " + survey.doubt, "the order that is drawn is a guess");
    }
    Result result;
    if (!arguments.has("--problems")) {
        diagnostics.add_all(found.take());
    } else {
        check::check_map(checker, survey, found);
        for (const Problem& problem : found.problems()) {
            if (problem.place.position) options.problems.push_back(problem);
            result.output +=
                fmt::format("{:>4} {}", problem.place.position ? std::to_string(options.problems.size()) : "-",
                            problem_line(problem));
        }
    }

    toolkit::write_drawing(output, draw_plan(analysis, options));
    return result;
}

}  // namespace gehenna::wadtool
