#include "frontend/screens/game_screen.hpp"

#include <utility>

#include <fmt/core.h>

#include "core/text.hpp"
#include "frontend/files/history.hpp"
#include "frontend/files/screenshot.hpp"
#include "frontend/game/requests.hpp"
#include "frontend/game/shortcuts.hpp"
#include "frontend/screens/endoom_screen.hpp"

namespace gehenna::frontend {
namespace {

constexpr int tics_between_polls = 3;
/// Often enough for what blinks and fades while nothing else moves.
constexpr int tics_between_still_frames = 8;

std::string window_title(const loading::Files& files) {
    const std::filesystem::path& last = files.files.empty() ? files.iwad : files.files.back();
    return printable(last.filename().string()) + " - Gehenna";
}

}  // namespace

GameScreen::GameScreen(Loaded loaded, std::optional<demo::Demo> demo, const Services& services)
    : services_(services),
      settings_(services.settings),
      presentation_(std::move(loaded), services),
      launcher_(presentation_, services, [this] { files_changed(); }),
      network_hud_(presentation_, launcher_),
      dialogs_(presentation_, launcher_, network_hud_, services),
      overlays_(presentation_),
      title_(window_title(presentation_.loaded().files)) {
    watch_.emplace(presentation_.loaded().files, services.diagnostics);
    launcher_.open(std::move(demo));
    if (services.history) services.history->note(presentation_.loaded().files);
}

ScreenState GameScreen::state() const {
    const bool busy = moving();
    const bool in_menu = dialogs_.is_open();
    const bool felt = source().live() && source().moving() && presentation_.shows_level();
    return {.finished = ending_ != Ending::None,
            .busy = busy,
            .needs_frame = busy || stale_ || drawn_changes_ != presentation_.changes(),
            .runs_ahead = busy && !in_menu && !source().live() && !source().steered(),
            .in_menu = in_menu,
            .captures_mouse = focused_ && !in_menu && source().steered(),
            .takes_text = dialogs_.takes_text(),
            .rumble = felt ? controls::rumble_for(presentation_.player(), settings_.input.rumble) : controls::Rumble{},
            .title = title_};
}

bool GameScreen::moving() const {
    return source().moving() || melt_.running() || presentation_.melt_due() ||
           (presentation_.shows_game() && input_.actions.any_held());
}

void GameScreen::advance(Seconds time, const controls::Sticks& sticks) {
    if (moving()) {
        overlays_.frame_times().add(time.count() * 1000);
        stale_ = true;
    }
    if (melt_.running()) melt_.advance(time.count() * tics_per_second);
    for (int due = clock_.advance(time); due > 0; --due) tick(sticks);
    input_.sticks = dialogs_.is_open() ? controls::Sticks{} : sticks;
    input_.inspecting = overlays_.inspecting();
    steer_automap(TicClock::tics_in(time), input_.actions, presentation_);
    run_source(time);
    dialogs_.follow_network();

    show_problems();
    for (const std::string& line : presentation_.display().take_script_log()) dialogs_.log(line);
    if (sound::System* sound = services_.sound) {
        sound->configure(settings_.sound);
        sound->set_paused(source().silent());
    }
}

void GameScreen::tick(const controls::Sticks& sticks) {
    ++tic_;
    stale_ |= tic_ % tics_between_still_frames == 0 && (focused_ || launcher_.network());
    dialogs_.tick();
    network_hud_.tick();
    overlays_.tick();
    const std::optional<ui::Input> input = menu_input_.tick(sticks);
    if (input && dialogs_.is_open() && !dialogs_.capturing()) {
        carry_out(dialogs_.handle(*input));
        stale_ = true;
    }
    if (tic_ % tics_between_polls == 0) poll_files();
}

void GameScreen::poll_files() {
    if (!watch_ || !watch_->poll()) return;
    if (services_.options.watch) return reload();
    files_edited_ = true;
    presentation_.post("A loaded file has changed." + key_hint(controls::Action::Reload, "reloads it"));
}

void GameScreen::show_problems() {
    const std::vector<Problem>& problems = services_.diagnostics.problems();
    presentation_.report();
    if (presentation_.loaded().content->archive.report_unreadable(services_.diagnostics) && !problems.empty()) {
        overlays_.set_file_trouble(
            "Some graphics or sounds are missing",
            describe(problems.back()) + "." + key_hint(controls::Action::Reload, "reloads the files."));
    }
    overlays_.show_problems(problems);
    if (std::optional<std::vector<Problem>> fresh = launcher_.map_problems().take_new()) {
        overlays_.show_new_problems(*fresh);
        services_.diagnostics.add_all(std::move(*fresh));
        stale_ = true;
    }
}

void GameScreen::run_source(Seconds time) {
    const Distractions distractions{.menu = dialogs_.is_open(),
                                    .melt = melt_.running(),
                                    .lost_focus = !focused_ && settings_.game.pause_without_focus};
    try {
        launcher_.poll_network();
        source().advance(time, input_, distractions);
    } catch (const Refusal& refusal) {
        services_.diagnostics.add(refusal.problem());
        launcher_.abandon();
        carry_out(dialogs_.open_for(controls::Action::Menu));
        const std::string hint = launcher_.can_undo() ? key_hint(controls::Action::Rewind,
                                                                 "at the title screen goes back to the moment before.")
                                                      : "";
        dialogs_.alert("The game cannot go on", refusal.what() + ("." + hint));
    }
    if (settings_.game.autosave) launcher_.autosave();
    launcher_.keep_result();
    if (const DemoSource* demo = launcher_.demo(); demo && demo->over() && !demo->controls().used) end_demo();
}

void GameScreen::end_demo() {
    if (!services_.options.record.empty() && attempt("Not recording", [&] { launcher_.take_over(true); })) return;
    if (services_.options.demo.empty() || dialogs_.is_open()) {
        launcher_.show_title();
    } else {
        ending_ = Ending::AtOnce;
    }
}

void GameScreen::start_frame(options::Size size) {
    // A menu that has just closed melts away with the screen. One that stays open is not part of it.
    if (presentation_.melt_due()) melt_.start(dialogs_.is_open() ? canvas_ : shown());
    presentation_.forget_melt();

    shot_ = source().shot();
    shot_.intact = keep_at_size(canvas_, size) && canvas_intact_;
    presentation_.display().leave_room_for_seek_bar(launcher_.demo() != nullptr);
    presentation_.start_frame(canvas_, shot_, settings_.style);
    stale_ = false;
    drawn_changes_ = presentation_.changes();
}

Frame GameScreen::finish_frame() {
    palette_ = presentation_.finish_frame();
    bool overlaid = overlays_.draw(canvas_, shot_, settings_, launcher_.demo());
    // A banner's words would show through those of a menu or the console.
    if (!dialogs_.is_open()) overlaid |= overlays_.draw_banner(canvas_);
    overlaid |= network_hud_.draw(canvas_, input_.actions.held(controls::Action::Scoreboard));
    if (melt_.running()) melt_.draw(canvas_);
    canvas_intact_ = !overlaid && !melt_.running();

    const bool shows_canvas_again = canvas_intact_ && !dialog_shown_ && !dialogs_.is_open();
    dialog_shown_ = dialogs_.is_open();
    if (dialog_shown_) {
        dialog_canvas_ = canvas_;
        dialogs_.draw(dialog_canvas_);
        // A flash that froze with the game would tint the menu.
        palette_ = gfx::with_gamma(presentation_.art().graphics().palette(), settings_.style.gamma);
    }
    return {shown(), palette_, shows_canvas_again ? presentation_.kept_rows() : 0};
}

std::unique_ptr<Screen> GameScreen::leave() {
    launcher_.finish();
    if (ending_ != Ending::WithEndoom || !settings_.game.exit_screen) return nullptr;
    if (services_.sound) services_.sound->play_song({}, false);
    const wad::Archive& archive = presentation_.loaded().content->archive;
    const ByteView endoom = archive.bytes(archive.find("ENDOOM"));
    return endoom.empty() ? nullptr : std::make_unique<EndoomScreen>(endoom);
}

void GameScreen::carry_out(const ui::Requests& requests) {
    for (const ui::Request& request : requests) {
        if (const auto* quit = std::get_if<ui::request::Quit>(&request))
            ending_ = quit->at_once ? Ending::AtOnce : Ending::WithEndoom;
        if (std::holds_alternative<ui::request::Reload>(request)) reload();
        attempt(failure_of(request), [&] {
            const std::string reply = frontend::carry_out(request, presentation_, launcher_);
            if (!reply.empty()) dialogs_.tell(reply);
        });
    }
}

bool GameScreen::attempt(std::string_view heading, const std::function<void()>& work) {
    stale_ = true;
    try {
        work();
        return true;
    } catch (const Refusal& refusal) {
        services_.diagnostics.add(refusal.problem());
        dialogs_.alert(heading, refusal.what());
        return false;
    }
}

std::string GameScreen::key_hint(controls::Action action, std::string_view effect) const {
    const std::vector<controls::Control>& keys = settings_.bindings[action];
    return keys.empty() ? "" : fmt::format(" {} {}", name_of(keys.front()), effect);
}

void GameScreen::tell_with_undo(std::string_view done) {
    presentation_.post(
        fmt::format("{}.{}", done, launcher_.can_undo() ? key_hint(controls::Action::Rewind, "undoes it") : ""));
}

void GameScreen::files_changed() {
    dialogs_.change_content();
    if (services_.history) services_.history->note(presentation_.loaded().files);
    overlays_.set_file_trouble({}, {});
    files_edited_ = false;
    title_ = window_title(presentation_.loaded().files);
    if (watch_ && !watch_->watches(presentation_.loaded().files))
        watch_.emplace(presentation_.loaded().files, services_.diagnostics);
}

void GameScreen::reload() {
    stale_ = true;
    try {
        launcher_.reload();
    } catch (const Refusal& refusal) {
        services_.diagnostics.add(refusal.problem());
        return overlays_.set_file_trouble("Not reloaded", refusal.what());
    }
    const std::vector<Problem>& problems = services_.diagnostics.problems();
    if (!problems.empty() && problems.back().severity == Severity::Warning) {
        presentation_.post("Reloaded, but " + problems.back().what);
    } else if (services_.options.watch) {
        presentation_.post("Reloaded");
    } else {
        tell_with_undo("Reloaded");
    }
}

void GameScreen::take_screenshot() {
    if (shown().bounds().empty()) return;
    attempt("No screenshot", [&] {
        presentation_.post("Wrote " +
                           write_screenshot(shown(), palette_, services_.options.shot_folder).filename().string());
    });
}

}  // namespace gehenna::frontend
