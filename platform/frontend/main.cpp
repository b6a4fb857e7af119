#include "frontend/play.hpp"
#include "frontend/timedemo.hpp"
#include "options/game_options.hpp"
#include "system/terminal.hpp"

int main(int argc, char** argv) {
    using namespace gehenna;
    return system::run_program([&](Diagnostics& diagnostics) {
        const auto arguments = options::parse_command_line(options::game_program(), argc, argv, diagnostics);
        if (!arguments) return system::exit_done;
        const options::GameOptions options = options::read_game_options(*arguments, diagnostics);
        (frontend::is_batch(options) ? frontend::run_batch : frontend::play)(options, diagnostics);
        return system::exit_done;
    });
}
