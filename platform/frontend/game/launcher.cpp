#include "frontend/game/launcher.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "demo/setup.hpp"
#include "game/carry_over.hpp"
#include "loading/iwads.hpp"
#include "system/folders.hpp"

namespace gehenna::frontend {
namespace {

loading::FileNames names_of(const loading::Files& files) {
    return {files.iwad.string(),
            {files.files.begin(), files.files.end()},
            {files.patches.begin(), files.patches.end()},
            files.patch_lumps};
}

int levels_left(const game::Game& game) {
    return static_cast<int>(game.results().size());
}

}  // namespace

GameLauncher::GameLauncher(Presentation& presentation, const options::GameOptions& options, Diagnostics& diagnostics)
    : presentation_(presentation),
      options_(options),
      diagnostics_(diagnostics),
      title_(presentation, diagnostics),
      saves_(presentation, options.save_folder),
      reports_(std::make_unique<Reports>(options)) {}

void GameLauncher::open(std::optional<demo::Demo> demo) {
    const Loaded& loaded = presentation_.loaded();
    if (!options_.demo.empty()) {
        if (!demo) demo = loading::load_demo_lump(options_.demo, *loaded.content, diagnostics_);
        Session session = begin_demo(std::move(*demo), loaded, options_.rules);
        if (options_.viewer) session.watch_as(*options_.viewer);
        put_on(std::move(session));
    } else if (!options_.load_game.empty()) {
        const std::optional<int> slot = parse_slot(options_.load_game);
        load(slot ? saves_.path_of(*slot) : std::filesystem::path(options_.load_game));
    } else if (options_.skips_title) {
        open_new_game();
    } else {
        diagnostics_.note({}, game::describe(options::choose_setup(options_, *loaded.content, diagnostics_)));
        show_title();
    }
}

void GameLauncher::open_new_game() {
    const Loaded& loaded = presentation_.loaded();
    const game::ChosenSetup chosen = options::choose_setup(options_, *loaded.content, diagnostics_);
    diagnostics_.note({}, game::describe(chosen));
    Session session(game::Game(loaded.content, chosen.setup, diagnostics_));
    if (const auto& start = options_.start.position) session.cheat(scene::cheat::MoveTo{start->position, start->angle});
    if (!options_.record.empty()) {
        const defs::LevelNumber level = loaded.content->defs.level(chosen.setup.map).number;
        session.record(demo::begin_demo(chosen.setup, level, options_.long_turns, loading::footer_for(loaded.files)),
                       options_.record);
    }
    put_on(std::move(session));
    levels_left_when_saved_ = -1;
}

void GameLauncher::show_title() {
    title_.start();
}

void GameLauncher::new_game(Name map, Skill skill) {
    put_on(Session(begin_game(presentation_.loaded(), map, skill)));
    levels_left_when_saved_ = -1;
}

void GameLauncher::load(const std::filesystem::path& save) {
    refuse_while_recording();
    save::LoadedSave saved = read_game(save, presentation_.loaded().content, diagnostics_);
    diagnostics_.note({}, game::describe({saved.game.setup(), "the save was made so"}));
    put_on(Session(std::move(saved.game)));
    saves_.restore(saved.extras);
}

void GameLauncher::reload() {
    refuse_while_recording();
    const loading::Files& files = presentation_.loaded().files;
    Loaded fresh{files, loading::load_content(files, diagnostics_)};
    const Session* old = presentation_.session();
    if (title_.running() || !old) {
        presentation_.use(std::move(fresh));
        return show_title();
    }
    if (const demo::Replay* replay = old->replay()) {
        Session again = begin_demo(replay->demo(), fresh, options_.rules);
        for (const int tic = old->game().tic(); again.approach(tic, diagnostics_);) continue;
        again.watch_as(old->player());
        presentation_.use(std::move(fresh));
        return put_on(std::move(again), Presentation::Entrance::Cut);
    }
    const game::Game start = begin_game(fresh, old->game().map()->name, old->game().setup().skill);
    Session moved(game::carry_over(old->game(), old->player(), start));
    const bool showed_map = presentation_.shows_map();
    presentation_.use(std::move(fresh));
    put_on(std::move(moved), Presentation::Entrance::Cut);
    if (showed_map) presentation_.display().automap().toggle();
}

void GameLauncher::open_files(const std::vector<std::string>& names) {
    refuse_while_recording();
    loading::FileNames wanted = names_of(presentation_.loaded().files);
    std::optional<demo::Demo> demo;
    for (const std::string& name : names) {
        if (lower_case(name).ends_with(".sav")) return load(name);
        if (lower_case(name).ends_with(".lmp")) {
            demo = loading::load_demo_file(name, diagnostics_);
        } else {
            loading::add_file(wanted, name);
        }
    }
    if (demo && names.size() == 1) {
        loading::FileNames its_own;
        loading::add_files_of_demo(its_own, *demo, diagnostics_);
        if (!its_own.iwad.empty()) wanted = its_own;
    } else if (options_.files.iwad.empty() && wanted.iwad == presentation_.loaded().files.iwad) {
        // An episode's maps would never be reached in Doom II, nor the other way round.
        const std::vector<loading::Iwad> suitable = loading::suitable_iwads(wanted.files);
        const auto is_loaded = [&](const loading::Iwad& iwad) { return iwad.path == wanted.iwad; };
        if (!suitable.empty() && std::none_of(suitable.begin(), suitable.end(), is_loaded))
            wanted.iwad = suitable[0].path;
    }

    Loaded fresh{loading::find_files(wanted)};
    fresh.content = loading::load_content(fresh.files, diagnostics_);
    std::optional<Session> session;
    if (demo) session = begin_demo(std::move(*demo), fresh, {});
    presentation_.use(std::move(fresh));
    if (session) {
        put_on(std::move(*session));
    } else {
        show_title();
    }
}

void GameLauncher::take_over(bool record) {
    Session& session = *presentation_.session();
    if (record || !options_.record.empty()) {
        demo::Demo demo = session.replay()->demo();
        demo.footer = demo::begin_demo(session.game().setup(), demo.level, false,
                                       loading::footer_for(presentation_.loaded().files))
                          .footer;
        const std::filesystem::path usual =
            system::data_folder() / "demos" / (lower_case(session.game().setup().map.view()) + ".lmp");
        session.record(std::move(demo), options_.record.empty() ? usual : options_.record);
    }
    session.take_over();
    levels_left_when_saved_ = levels_left(session.game());
    const Recorder* recorder = session.recorder();
    presentation_.post(recorder ? "Recording " + recorder->path().filename().string() : "You have the controls");
}

void GameLauncher::autosave() {
    if (!presentation_.live()) return;
    const game::Game& game = presentation_.session()->game();
    // Starting a level again after dying is no new entry: it would replace a save that has the player's weapons.
    if (game.phase() != scene::Phase::Level ||
        std::exchange(levels_left_when_saved_, levels_left(game)) >= levels_left(game))
        return;
    try {
        saves_.write(auto_slot, "Autosave");
    } catch (const Refusal& refusal) {
        diagnostics_.warn(refusal, "playing on with no autosave");
        presentation_.post("No autosave: " + refusal.problem().what);
    }
}

game::Game GameLauncher::begin_game(const Loaded& loaded, Name map, Skill skill) {
    options::GameOptions asked = options_;
    asked.start.warp = map.text();
    asked.start.skill = skill;
    const game::ChosenSetup chosen = options::choose_setup(asked, *loaded.content, diagnostics_);
    diagnostics_.note({}, game::describe(chosen));
    return {loaded.content, chosen.setup, diagnostics_};
}

Session GameLauncher::begin_demo(demo::Demo demo, const Loaded& loaded, const game::RuleRequest& rules) {
    const game::ChosenSetup chosen = demo::demo_setup(demo, *loaded.content, rules, diagnostics_);
    diagnostics_.note({}, game::describe(chosen));
    return {game::Game(loaded.content, chosen.setup, diagnostics_), std::move(demo)};
}

void GameLauncher::put_on(Session session, Presentation::Entrance entrance) {
    if (reports_) session.report_to(std::move(reports_));
    levels_left_when_saved_ = levels_left(session.game());
    title_.stop();
    presentation_.show(std::move(session), entrance);
}

void GameLauncher::refuse_while_recording() const {
    const Session* session = presentation_.session();
    if (session && session->recorder())
        throw Refusal({}, "that would spoil the demo being recorded", "end the game first");
}

}  // namespace gehenna::frontend
