#include <utility>

#include "frontend/game/launcher.hpp"
#include "loading/autoload.hpp"
#include "loading/find_map.hpp"
#include "options/shared_options.hpp"

// Starting what the command line asks for.

namespace gehenna::frontend {

void GameLauncher::open(std::optional<demo::Demo> demo) {
    const options::GameOptions& options = services_.options;
    if (demo) {
        open_demo(std::move(*demo));
    } else if (!options.load_game.empty()) {
        const std::optional<int> slot = parse_slot(options.load_game);
        load_game(slot ? saves_.path_of(*slot) : std::filesystem::path(options.load_game));
    } else if (options.network.role != options::NetworkRole::None) {
        open_network();
    } else if (options.skips_title) {
        open_new_game();
    } else {
        const game::Content& content = *presentation_.loaded().content;
        services_.diagnostics.note({}, game::describe(options::choose_setup(options, content, services_.diagnostics)));
        show_title();
    }
    presentation_.forget_melt();
}

void GameLauncher::open_demo(demo::Demo demo) {
    const options::GameOptions& options = services_.options;
    const Loaded loaded = loaded_as(loading::for_demo(presentation_.loaded().files));
    const int skipped = options::tics_skipped(options.skip_tics, static_cast<int>(demo.tics.size()));
    Session session(begin_demo(demo, loaded, options.rules));
    if (options.viewer) session.watch_as(*options.viewer);
    demo::Seeker seeker(std::move(demo), session.game());
    DemoSource& source = watch(std::move(session), std::move(seeker), loaded);
    if (options.skip_tics != 0) source.seek(skipped);
    if (!options.start.warp || options.skip_tics < 0) return;
    try {
        source.seek_map(loading::find_map(*loaded.content, *options.start.warp), options.skip_tics);
    } catch (const Refusal& refusal) {
        services_.diagnostics.warn(refusal, "ignoring -warp");
    }
}

void GameLauncher::open_new_game() {
    const options::GameOptions& options = services_.options;
    const loading::Files& files = presentation_.loaded().files;
    const Loaded loaded = loaded_as(options.record.empty() ? files : loading::for_demo(files));
    Session session = begin_session(loaded, choose_setup(loaded, options), options.record);
    if (const auto& start = options.start.position) session.cheat(scene::cheat::MoveTo{start->position, start->angle});
    const bool extended = session.recorder() && session.recorder()->extended();
    play(std::move(session), loaded);
    if (extended) presentation_.post("Recording in dsda-doom's extended format");
    levels_finished_at_autosave_.reset();
}

}  // namespace gehenna::frontend
