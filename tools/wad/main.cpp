#include <cstdio>

#include "system/terminal.hpp"
#include "wadtool/program.hpp"

int main(int argc, char** argv) {
    using namespace gehenna;
    return system::run_program([&](Diagnostics& diagnostics) {
        const auto arguments = options::parse_command_line(wadtool::program(), argc, argv, diagnostics);
        if (!arguments) return system::exit_done;
        const wadtool::Result result = wadtool::run(*arguments, diagnostics);
        std::fputs(result.output.c_str(), stdout);
        return result.status;
    });
}
