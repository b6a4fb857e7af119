#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "frontend/game/launcher.hpp"
#include "game/carry_over.hpp"
#include "loading/autoload.hpp"
#include "loading/iwads.hpp"

// Reloading the files, and opening others.

namespace gehenna::frontend {
namespace {

loading::FileNames names_of(const loading::Files& files) {
    loading::FileNames names{.iwad = files.iwad.string(), .patch_lumps = files.patch_lumps};
    for (const std::filesystem::path& file : files.files) names.files.push_back(file.string());
    for (const std::filesystem::path& patch : files.patches) names.patches.push_back(patch.string());
    return names;
}

}  // namespace

void GameLauncher::reload() {
    require(Privilege::Load);
    Loaded fresh = load(presentation_.loaded().files, services_.diagnostics);
    if (at_title()) return show_title(std::move(fresh));
    std::shared_ptr<const game::Content> before = presentation_.loaded().content;
    go_on_in(std::move(fresh));
    if (services_.options.watch) map_problems_.start(source_->session()->game(), std::move(before));
}

void GameLauncher::go_on_in(Loaded fresh) {
    const Session& old = *source_->session();
    if (const DemoSource* watched = demo()) {
        Session again(begin_demo(watched->demo(), fresh, services_.options.rules));
        demo::Seeker seeker(watched->demo(), again.game());
        while (again.approach(seeker, old.game().tic(), services_.diagnostics)) continue;
        again.watch_as(old.player());
        watch(std::move(again), std::move(seeker), std::move(fresh), watched->controls());
        return;
    }
    const game::Game start = begin_game(fresh, old.game().map()->name, old.game().setup().skill);
    const bool showed_automap = presentation_.shows_automap();
    Session carried(game::carry_over(old.game(), old.player(), start));
    carried.note_assistance();
    play(std::move(carried), std::move(fresh), Transition::Cut);
    if (showed_automap) presentation_.display().automap().toggle();
}

void GameLauncher::open_files(const std::vector<std::string>& names) {
    require(Privilege::Load);
    const loading::Files& present = presentation_.loaded().files;
    loading::FileNames wanted = names_of(present);
    std::optional<demo::Demo> demo;
    for (const std::string& name : names) {
        if (lower_case(name).ends_with(".sav")) return load_game(name);
        if (lower_case(name).ends_with(".lmp")) {
            demo = loading::load_demo_file(name, services_.diagnostics);
        } else {
            loading::add_file(wanted, name);
        }
    }
    if (demo && names.size() == 1) {
        loading::FileNames its_own;
        loading::add_files_of_demo(its_own, *demo, services_.diagnostics);
        if (!its_own.iwad.empty()) wanted = its_own;
    } else if (services_.options.files.iwad.empty() && wanted.iwad == present.iwad) {
        // An episode's maps would never be reached in Doom II, nor the other way round.
        const std::vector<loading::Iwad> suitable = loading::suitable_iwads(wanted.files);
        const auto is_loaded = [&](const loading::Iwad& iwad) { return iwad.path == wanted.iwad; };
        if (!suitable.empty() && std::none_of(suitable.begin(), suitable.end(), is_loaded))
            wanted.iwad = suitable[0].path.string();
    }

    const loading::Files files = with_players_files(loading::find_files(wanted), services_.options,
                                                    services_.settings.game, services_.diagnostics);
    Loaded fresh = load(demo ? loading::for_demo(files) : files, services_.diagnostics);
    if (!demo) return show_title(std::move(fresh));
    Session session(begin_demo(*demo, fresh, {}));
    demo::Seeker seeker(std::move(*demo), session.game());
    watch(std::move(session), std::move(seeker), std::move(fresh));
}

}  // namespace gehenna::frontend
