#pragma once

#include <cstdint>
#include <string_view>

#include "controls/command_builder.hpp"
#include "frontend/game/presentation.hpp"
#include "frontend/sources/session.hpp"
#include "frontend/timing/tic_clock.hpp"

namespace gehenna::frontend {

/// The local player's keys, buttons and sticks.
struct PlayerInput {
    controls::HeldActions actions;
    controls::Sticks sticks;
    bool inspecting = false;  ///< The view may then tilt, to point at a floor or ceiling.
};

/// What keeps the player from the game. Whether the game then stops is for its source to say.
struct Distractions {
    bool menu = false;  ///< Or the console.
    bool melt = false;
    bool lost_focus = false;
};

/// What the player may do only if the source grants it.
enum class Privilege : std::uint8_t { Pause, Cheat, Rewind, Save, Load };

/// Where a game's commands come from. A source holds the game and owns its clock: it says when each tic runs, and
/// what every player does in it.
class CommandSource {
public:
    /// The presentation must outlive it, and is told of all that the source does.
    CommandSource(Presentation& presentation, const Services& services)
        : presentation_(presentation), services_(services) {}
    CommandSource(const CommandSource&) = delete;
    CommandSource& operator=(const CommandSource&) = delete;
    virtual ~CommandSource() = default;

    /// Null while there is no game.
    virtual Session* session() = 0;
    /// Whether the local player is in the game, and not just watching.
    virtual bool live() const { return false; }
    /// Why the player may not do that now, in words for the screen. Empty if they may.
    virtual std::string_view forbids(Privilege privilege) const = 0;

    /// Whether the player is dead, and the use key should load `Session::last_save` and not start the level again.
    virtual bool use_loads_save() const { return false; }

    /// Called before the session is finished. No tic runs after it.
    virtual void leave() {}

    /// A key has gone down. Sources ignore the actions that are not theirs.
    virtual void press(controls::Action /*action*/) {}
    virtual void move_mouse(int /*right*/, int /*up*/, const PlayerInput& /*input*/) {}
    /// Puts a cheat into the player's next command, where one can hold it. It then needs no `Privilege::Cheat`.
    virtual bool send_as_command(const scene::Cheat& /*cheat*/) { return false; }
    /// Runs the tics that have fallen due. Throws `Refusal` if the game cannot go on.
    void advance(Seconds time, PlayerInput& input, Distractions distractions);

    /// The picture for this instant.
    virtual compose::Shot shot() const;
    /// Whether it may differ from one frame to the next.
    virtual bool moving() const;
    /// Whether input moves the view, so that the mouse is captured and a frame must show the latest of it.
    virtual bool steered() const { return false; }
    /// Whether the music and the game's effects should be held where they are.
    virtual bool silent() const { return distractions_.lost_focus; }

protected:
    /// Whether the clock stands still. Unless overridden, it does for any distraction.
    virtual bool stopped() const;
    virtual double speed() const { return 1; }
    /// Once for each frame, even while the clock stands still.
    virtual void update(Seconds /*time*/, const PlayerInput& /*input*/) {}
    virtual void run_tic(const PlayerInput& input) = 0;

    Presentation& presentation() const { return presentation_; }
    const settings::Settings& settings() const { return services_.settings; }
    Diagnostics& diagnostics() const { return services_.diagnostics; }
    const Distractions& distractions() const { return distractions_; }

private:
    Presentation& presentation_;
    Services services_;
    Distractions distractions_;
    TicClock game_clock_;
    TicClock hud_clock_;  ///< Messages fade while the game's clock stands still.
};

}  // namespace gehenna::frontend
