#include "frontend/game/loaded.hpp"

#include "loading/autoload.hpp"
#include "loading/iwads.hpp"

namespace gehenna::frontend {

loading::Files with_players_files(loading::Files files, const options::GameOptions& options,
                                  const settings::GameSettings& settings, Diagnostics& diagnostics) {
    if (options.autoload) files.autoloads = loading::find_autoloads(files, loading::autoload_folder(), diagnostics);
    files.executables = settings.doom_executable.empty() ? loading::executables_beside(files.iwad)
                                                         : std::vector{settings.doom_executable};
    return files;
}

Loaded load(const loading::Files& files, Diagnostics& diagnostics) {
    Loaded loaded{files, loading::load_content(files, diagnostics)};
    if (const defs::GameConf& conf = loaded.content->defs.gameconf; !conf.title.empty()) {
        diagnostics.note({}, conf.title + (conf.version.empty() ? "" : " " + conf.version) +
                                 (conf.author.empty() ? "" : ", by " + conf.author));
    }
    return loaded;
}

}  // namespace gehenna::frontend
