#pragma once

#include "controls/held_actions.hpp"
#include "controls/weapon_choice.hpp"
#include "scene/command.hpp"
#include "scene/scene.hpp"

namespace gehenna::controls {

/// How the mouse and the sticks move the player. Sensitivities and the dead zone are percentages.
struct InputSettings {
    bool always_run = true;
    int mouse_sensitivity = 50;  ///< At 100, a count turns as far as in Doom's default.
    bool mouse_walks = false;
    bool mouse_look = true;  ///< Where looking is allowed, it comes before `mouse_walks`.
    bool free_look = false;  ///< Allows looking anywhere, since the view alone changes nothing in play.
    bool invert_look = false;
    int pad_sensitivity = 100;
    int dead_zone = 15;
    int rumble = 50;  ///< A percentage of the motors' full strength.
    WeaponOrder weapon_order = doom_weapon_order;
    int turbo = 100;  ///< Scales walking and running. Only the command line sets it.

    bool operator==(const InputSettings&) const = default;
};

/// Right and up are positive, to 1.
struct Stick {
    double x = 0, y = 0;
};

struct Sticks {
    Stick move, look;
};

/// `stick` with a round dead zone taken out, and the rest stretched to fill the range.
Stick without_dead_zone(Stick stick, int percent);

/// What the player may do beyond Doom's moves. The map, the game's options and a recording's format decide.
struct Freedoms {
    bool jump = false;
    bool aim = false;     ///< Whether looking goes into commands. Otherwise it only tilts the view.
    Angle steepest_look;  ///< Up or down. Zero forbids looking.
};

/// Gathers the input between tics into commands.
class CommandBuilder {
public:
    /// Most demos hold only 256 directions. What a turn loses by that is carried to the next.
    void set_coarse_turns(bool coarse) { turn_step_ = coarse ? 256 : 1; }

    void allow(Freedoms freedoms) { freedoms_ = freedoms; }

    /// In counts, right and away from the player.
    void move_mouse(double right, double up, const HeldActions& actions, const InputSettings& settings);

    scene::Command take_command(const HeldActions& actions, const Sticks& sticks, const InputSettings& settings,
                                const scene::Player& player);

    /// What the mouse will add to the next command. The view shows it at once.
    Angle coming_mouse_turn() const;
    /// The mouse's part of the last command, which the view showed before its tic.
    Angle last_mouse_turn() const;

    /// The pitch that the next command will give, as far as the mouse has its way. The view shows it at once.
    Angle coming_pitch(Angle present) const;
    /// The mouse's part of the last command's look.
    Angle last_mouse_look() const;
    /// The looking that no command holds, `share` of the way through the last tic. The view adds it.
    Angle view_pitch(Fixed share) const;

private:
    bool may_look() const { return freedoms_.steepest_look != Angle{}; }
    int within_steepest(double look, Angle pitch) const;
    std::int16_t take_look(const HeldActions& actions, double stick_up, const InputSettings& settings, Angle pitch);
    /// Gives a look to the view, and returns what the command is left with.
    std::int16_t tilt_view(std::int16_t look, const scene::Player& player);
    int whole_steps(double turn) const;
    int take_turn(double& turn) const;
    int key_turn_speed(bool turning, bool runs);

    Freedoms freedoms_;
    int turn_step_ = 1;
    double mouse_look_ = 0;  ///< Downward.
    int last_mouse_look_ = 0;
    Angle view_pitch_, last_view_pitch_;
    double mouse_turn_ = 0, mouse_strafe_ = 0, mouse_forward_ = 0;
    double key_turn_ = 0;
    int last_mouse_turn_ = 0;
    int tics_turning_ = 0;
};

}  // namespace gehenna::controls
