#pragma once

#include <doctest/doctest.h>

#include <functional>
#include <map>

#include "core/time.hpp"
#include "game/state.hpp"
#include "support/wad_sketch.hpp"
#include "things.hpp"

// Draw a Plan, start a Play of it, press buttons, and look at what happened.

namespace gehenna::test {

using rules::Compatibility;
using scene::Command;

inline constexpr Command walk{.forward = 25};
inline constexpr Command sprint{.forward = 50};
inline constexpr Command fire{.buttons = Command::attack};
inline constexpr Command press{.buttons = Command::use};

inline constexpr int east = 0, north = 90, west = 180, south = 270;

/// A map, and the rules to play it by.
struct Plan : MapSketch {
    game::Setup setup;
    Iwad iwad = Iwad::Tiny;
    std::string patch;  ///< DeHackEd text.
    WadSketch more_lumps;

    Plan& with(int type, Spot spot, int angle = west);
    Plan& under(Compatibility level);
    Plan& on(Skill skill);
    Plan& patched(std::string_view text);
    /// So that a fight can be watched for as long as need be.
    Plan& with_tough_player() { return patched("Misc 0\nInitial Health = 10000"); }
    /// A barrel that takes any amount of damage, and does not budge.
    Plan& with_dummy(Spot spot);
};

/// One room from x = -256 to `east_wall`, 512 wide, with the player at the origin facing east.
Plan hall(const Room& room = {}, int east_wall = 512);
/// A hall as far as x = 64, and a second room from there to x = 512.
Plan two_rooms(const Room& far, const Room& near = {});
/// A hall as far as x = 48, a door 16 deep, and a second room.
Plan two_rooms_with_door(int special = 1, int tag = 0);
/// The victim is penned in on the attacker's line of fire at the player.
Plan crossfire(int attacker, int victim);

inline constexpr SectorId first_sector{0}, second_sector{1};

class Play {
public:
    /// Runs the first tic, in which a player's buttons still count as held.
    explicit Play(const Plan& plan);

    Play& run(int tics, Command command = {});
    Play& run_all(int tics, const scene::Commands& commands);
    /// How many tics it took, or `never` after a minute.
    int until(const std::function<bool()>& done, Command command = {});
    static constexpr int never = -1;
    int until_heard(SoundId sound, Command command = {});
    int until_spawned(ThingType type, Command command = {});
    /// The health lost in the first tic that loses any, or 0 if none does.
    int next_wound(const sim::Actor& victim, Command command = {});

    Play& use() { return run(1, press); }
    /// Raises the weapon if need be, and returns in the tic of its shot.
    Play& shoot();
    Play& cheat(const scene::Cheat& cheat);
    Play& give(int type) { return cheat(scene::cheat::Give{type_of(type)}); }
    Play& move_to(Spot spot);
    /// Gives the weapon with all ammunition, and waits until it is up.
    Play& wield(int type);

    const sim::Level& level() const { return game.state().level; }
    const sim::Player& player(int number = 0) const { return level().players()[number]; }
    const sim::Actor& body(int number = 0) const { return level().actors[player(number).body]; }
    ThingType type_of(int type) const { return level().defs().thing_by_map_type.at(type); }
    /// Those now in the level, the oldest first.
    std::vector<const sim::Actor*> all(ThingType type) const;
    int count(int type) const { return static_cast<int>(all(type_of(type)).size()); }
    /// The test fails unless there is one.
    const sim::Actor& the(ThingType type, int index = 0) const;
    const sim::Actor& the(int type, int index = 0) const { return the(type_of(type), index); }
    /// The number that patches know its frame by.
    int frame_of(int type) const { return level().defs().states.number_of(the(type).state); }
    bool is_awake(int type) const;

    double floor(SectorId sector = second_sector) const { return level().floor(sector).to_double(); }
    double ceiling(SectorId sector = second_sector) const { return level().ceiling(sector).to_double(); }
    int light(SectorId sector = second_sector) const { return level().sectors[sector].light; }

    // Since the game began.
    int spawned(ThingType type) const { return spawned_.contains(type) ? spawned_.at(type) : 0; }
    int heard(SoundId sound) const { return heard_.contains(sound) ? heard_.at(sound) : 0; }
    const std::vector<scene::ScriptMessage>& printed() const { return printed_; }
    std::string_view last_message() const { return last_message_; }

    Diagnostics diagnostics;
    game::Game game;

private:
    void take_notes();

    std::map<ThingType, int> spawned_;
    std::map<SoundId, int> heard_;
    std::vector<scene::ScriptMessage> printed_;
    std::string_view last_message_;
    int last_spawn_ = 0;
};

inline double x_of(const sim::Actor& actor) {
    return actor.position.x.to_double();
}
inline double y_of(const sim::Actor& actor) {
    return actor.position.y.to_double();
}
inline double z_of(const sim::Actor& actor) {
    return actor.z.to_double();
}
/// Within one part in a hundred.
inline doctest::Approx about(double value) {
    return doctest::Approx(value).epsilon(0.01);
}
/// Whether `damage` is `multiple` times the roll of a die.
inline bool is_roll(int damage, int faces, int multiple) {
    return damage % multiple == 0 && damage >= multiple && damage <= faces * multiple;
}

}  // namespace gehenna::test
