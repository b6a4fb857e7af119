#include "frontend/program.hpp"
#include "options/game_options.hpp"
#include "system/terminal.hpp"

int main(int argc, char** argv) {
    using namespace gehenna;
    return system::run_program([&](Diagnostics& diagnostics) {
        const auto arguments = options::parse_command_line(options::game_program(), argc, argv, diagnostics);
        if (arguments) frontend::run(options::read_game_options(*arguments), diagnostics);
        return system::exit_done;
    });
}
