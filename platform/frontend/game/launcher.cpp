#include "frontend/game/launcher.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "demo/setup.hpp"
#include "frontend/game/level_records.hpp"
#include "frontend/sources/local_source.hpp"
#include "frontend/sources/title_loop.hpp"
#include "game/carry_over.hpp"
#include "loading/autoload.hpp"
#include "loading/find_map.hpp"
#include "loading/iwads.hpp"
#include "options/shared_options.hpp"
#include "system/folders.hpp"

namespace gehenna::frontend {
namespace {

/// Until a game has lasted this long, the rewind key gives it up for the one that it replaced. Nor does it take that
/// one's place when it is replaced in turn, as the key may have been pressed twice.
constexpr int worth_keeping = 5_seconds;
constexpr int usual_turbo = 100;

loading::FileNames names_of(const loading::Files& files) {
    loading::FileNames names{.iwad = files.iwad.string(), .patch_lumps = files.patch_lumps};
    for (const std::filesystem::path& file : files.files) names.files.push_back(file.string());
    for (const std::filesystem::path& patch : files.patches) names.patches.push_back(patch.string());
    return names;
}

}  // namespace

GameLauncher::GameLauncher(Presentation& presentation, const Services& services, std::function<void()> files_changed)
    : presentation_(presentation),
      services_(services),
      files_changed_(std::move(files_changed)),
      saves_(presentation, services.options.save_folder),
      reports_(std::make_unique<Reports>(services.options)) {}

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

Session GameLauncher::begin_session(const Loaded& loaded, const game::Setup& setup,
                                    const std::filesystem::path& record) {
    if (record.empty()) return Session(game::Game(loaded.content, setup, services_.diagnostics));
    demo::Demo recording = demo::begin_recording(setup, *loaded.content, services_.options.long_turns,
                                                 loading::footer_for(loaded.files), services_.diagnostics);
    Session session(game::Game(loaded.content, recording.header, services_.diagnostics));
    session.record(std::move(recording), record);
    return session;
}

bool GameLauncher::at_title() const {
    return dynamic_cast<const TitleLoop*>(source_.get()) != nullptr;
}

void GameLauncher::show_title() {
    try {
        show_title(loaded_as(loading::for_new_game(presentation_.loaded().files)));
    } catch (const Refusal& refusal) {
        services_.diagnostics.warn(refusal, "going on with the files that are loaded");
        show_title(presentation_.loaded());
    }
}

void GameLauncher::abandon() {
    const bool spoiled = source_->live() && !in_network_game() && !source_->session()->rewind();
    show_title();
    if (spoiled) replaced_.reset();
}

ui::request::CustomRules GameLauncher::rules() const {
    const auto rules_in = [](const auto& from) {
        return ui::request::CustomRules{from.pistol_start, from.fast, from.respawn, from.no_monsters, from.coop_spawns};
    };
    return source_->live() ? rules_in(source_->session()->game().setup()) : rules_in(services_.options.rules);
}

Skill GameLauncher::skill() const {
    return source_->live() ? source_->session()->game().setup().skill : presentation_.art().defs().default_skill();
}

void GameLauncher::new_game(Name map, Skill skill) {
    const Loaded loaded = loaded_as(loading::for_new_game(presentation_.loaded().files));
    play(Session(begin_game(loaded, map, skill)), loaded);
    levels_finished_at_autosave_.reset();
}

void GameLauncher::load_game(const std::filesystem::path& save, Transition transition) {
    require(Privilege::Load);
    const Loaded loaded = loaded_as(loading::for_save(presentation_.loaded().files, read_header(save)));
    save::LoadedSave saved = read_game(save, loaded.content, services_.diagnostics);
    services_.diagnostics.note({}, game::describe({saved.game.setup(), "the save was made so"}));
    resume(std::move(saved), loaded, transition);
}

void GameLauncher::load_last_save() {
    resume(*source_->session()->last_save(), presentation_.loaded(), Transition::Cut);
}

void GameLauncher::resume(save::LoadedSave saved, Loaded loaded, Transition transition) {
    Session session(std::move(saved.game));
    session.note_save(saved.extras);
    if (saved.extras.contains(assisted_extra)) session.note_assistance();
    play(std::move(session), std::move(loaded), transition);
    saves_.restore(saved.extras);
}

void GameLauncher::start_level(Name map) {
    require(Privilege::Load);
    game::Setup setup = source_->session()->game().setup();
    setup.map = map;
    play(begin_session(presentation_.loaded(), setup, {}), presentation_.loaded(), Transition::Cut);
}

void GameLauncher::record_again() {
    const game::Setup& setup = source_->session()->game().setup();
    Session session = begin_session(presentation_.loaded(), setup, record_path(setup));
    const std::string file = session.recorder()->path().filename().string();
    play(std::move(session), presentation_.loaded(), Transition::Cut);
    presentation_.post("Recording " + file);
}

std::filesystem::path GameLauncher::record_path(const game::Setup& setup) const {
    const std::filesystem::path& named = services_.options.record;
    return named.empty() ? system::data_folder() / "demos" / (lower_case(setup.map.view()) + ".lmp") : named;
}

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

void GameLauncher::take_over(bool record) {
    Session& session = *source_->session();
    if (record || !services_.options.record.empty()) {
        const game::Setup& setup = session.game().setup();
        demo::Demo so_far = demo()->demo();
        so_far.footer =
            demo::begin_demo(setup, so_far.level, false, loading::footer_for(presentation_.loaded().files)).footer;
        session.record(std::move(so_far), record_path(setup));
    }
    const Recorder* recorder = session.recorder();
    presentation_.post(recorder ? "Recording " + recorder->path().filename().string() : "You have taken over");
    session.note_assistance();
    first_tic_ = 0;
    levels_finished_at_autosave_ = session.game().results().size();
    source_ = std::make_unique<LocalSource>(std::move(session), presentation_, services_);
}

bool GameLauncher::can_undo() const {
    if (!replaced_ || !source_->forbids(Privilege::Load).empty()) return false;
    // Further on, the rewind key first has to go back through the present game.
    if (!source_->live()) return at_title();
    const bool death_comes_first = source_->session()->player_is_dead() && services_.settings.game.rewind_seconds > 0;
    return tics_played() < worth_keeping && !death_comes_first;
}

void GameLauncher::undo() {
    if (!replaced_) return;
    ReplacedGame game = std::move(*replaced_);
    if (game.session.player_is_dead()) game.session.rewind();
    play(std::move(game.session), std::move(game.loaded), Transition::Cut);
    saves_.restore(game.extras);
    replaced_.reset();
}

void GameLauncher::autosave() {
    if (!source_->forbids(Privilege::Save).empty() || !presentation_.shows_level()) return;
    const game::Game& game = source_->session()->game();
    // Starting a level again after dying is no new entry: it would replace a save that has the player's weapons.
    if (std::exchange(levels_finished_at_autosave_, game.results().size()) >= game.results().size()) return;
    try {
        saves_.write(*source_, auto_slot, "Autosave");
    } catch (const Refusal& refusal) {
        services_.diagnostics.warn(refusal, "playing on with no autosave");
        presentation_.post("No autosave: " + refusal.problem().what);
    }
}

void GameLauncher::keep_result() {
    const bool at_usual_speed = services_.options.turbo == usual_turbo;
    if (source_->live() && at_usual_speed) keep_best_result(*source_->session(), saves_, services_.diagnostics);
}

std::vector<ui::ListedLevel> GameLauncher::levels() const {
    return list_levels(*presentation_.loaded().content, saves_, services_.diagnostics);
}

void GameLauncher::finish() {
    network_.reset();
    if (source_) source_->leave();
    if (Session* session = source_ ? source_->session() : nullptr) session->finish(services_.diagnostics);
}

Loaded GameLauncher::loaded_as(const loading::Files& files) {
    const Loaded& present = presentation_.loaded();
    return files.autoloads == present.files.autoloads ? present : load(files, services_.diagnostics);
}

game::Setup GameLauncher::choose_setup(const Loaded& loaded, const options::GameOptions& options) {
    game::ChosenSetup chosen = options::choose_setup(options, *loaded.content, services_.diagnostics);
    services_.diagnostics.note({}, game::describe(chosen));
    chosen.setup.options.jumping |= services_.settings.game.jumping;
    chosen.setup.options.free_aim |= services_.settings.game.vertical_aim;
    return chosen.setup;
}

game::Game GameLauncher::begin_game(const Loaded& loaded, Name map, Skill skill) {
    options::GameOptions asked = services_.options;
    asked.start.warp = map.text();
    asked.start.skill = skill;
    if (custom_rules_) {
        asked.rules.pistol_start = custom_rules_->pistol_start;
        asked.rules.fast = custom_rules_->fast;
        asked.rules.respawn = custom_rules_->respawn;
        asked.rules.no_monsters = custom_rules_->no_monsters;
        asked.rules.coop_spawns = custom_rules_->coop_spawns;
    }
    return {loaded.content, choose_setup(loaded, asked), services_.diagnostics};
}

game::Game GameLauncher::begin_demo(const demo::Demo& demo, const Loaded& loaded, const game::RuleRequest& rules) {
    const game::ChosenSetup chosen = demo::demo_setup(demo, *loaded.content, rules, services_.diagnostics);
    services_.diagnostics.note({}, game::describe(chosen));
    return {loaded.content, chosen.setup, services_.diagnostics};
}

void GameLauncher::show_title(Loaded loaded) {
    make_way(std::move(loaded));
    source_ = std::make_unique<TitleLoop>(presentation_, services_);
}

void GameLauncher::play(Session session, Loaded loaded, Transition transition) {
    make_way(std::move(loaded));
    if (reports_) session.report_to(std::move(reports_));
    first_tic_ = session.game().tic();
    levels_finished_at_autosave_ = session.game().results().size();
    presentation_.show_game(session, transition);
    source_ = std::make_unique<LocalSource>(std::move(session), presentation_, services_);
}

DemoSource& GameLauncher::watch(Session session, demo::Seeker seeker, Loaded loaded,
                                const std::optional<PlaybackControls>& kept) {
    make_way(std::move(loaded));
    if (reports_) session.report_to(std::move(reports_));
    presentation_.show_game(session, kept ? Transition::Cut : Transition::Melt);
    source_ = std::make_unique<DemoSource>(std::move(session), std::move(seeker), presentation_, services_,
                                           kept.value_or(PlaybackControls{}));
    return *demo();
}

/// Ends the present source's game, keeping it for `undo` if it is live, and goes over to those files.
void GameLauncher::make_way(Loaded loaded) {
    const bool keep =
        source_ && source_->live() && !in_network_game() && (!replaced_ || tics_played() >= worth_keeping);
    const save::SaveExtras extras = keep ? saves_.extras() : save::SaveExtras{};
    const Loaded old = presentation_.loaded();
    if (loaded.content != old.content) {
        presentation_.use(std::move(loaded));
        files_changed_();
    }
    try {
        finish();
    } catch (const Refusal& refusal) {
        services_.diagnostics.add(refusal.problem());
    }
    if (keep) replaced_.emplace(ReplacedGame{old, std::move(*source_->session()), extras});
}

void GameLauncher::require(Privilege privilege) const {
    const std::string_view reason = source_ ? source_->forbids(privilege) : "";
    if (!reason.empty()) throw Refusal({}, std::string(reason));
}

int GameLauncher::tics_played() const {
    return source_->session()->game().tic() - first_tic_;
}

}  // namespace gehenna::frontend
