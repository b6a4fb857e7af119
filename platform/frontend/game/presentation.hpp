#pragma once

#include <memory>
#include <optional>

#include "compose/composer.hpp"
#include "frontend/sources/session.hpp"
#include "loading/load.hpp"
#include "sound/system.hpp"

namespace gehenna::frontend {

/// Content, with the files that it came from.
struct Loaded {
    loading::Files files;
    std::shared_ptr<const game::Content> content;
};

/// What is on show, a session or a still page, with its pictures and sounds.
class Presentation {
public:
    enum class Entrance : bool { Cut, Melt };

    /// `sound` may be null. It, the workers and the diagnostics must outlive the presentation.
    Presentation(Loaded loaded, Workers& workers, sound::System* sound, Diagnostics& diagnostics);

    const Loaded& loaded() const { return loaded_; }
    /// Goes over to other files. Something of theirs must be shown next.
    void use(Loaded loaded);

    // Each finishes the session that was on.
    void show(Session session, Entrance entrance = Entrance::Melt);
    void show_page(Name page, Name music);

    /// Null while a page is shown. Tell the presentation what was done to it, by one of the three calls below.
    Session* session() { return session_ ? &*session_ : nullptr; }
    const Session* session() const { return session_ ? &*session_ : nullptr; }
    void stepped();
    /// As by a seek or a rewind.
    void jumped();
    void cheated(std::span<const scene::Event> events);
    /// Call it 35 times a second while nothing steps.
    void wait();

    /// Whether a session is on that is not a demo.
    bool live() const { return session_ && !session_->replay(); }
    // These three need a session.
    const compose::SceneHistory& scenes() const { return scenes_; }
    const scene::Player& player() const { return scenes_.scene().players[viewer()]; }
    ui::GameView view() const { return {scenes_.scene(), *scenes_.map(), viewer()}; }

    const ui::Art& art() const { return composer_->art(); }
    ui::Display& display() { return composer_->display(); }
    bool shows_map() const;
    sound::System* sound() const { return sound_; }

    void post(std::string_view message);
    void play(const ui::Sounds& sounds);

    /// Whether the screen has changed so that the next frame should melt in.
    bool melt_due() const { return melt_due_; }
    void forget_melt() { melt_due_ = false; }
    /// Counts the sessions that have melted in. One that cuts in carries on from the last.
    int openings() const { return openings_; }
    /// Counts the changes that came without a step.
    int changes() const { return changes_; }

    /// Returns the colours to show it in. The shot's viewer is the session's.
    gfx::Palette draw(gfx::Canvas& canvas, compose::Shot shot, const compose::Style& style);
    /// Passes on the problems met in pictures and sounds.
    void report();

private:
    int viewer() const { return session_ ? session_->player() : 0; }
    void clear();
    void announce(std::span<const scene::Event> events);

    Loaded loaded_;
    Workers& workers_;
    sound::System* sound_;
    Diagnostics& diagnostics_;
    std::unique_ptr<compose::Composer> composer_;

    std::optional<Session> session_;
    compose::SceneHistory scenes_;
    Name page_;
    ui::Messages page_message_;
    bool melt_due_ = false;
    int openings_ = 0, changes_ = 0;
};

}  // namespace gehenna::frontend
