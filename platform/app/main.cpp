#include "app/batch.hpp"
#include "app/play.hpp"
#include "options/game_options.hpp"
#include "system/terminal.hpp"

int main(int argc, char** argv) {
    using namespace gehenna;
    return system::run_program([&](Diagnostics& diagnostics) {
        const auto arguments = options::parse_command_line(options::game_program(), argc, argv, diagnostics);
        if (!arguments) return system::exit_done;
        const options::GameOptions options = options::read_game_options(*arguments, diagnostics);
        (app::is_batch(options) ? app::run_batch : app::play)(options, diagnostics);
        return system::exit_done;
    });
}
