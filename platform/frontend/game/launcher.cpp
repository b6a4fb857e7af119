#include "frontend/game/launcher.hpp"

#include <utility>

#include "core/text.hpp"
#include "demo/setup.hpp"
#include "frontend/game/level_records.hpp"
#include "frontend/sources/local_source.hpp"
#include "frontend/sources/title_loop.hpp"
#include "loading/autoload.hpp"
#include "system/folders.hpp"

namespace gehenna::frontend {
namespace {

/// Until a game has lasted this long, the rewind key gives it up for the one that it replaced. Nor does it take that
/// one's place when it is replaced in turn, as the key may have been pressed twice.
constexpr int worth_keeping = 5_seconds;
constexpr int usual_turbo = 100;

}  // namespace

GameLauncher::GameLauncher(Presentation& presentation, const Services& services, std::function<void()> files_changed)
    : presentation_(presentation),
      services_(services),
      files_changed_(std::move(files_changed)),
      saves_(presentation, services.options.save_folder),
      reports_(std::make_unique<Reports>(services.options)) {}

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
