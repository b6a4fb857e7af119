#include "frontend/game/presentation.hpp"

#include <tuple>

#include "ui/screens/title.hpp"

namespace gehenna::frontend {
namespace {

/// Doom melts whenever one of these changes.
auto screen_of(const scene::Scene& scene) {
    return std::tuple(scene.phase, scene.level_loads,
                      scene.phase == scene::Phase::Finale ? scene.finale.stage : scene::Finale::Stage{});
}

}  // namespace

Presentation::Presentation(Loaded loaded, Workers& workers, sound::System* sound, Diagnostics& diagnostics)
    : loaded_(std::move(loaded)),
      workers_(workers),
      sound_(sound),
      diagnostics_(diagnostics),
      composer_(std::make_unique<compose::Composer>(loaded_.content, workers)) {}

void Presentation::use(Loaded loaded) {
    auto composer = std::make_unique<compose::Composer>(loaded.content, workers_);
    clear();
    composer_ = std::move(composer);
    loaded_ = std::move(loaded);
    if (sound_) sound_->use(loaded_.content);
}

void Presentation::clear() {
    ++changes_;
    if (!session_) return;
    try {
        session_->finish(diagnostics_);
    } catch (const Refusal& refusal) {
        diagnostics_.add(refusal.problem());
    }
    session_.reset();
    if (sound_) sound_->silence();
}

void Presentation::show(Session session, Entrance entrance) {
    clear();
    scenes_.cut_to(session_.emplace(std::move(session)).game());
    display().reset();
    announce({});
    melt_due_ = entrance == Entrance::Melt;
    if (melt_due_) ++openings_;
}

void Presentation::show_page(Name page, Name music) {
    melt_due_ = session_.has_value();
    clear();
    page_ = page;
    if (sound_ && !music.empty()) sound_->play_song(music, false);
}

void Presentation::stepped() {
    if (!session_) return;
    const auto screen = screen_of(scenes_.scene());
    scenes_.advance(session_->game());
    melt_due_ |= screen != screen_of(scenes_.scene());
    announce(session_->game().events());
}

void Presentation::jumped() {
    if (sound_) sound_->silence();
    cheated({});
}

void Presentation::cheated(std::span<const scene::Event> events) {
    if (!session_) return;
    ++changes_;
    scenes_.cut_to(session_->game());
    announce(events);
}

void Presentation::wait() {
    page_message_.tick();
    if (session_) play(display().tick(view()));
}

void Presentation::announce(std::span<const scene::Event> events) {
    play(display().tick(view(), events));
    if (sound_) sound_->follow(scenes_.scene(), events, viewer());
}

bool Presentation::shows_map() const {
    return session_ && scenes_.scene().phase == scene::Phase::Level && composer_->display().automap().shown();
}

void Presentation::post(std::string_view message) {
    ++changes_;
    if (session_) {
        display().post(message);
    } else {
        page_message_.post(message, ui::Messages::From::Program);
    }
}

void Presentation::play(const ui::Sounds& sounds) {
    if (!sound_) return;
    for (const SoundId sound : sounds) sound_->play(sound);
}

gfx::Palette Presentation::draw(gfx::Canvas& canvas, compose::Shot shot, const compose::Style& style) {
    if (!session_) {
        ui::draw_page(canvas, art(), page_);
        page_message_.draw({canvas, art()}, style.ui);
        return gfx::with_gamma(composer_->graphics().palette(), style.gamma);
    }
    shot.viewer = viewer();
    composer_->draw(canvas, scenes_, shot, style);
    return composer_->palette();
}

void Presentation::report() {
    composer_->graphics().report(diagnostics_);
    if (sound_) sound_->report(diagnostics_);
}

}  // namespace gehenna::frontend
