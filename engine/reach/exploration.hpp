#pragma once

#include <functional>
#include <vector>

#include "reach/jumps.hpp"
#include "reach/noise.hpp"

namespace gehenna::reach {

/// What a player is taken to do. Each includes those before it.
enum class Effort : std::uint8_t {
    Usual,     ///< Walking, running jumps with strafing, and taking what can be touched over a ledge.
    Tricks,    ///< Strafe50, rocket jumps and arch-vile jumps.
    Exploits,  ///< Running over teleporters too fast for them to act, and Doom's way with a tag of 0.
};

/// What has happened in a map, wherever the player now is.
struct Progress {
    explicit Progress(const Survey& survey);

    Heights heights;
    Flags<Key> keys;
    Table<SpecialId, char> done;

    /// Returns the sectors whose heights changed.
    std::vector<SectorId> add(SpecialId id, const Special& special);
};

/// Works out all that a lone player can get to and set off. It errs toward yes: the player is never late, never dies,
/// and finds each sector at whichever of its heights is best. What it does not reach cannot be reached.
///
/// It walks as far as it can before it presses a switch, and takes a key only once no switch is left, so that the order
/// of its arrivals shows what each one needs.
class Exploration {
public:
    struct Arrival {
        enum class By : std::uint8_t { Start, Walking, Jumping, Teleporter };
        AreaId area{};
        AreaId from = AreaId::None;
        By by{};
    };
    struct Event {
        SpecialId special{};
        Walker by{};
        AreaId area = AreaId::None;  ///< Where a line was set off from.
        std::size_t arrivals = 0;    ///< How many there had been.
    };

    /// It meets the things that any of `skills` has, and the obstacles that they all have.
    Exploration(const Survey& survey, Flags<Skill> skills);
    Exploration(const Exploration&) = delete;
    Exploration& operator=(const Exploration&) = delete;

    /// Puts player 1 at the start. Returns false if there is none with room.
    bool start();
    /// In place of `start` and `run`, for a player with every key who starts wherever one may in any kind of game.
    void explore_as_anyone();
    /// Forgets all but `progress`, and puts the player in `area`. Monsters then set nothing off, nor can `spent` be.
    void restart(const Progress& progress, AreaId area, SpecialId spent = SpecialId::None);
    /// Goes on until there is nothing more to do.
    void run(Effort effort);
    /// The same, but returns true as soon as the player exits or gets to a `goal`.
    bool run_until(Effort effort, const std::function<bool(AreaId)>& goal);

    const Survey& survey() const { return survey_; }
    Flags<Skill> skills() const { return skills_; }
    const Progress& progress() const { return progress_; }
    const Heights& heights() const { return progress_.heights; }
    const Walk& player() const { return walks_.front(); }
    const std::vector<Arrival>& arrivals() const { return arrivals_; }
    const std::vector<Event>& events() const { return events_; }
    bool exits() const { return exits_; }

    bool is_present(ThingId thing) const { return single_player_skills(survey_.analysis[thing]).has(skills_); }
    bool is_present(const Special& special) const {
        return special.thing == ThingId::None || is_present(special.thing);
    }
    /// Whether or not they can be reached.
    Flags<Key> keys_in_map() const;
    bool can_pick_up(ThingId thing);
    /// The sectors that the player has touched.
    SectorMarks sectors_reached() const;
    /// Those, with the sectors that monsters and voodoo dolls got to, and the ones that crush or kill.
    SectorMarks sectors_in_danger() const;

private:
    /// A special that a walker got to, and has not yet set off.
    struct Attempt {
        SpecialId special{};
        Walker by{};
        AreaId area{};
        const Switch* use = nullptr;
    };

    Walk& walk_of(Walker walker) { return walks_[index_of(walker)]; }
    void place(Walker walker, Vec2 position);
    void arrive(Walk& walk, Arrival arrival, int z);
    void take(Walk& walk, const Walk::Step& step, AreaId ledge = AreaId::None);
    bool is_possible(const Attempt& attempt) const;
    /// Returns whether it teleported the walker.
    bool perform(const Attempt& attempt);
    bool perform_if(const std::function<bool(const Special&)>& happens);
    void set_effort(Effort effort);
    bool is_exposed(ThingId id, const Table<SectorId, Hearing>& danger) const;
    void wake_things(const Table<SectorId, Hearing>& danger);
    bool can_kill_all(ThingType type, const Table<SectorId, Hearing>& danger) const;

    // In the order in which they are tried. Each returns whether it did anything.
    bool walk_on();
    bool press_switches();
    bool shoot_lines();
    bool take_keys();
    bool jump();
    bool fight();

    const Survey& survey_;
    const MapAnalysis& analysis_;
    const Floorplan& plan_;
    Flags<Skill> skills_;
    Progress progress_;
    std::vector<Walk> walks_;  ///< One for each `Walker`.
    JumpFinder jumps_;
    std::vector<ThingId> dolls_;
    bool has_arch_vile_ = false, has_speed_boost_ = false;

    Effort effort_ = Effort::Usual;
    TakeOff take_off_;
    bool monsters_roam_ = true;
    SpecialId spent_ = SpecialId::None;
    std::vector<Attempt> waiting_;
    std::vector<const Link*> links_to_keys_;
    std::vector<Arrival> arrivals_;
    std::vector<Event> events_;
    bool exits_ = false;
    const std::function<bool(AreaId)>* goal_ = nullptr;
    bool at_goal_ = false;
};

}  // namespace gehenna::reach
