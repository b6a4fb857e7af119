#include "shell/director.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "demo/setup.hpp"
#include "loading/iwads.hpp"
#include "session/carry_over.hpp"
#include "system/folders.hpp"

namespace gehenna::shell {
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

Director::Director(Stage& stage, const options::GameOptions& options, Diagnostics& diagnostics)
    : stage_(stage),
      options_(options),
      diagnostics_(diagnostics),
      title_(stage, diagnostics),
      saves_(stage, options.save_folder),
      reports_(std::make_unique<session::Reports>(options)) {}

void Director::open(std::optional<demo::Demo> demo) {
    const Loaded& loaded = stage_.loaded();
    if (!options_.demo.empty()) {
        if (!demo) demo = loading::load_demo_lump(options_.demo, *loaded.content, diagnostics_);
        session::Session session = begin_demo(std::move(*demo), loaded, options_.rules);
        if (options_.viewer) session.watch_as(*options_.viewer);
        put_on(std::move(session));
    } else if (!options_.load_game.empty()) {
        const std::optional<int> slot = session::parse_slot(options_.load_game);
        load(slot ? saves_.path_of(*slot) : std::filesystem::path(options_.load_game));
    } else if (options_.skips_title) {
        open_new_game();
    } else {
        diagnostics_.note({}, game::describe(options::choose_setup(options_, *loaded.content, diagnostics_)));
        show_title();
    }
}

void Director::open_new_game() {
    const Loaded& loaded = stage_.loaded();
    const game::ChosenSetup chosen = options::choose_setup(options_, *loaded.content, diagnostics_);
    diagnostics_.note({}, game::describe(chosen));
    session::Session session(game::Game(loaded.content, chosen.setup, diagnostics_));
    if (const auto& start = options_.start.position) session.cheat(scene::cheat::MoveTo{start->position, start->angle});
    if (!options_.record.empty()) {
        const defs::LevelNumber level = loaded.content->defs.level(chosen.setup.map).number;
        session.record(demo::begin_demo(chosen.setup, level, options_.long_turns, loading::footer_for(loaded.files)),
                       options_.record);
    }
    put_on(std::move(session));
    levels_left_when_saved_ = -1;
}

void Director::show_title() {
    title_.start();
}

void Director::new_game(Name map, Skill skill) {
    put_on(session::Session(begin_game(stage_.loaded(), map, skill)));
    levels_left_when_saved_ = -1;
}

void Director::load(const std::filesystem::path& save) {
    refuse_while_recording();
    save::LoadedSave saved = session::read_game(save, stage_.loaded().content, diagnostics_);
    diagnostics_.note({}, game::describe({saved.game.setup(), "the save was made so"}));
    put_on(session::Session(std::move(saved.game)));
    saves_.restore(saved.extras);
}

void Director::reload() {
    refuse_while_recording();
    const loading::Files& files = stage_.loaded().files;
    Loaded fresh{files, loading::load_content(files, diagnostics_)};
    const session::Session* old = stage_.session();
    if (title_.running() || !old) {
        stage_.use(std::move(fresh));
        return show_title();
    }
    if (const session::Replay* replay = old->replay()) {
        session::Session again = begin_demo(replay->demo(), fresh, options_.rules);
        for (const int tic = old->game().tic(); again.approach(tic, diagnostics_);) continue;
        again.watch_as(old->player());
        stage_.use(std::move(fresh));
        return put_on(std::move(again), Stage::Entrance::Cut);
    }
    const game::Game start = begin_game(fresh, old->game().map()->name, old->game().setup().skill);
    session::Session moved(session::carry_over(old->game(), old->player(), start));
    const bool showed_map = stage_.shows_map();
    stage_.use(std::move(fresh));
    put_on(std::move(moved), Stage::Entrance::Cut);
    if (showed_map) stage_.display().automap().toggle();
}

void Director::open_files(const std::vector<std::string>& names) {
    refuse_while_recording();
    loading::FileNames wanted = names_of(stage_.loaded().files);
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
    } else if (options_.files.iwad.empty() && wanted.iwad == stage_.loaded().files.iwad) {
        // An episode's maps would never be reached in Doom II, nor the other way round.
        const std::vector<loading::Iwad> suitable = loading::suitable_iwads(wanted.files);
        const auto is_loaded = [&](const loading::Iwad& iwad) { return iwad.path == wanted.iwad; };
        if (!suitable.empty() && std::none_of(suitable.begin(), suitable.end(), is_loaded))
            wanted.iwad = suitable[0].path;
    }

    Loaded fresh{loading::find_files(wanted)};
    fresh.content = loading::load_content(fresh.files, diagnostics_);
    std::optional<session::Session> session;
    if (demo) session = begin_demo(std::move(*demo), fresh, {});
    stage_.use(std::move(fresh));
    if (session) {
        put_on(std::move(*session));
    } else {
        show_title();
    }
}

void Director::take_over(bool record) {
    session::Session& session = *stage_.session();
    if (record || !options_.record.empty()) {
        demo::Demo demo = session.replay()->demo();
        demo.footer =
            demo::begin_demo(session.game().setup(), demo.level, false, loading::footer_for(stage_.loaded().files))
                .footer;
        const std::filesystem::path usual =
            system::data_folder() / "demos" / (lower_case(session.game().setup().map.view()) + ".lmp");
        session.record(std::move(demo), options_.record.empty() ? usual : options_.record);
    }
    session.take_over();
    levels_left_when_saved_ = levels_left(session.game());
    const session::Recorder* recorder = session.recorder();
    stage_.post(recorder ? "Recording " + recorder->path().filename().string() : "You have the controls");
}

void Director::autosave() {
    if (!stage_.live()) return;
    const game::Game& game = stage_.session()->game();
    // Starting a level again after dying is no new entry: it would replace a save that has the player's weapons.
    if (game.phase() != scene::Phase::Level ||
        std::exchange(levels_left_when_saved_, levels_left(game)) >= levels_left(game))
        return;
    try {
        saves_.write(session::auto_slot, "Autosave");
    } catch (const Refusal& refusal) {
        diagnostics_.warn(refusal, "playing on with no autosave");
        stage_.post("No autosave: " + refusal.problem().what);
    }
}

game::Game Director::begin_game(const Loaded& loaded, Name map, Skill skill) {
    options::GameOptions asked = options_;
    asked.start.warp = map.text();
    asked.start.skill = skill;
    const game::ChosenSetup chosen = options::choose_setup(asked, *loaded.content, diagnostics_);
    diagnostics_.note({}, game::describe(chosen));
    return {loaded.content, chosen.setup, diagnostics_};
}

session::Session Director::begin_demo(demo::Demo demo, const Loaded& loaded, const game::RuleRequest& rules) {
    const game::ChosenSetup chosen = demo::demo_setup(demo, *loaded.content, rules, diagnostics_);
    diagnostics_.note({}, game::describe(chosen));
    return {game::Game(loaded.content, chosen.setup, diagnostics_), std::move(demo)};
}

void Director::put_on(session::Session session, Stage::Entrance entrance) {
    if (reports_) session.report_to(std::move(reports_));
    levels_left_when_saved_ = levels_left(session.game());
    title_.stop();
    stage_.show(std::move(session), entrance);
}

void Director::refuse_while_recording() const {
    const session::Session* session = stage_.session();
    if (session && session->recorder())
        throw Refusal({}, "that would spoil the demo being recorded", "end the game first");
}

}  // namespace gehenna::shell
