#include <fmt/core.h>

#include "core/words.hpp"
#include "defs/stock.hpp"
#include "demo/commands.hpp"
#include "demo/report.hpp"
#include "demo/trace_reader.hpp"
#include "map/load.hpp"
#include "options/shared_options.hpp"
#include "system/terminal.hpp"

namespace gehenna::demotool {
namespace {

/// A trace leaves out the sectors and lines whose fields are all 0.
void pad_alike(Observation& a, Observation& b) {
    const auto pad = [](auto& left, auto& right) {
        left.resize(std::max(left.size(), right.size()));
        right.resize(left.size());
    };
    pad(a.sectors, b.sectors);
    pad(a.lines, b.lines);
}

}  // namespace

int diff(const options::Arguments& arguments, Diagnostics& diagnostics) {
    TraceReader first(arguments.bare.at(0));
    TraceReader second(arguments.bare.at(1));
    const auto content =
        DemoLoader(arguments).names_files()
            ? loading::load_content(loading::find_files(options::read_file_names(arguments)), diagnostics)
            : nullptr;
    const defs::Definitions stock = defs::stock_definitions();
    std::shared_ptr<const map::Map> map;

    Comparison comparison;
    std::size_t tics = 0;
    for (; !comparison.settled(); ++tics) {
        Observation* a = first.next();
        Observation* b = second.next();
        if (a == nullptr && b == nullptr) break;
        if (a != nullptr && b != nullptr) pad_alike(*a, *b);
        if (content && b != nullptr && b->level_loaded) {
            map = map::has_map(content->archive, b->map) ? content->map(b->map, diagnostics) : nullptr;
        }
        comparison.compare(a, b, {content ? content->defs : stock, map.get()});
    }

    const Divergence& divergence = comparison.divergence();
    if (arguments.has("--json")) {
        fmt::print("{}", as_json(divergence));
    } else if (divergence.first) {
        fmt::print("The traces differ (\"was\" is the first, \"is\" the second):\n{}", as_plain_text(divergence));
    } else {
        fmt::print("The traces are the same, for {}\n", counted(tics, "tic"));
    }
    return divergence.first ? system::exit_difference : system::exit_done;
}

}  // namespace gehenna::demotool
