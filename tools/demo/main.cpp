#include "demo/commands.hpp"
#include "system/terminal.hpp"

int main(int argc, char** argv) {
    using namespace gehenna;
    return system::run_program([&](Diagnostics& diagnostics) {
        const auto arguments = options::parse_command_line(demotool::program(), argc, argv, diagnostics);
        if (!arguments) return system::exit_done;
        const std::string_view name = arguments->command;
        const auto run = name == "bless"    ? demotool::bless
                         : name == "verify" ? demotool::verify
                         : name == "diff"   ? demotool::diff
                         : name == "info"   ? demotool::info
                         : name == "route"  ? demotool::route
                         : name == "solve"  ? demotool::solve
                                            : demotool::video;
        return run(*arguments, diagnostics);
    });
}
