#include "frontend/game/presentation.hpp"

#include <tuple>
#include <utility>

#include "ui/screens/title.hpp"

namespace gehenna::frontend {
namespace {

/// Doom melts whenever one of these changes.
auto screen_of(const scene::Scene& scene) {
    return std::tuple(scene.phase, scene.level_loads,
                      scene.phase == scene::Phase::Finale ? scene.finale.stage : scene::Finale::Stage{});
}

}  // namespace

Presentation::Presentation(Loaded loaded, const Services& services)
    : loaded_(std::move(loaded)),
      services_(services),
      composer_(std::make_unique<compose::Composer>(loaded_.content, services.workers)) {}

void Presentation::use(Loaded loaded) {
    auto composer = std::make_unique<compose::Composer>(loaded.content, services_.workers);
    clear();
    composer_ = std::move(composer);
    loaded_ = std::move(loaded);
    if (sound()) sound()->use(loaded_.content);
}

void Presentation::clear() {
    finish_frame();
    ++changes_;
    if (std::exchange(shows_game_, false) && sound()) sound()->silence();
}

void Presentation::show_page(Name page, Name music, Transition transition) {
    melt_due_ = transition == Transition::Melt;
    clear();
    page_ = page;
    if (sound() && !music.empty()) sound()->play_song(music, false);
}

void Presentation::show_game(const Session& session, Transition transition) {
    clear();
    shows_game_ = true;
    display().reset();
    cheated(session, {});
    melt_due_ = transition == Transition::Melt;
}

void Presentation::stepped(const game::Game& game, int viewer, std::span<const scene::Event> events,
                           const compose::SceneHistory::Retouch& retouch) {
    if (ahead_) finish_frame();
    const auto screen = screen_of(scene());
    shows_game_ = true;
    viewer_ = viewer;
    scenes_.advance(game, retouch);
    melt_due_ |= screen != screen_of(scene());

    if (!drawing_) return announce(events);
    ahead_ = true;
    events_ahead_.assign(events.begin(), events.end());
}

void Presentation::jumped(const Session& session) {
    finish_frame();
    if (sound()) sound()->silence();
    cheated(session, {});
}

void Presentation::cheated(const Session& session, std::span<const scene::Event> events) {
    finish_frame();
    ++changes_;
    viewer_ = session.player();
    scenes_.cut_to(session.game());
    announce(events);
}

void Presentation::wait() {
    finish_frame();
    page_messages_.tick();
    if (shows_game_) play(display().tick(view()));
}

void Presentation::announce(std::span<const scene::Event> events) {
    const ui::Sounds sounds = display().tick(view(), events, services_.settings.style.ui);
    if (sound()) sound()->follow(scene(), events, viewer_);
    play(sounds);
}

void Presentation::post(std::string_view message) {
    // Doom's notices end with a paragraph that asks for a key, which a message does not wait for.
    message = message.substr(0, message.find("\n\n"));
    ++changes_;
    if (shows_game_) {
        display().post(message);
    } else {
        page_messages_.post(message, ui::Messages::From::Program);
    }
}

void Presentation::play(const ui::Sounds& sounds) const {
    if (!sound()) return;
    for (const SoundId effect : sounds) sound()->play(effect);
}

void Presentation::start_frame(gfx::Canvas& canvas, compose::Shot shot, const compose::Style& style) {
    finish_frame();
    if (shows_game_) {
        shot.viewer = viewer_;
        composer_->start(canvas, scenes_, shot, style);
        drawing_ = true;
    } else {
        ui::draw_page(canvas, art(), page_);
        page_messages_.draw({canvas, art()}, style.ui);
        palette_ = gfx::with_gamma(composer_->graphics().palette(), style.gamma);
    }
}

const gfx::Palette& Presentation::finish_frame() {
    if (std::exchange(drawing_, false)) {
        composer_->finish();
        palette_ = composer_->palette();
    }
    if (std::exchange(ahead_, false)) announce(events_ahead_);
    return palette_;
}

void Presentation::report() {
    finish_frame();
    composer_->graphics().report(services_.diagnostics);
    if (sound()) sound()->report(services_.diagnostics);
}

}  // namespace gehenna::frontend
