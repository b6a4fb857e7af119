#include "frontend/video/video.hpp"

#include <fmt/core.h>

#include "demo/commands.hpp"
#include "demo/loader.hpp"
#include "options/shared_options.hpp"
#include "system/terminal.hpp"

namespace gehenna::demotool {

int video(const options::Arguments& arguments, Diagnostics& diagnostics) {
    constexpr int most_frames_per_second = 1000;
    const std::optional<std::string> output = options::output_path(arguments, "--output");
    if (!output) throw Refusal({}, "video needs a file to write", "name it with -o FILE.mp4");
    const bool sounds = !arguments.has("-nosound");
    video::Request request{.output = *output,
                           .size = arguments.size("-geometry"),
                           .frames_per_second = arguments.number("--fps", 1, most_frames_per_second),
                           .skip_tics = arguments.tics("-skipsec").value_or(0),
                           .length = arguments.tics("--length"),
                           .threads = options::read_threads(arguments)};
    request.sound.effects = sounds;
    request.sound.music = sounds && !arguments.has("-nomusic");
    request.sound.soundfont = arguments.text("-soundfont").value_or("");

    const LoadedDemo loaded = SingleDemo(arguments, diagnostics).loaded_demo;
    if (const auto player = arguments.number("--player", 1, max_players)) {
        if (!loaded.chosen.setup.players[*player - 1]) arguments.refuse("--player", "a player who is in the demo");
        request.viewer = *player - 1;
    }
    fmt::print("{}\n", video::write_video({loaded.content, loaded.demo, loaded.chosen.setup}, request, diagnostics));
    return system::exit_done;
}

}  // namespace gehenna::demotool
