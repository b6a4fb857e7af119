#include "demo/commands.hpp"
#include "os/terminal.hpp"

int main(int argc, char** argv) {
    using namespace gehenna;
    return os::run_program([&](Diagnostics& diagnostics) {
        const auto arguments = launch::parse_command_line(demo::program(), argc, argv, diagnostics);
        if (!arguments) return os::exit_done;
        const std::string_view name = arguments->command;
        const auto run = name == "bless"    ? demo::bless
                         : name == "verify" ? demo::verify
                         : name == "diff"   ? demo::diff
                         : name == "info"   ? demo::info
                         : name == "route"  ? demo::route
                                            : demo::video;
        return run(*arguments, diagnostics);
    });
}
