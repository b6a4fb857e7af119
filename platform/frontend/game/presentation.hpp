#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "compose/composer.hpp"
#include "frontend/game/loaded.hpp"
#include "frontend/services.hpp"
#include "frontend/sources/session.hpp"

namespace gehenna::frontend {

/// The pictures and sounds of a game, or of a title page. It is told what became of the game, and never changes it.
class Presentation {
public:
    enum class Transition : bool { Cut, Melt };

    Presentation(Loaded loaded, const Services& services);

    const Loaded& loaded() const { return loaded_; }
    /// Goes over to other files. Something of theirs must be shown next.
    void use(Loaded loaded);

    void show_page(Name page, Name music, Transition transition);
    void show_game(const Session& session, Transition transition = Transition::Melt);
    /// After each tic. One tic may be told of while a frame is drawn, without waiting for it.
    void stepped(const Session& session) { stepped(session.game(), session.player(), session.game().events()); }
    /// The same for a game that is only a prediction.
    void stepped(const game::Game& game, int viewer, std::span<const scene::Event> events,
                 const compose::SceneHistory::Retouch& retouch = {});
    /// After a seek, a rewind or a change of viewer.
    void jumped(const Session& session);
    void cheated(const Session& session, std::span<const scene::Event> events);
    /// Call it 35 times a second while nothing steps.
    void wait();

    bool shows_game() const { return shows_game_; }
    bool shows_level() const { return shows_game_ && scene().phase == scene::Phase::Level; }
    bool shows_automap() const { return shows_level() && composer_->display().automap().shown(); }
    // These need a game.
    const compose::SceneHistory& scenes() const { return scenes_; }
    const scene::Scene& scene() const { return scenes_.scene(); }
    const scene::Player& player() const { return scene().players[viewer_]; }
    ui::GameView view() const { return {scene(), *scenes_.map(), viewer_}; }

    const ui::Art& art() const { return composer_->art(); }
    ui::Display& display() { return composer_->display(); }
    const ui::Display& display() const { return composer_->display(); }
    sound::System* sound() const { return services_.sound; }

    void post(std::string_view message);
    void play(const ui::Sounds& sounds) const;

    /// Whether the screen has changed so that the next frame should melt in.
    bool melt_due() const { return melt_due_ && services_.settings.game.melt; }
    void forget_melt() { melt_due_ = false; }
    /// Counts the changes that came without a step.
    int changes() const { return changes_; }

    /// Sets the other threads drawing. The shot's viewer is the session's.
    void start_frame(gfx::Canvas& canvas, compose::Shot shot, const compose::Style& style);
    /// Returns the colours of the last frame, once that is whole.
    const gfx::Palette& finish_frame();
    /// At the foot of that frame, as `Frame` has them.
    int kept_rows() const { return shows_game_ ? composer_->display().hud().kept_rows() : 0; }
    /// Passes on the problems met in pictures and sounds.
    void report();

private:
    void clear();
    void announce(std::span<const scene::Event> events);

    Loaded loaded_;
    Services services_;
    compose::SceneHistory scenes_;
    std::unique_ptr<compose::Composer> composer_;
    gfx::Palette palette_;

    bool shows_game_ = false;
    int viewer_ = 0;
    Name page_;
    ui::Messages page_messages_;
    bool melt_due_ = false;
    int changes_ = 0;

    bool drawing_ = false;
    /// A tic was played under the frame being drawn. The HUD and the sound hear of it once that is whole.
    bool ahead_ = false;
    std::vector<scene::Event> events_ahead_;
};

}  // namespace gehenna::frontend
