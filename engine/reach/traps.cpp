#include "reach/traps.hpp"

#include <algorithm>
#include <set>

namespace gehenna::reach {
namespace {

using Arrival = Exploration::Arrival;
using Event = Exploration::Event;

/// Goes through an exploration's history. Wherever the player did something that cannot plainly be undone, it explores
/// again from there, with only what had happened for good by then.
class TrapFinder {
public:
    explicit TrapFinder(const Exploration& explored)
        : explored_(explored),
          survey_(explored.survey()),
          plan_(survey_.plan),
          so_far_(survey_),
          trial_(survey_, explored.skills()) {
        safety_.resize(plan_.size());
        mark_off_route();
    }

    std::vector<Trap> find() {
        const std::vector<Event>& events = explored_.events();
        // Monsters may do these at any time.
        for (const Event& event : events) {
            if (event.by >= Walker::Monster) keep(event);
        }
        auto event = events.begin();
        for (std::size_t count = 0; count <= explored_.arrivals().size() && work_ < most_work; ++count) {
            for (; event != events.end() && event->arrivals <= count; ++event) {
                if (event->by == Walker::Player && event->area != AreaId::None) judge(*event);
                keep(*event);
            }
            if (count < explored_.arrivals().size()) judge(explored_.arrivals()[count]);
        }
        return std::move(traps_);
    }

private:
    enum class Safety : std::uint8_t {
        Unknown,
        Safe,
        Passing,  ///< In a door, on a lift or in slime, having come from somewhere safe.
        Doomed,
    };

    /// In areas entered, over all trials.
    static constexpr std::size_t most_work = 3'000'000;

    void mark_off_route() {
        const std::vector<Arrival>& arrivals = explored_.arrivals();
        Table<AreaId, char> leads_on;
        leads_on.resize(plan_.size());
        for (const Event& event : explored_.events()) {
            if (event.by == Walker::Player && event.area != AreaId::None) leads_on[event.area] = true;
        }
        for (auto arrival = arrivals.rbegin(); arrival != arrivals.rend(); ++arrival) {
            if (arrival->from != AreaId::None && (leads_on[arrival->area] || plan_[arrival->area].touches_key))
                leads_on[arrival->from] = leads_on[arrival->area] = true;
        }
        off_route_.resize(plan_.size());
        for (const Arrival& arrival : arrivals) {
            off_route_[arrival.area] = arrival.from != AreaId::None && !leads_on[arrival.area] &&
                                       (arrival.by == Arrival::By::Jumping || off_route_[arrival.from]);
        }
    }

    void keep(const Event& event) {
        const Special& special = survey_.specials[event.special];
        if (special.lasts() && !special.does.as<defs::action::Exit>()) so_far_.add(event.special, special);
    }

    bool touches(AreaId area, auto matches) const {
        return std::any_of(plan_.sectors(area).begin(), plan_.sectors(area).end(), matches);
    }
    bool hurts(AreaId area) const {
        const defs::SectorSpecial& special = survey_.analysis.map.sectors[plan_[area].sector].type.special;
        return special.damage.amount > 0 || special.death != defs::InstantDeath::None ||
               explored_.heights()[plan_[area].sector].crushes;
    }
    bool moves(AreaId area) const {
        return touches(area, [&](SectorId id) { return !survey_.specials.moves(id).empty(); });
    }
    bool moves_for_a_while(AreaId area) const {
        return touches(area, [&](SectorId id) {
            const std::span<const MoveOf> moves = survey_.specials.moves(id);
            return std::any_of(moves.begin(), moves.end(), [](const MoveOf& of) { return of.move->returns; });
        });
    }

    bool can_step_back(const Arrival& arrival) const {
        if (arrival.by != Arrival::By::Walking || moves(arrival.area) || moves(arrival.from)) return false;
        const std::span<const LineSide> sides = plan_.sides(arrival.area);
        const Walk& player = explored_.player();
        return std::none_of(sides.begin(), sides.end(),
                            [&](LineSide side) { return is_teleporter(survey_.specials.on(side.line)); }) &&
               player.z_beyond({arrival.area, arrival.from}, player.z(arrival.area));
    }
    bool is_teleporter(SpecialId id) const {
        return id != SpecialId::None && survey_.specials[id].does.as<defs::action::Teleport>() != nullptr;
    }

    bool escapes(const Progress& progress, AreaId area, SpecialId spent, const std::function<bool(AreaId)>& goal) {
        trial_.restart(progress, area, spent);
        const bool escaped = trial_.run_until(Effort::Usual, goal);
        work_ += trial_.arrivals().size() + survey_.analysis.map.sectors.size() / 8;
        return escaped;
    }
    bool exits_from(const Progress& progress, AreaId area, SpecialId spent = SpecialId::None) {
        return escapes(progress, area, spent, [](AreaId) { return false; });
    }

    /// Whether the last trial ended in a pit that kills, or in a hole that a player hardly fits into.
    bool is_no_trap() const {
        constexpr std::int64_t least_room = 64, hurting_share = 8;
        std::int64_t all = 0, hurting = 0;
        for (const AreaId area : trial_.player().areas()) {
            all += plan_[area].size;
            hurting += hurts(area) ? plan_[area].size : 0;
        }
        return all < least_room || hurting * hurting_share >= all;
    }

    /// The ledge or door that was left for `arrival`'s sector.
    SectorId sector_before(const Arrival& arrival) const {
        const SectorId here = plan_[arrival.area].sector;
        const std::span<const SectorId> sectors = plan_.sectors(arrival.from);
        const auto rank = [&](SectorId id) { return std::pair(id != here, explored_.heights()[id].floor.high); };
        return *std::max_element(sectors.begin(), sectors.end(),
                                 [&](SectorId a, SectorId b) { return rank(a) < rank(b); });
    }

    void judge(const Arrival& arrival) {
        Safety& safety = safety_[arrival.area];
        if (safety == Safety::Doomed) return;
        const Safety before = arrival.from == AreaId::None ? Safety::Safe : safety_[arrival.from];
        if (before == Safety::Safe && (arrival.from == AreaId::None || can_step_back(arrival))) {
            safety = Safety::Safe;
        } else if (moves_for_a_while(arrival.area) || hurts(arrival.area)) {
            safety = before == Safety::Doomed ? Safety::Doomed : Safety::Passing;
        } else {
            try_escape(arrival, before);
        }
    }

    void try_escape(const Arrival& arrival, Safety before) {
        const auto is_safe = [&](AreaId area) { return safety_[area] == Safety::Safe; };
        if (escapes(so_far_, arrival.area, SpecialId::None, is_safe)) {
            safety_[arrival.area] = Safety::Safe;
            return;
        }
        bool is_known = before == Safety::Doomed;
        for (const AreaId area : trial_.player().areas())
            is_known |= std::exchange(safety_[area], Safety::Doomed) == Safety::Doomed;
        if (is_known || is_no_trap() || !reported_.insert(plan_[arrival.area].sector).second) return;
        traps_.push_back({.kind = Trap::Kind::OneWay,
                          .area = arrival.area,
                          .from = sector_before(arrival),
                          .by_teleporter = arrival.by == Arrival::By::Teleporter,
                          .off_route = off_route_[arrival.area] != 0,
                          .key = key_out_of(arrival.area)});
    }

    std::optional<Key> key_out_of(AreaId area) {
        for (const Key key : every<Key>) {
            if (so_far_.keys.has(key) || !explored_.progress().keys.has(key)) continue;
            Progress with_key = so_far_;
            with_key.keys.add(key);
            if (exits_from(with_key, area)) return key;
        }
        return std::nullopt;
    }

    void judge(const Event& event) {
        const Special& special = survey_.specials[event.special];
        if (safety_[event.area] != Safety::Safe) return;
        if (special.lasts()) {
            judge_lasting(event, special);
        } else if (!special.repeats()) {
            judge_single_use(event, special);
        }
    }

    void judge_single_use(const Event& event, const Special& special) {
        // A teleporter leaves the player behind only if there is a way back to it.
        for (const AreaId destination : survey_.destinations(special, explored_.skills())) {
            trial_.restart(so_far_, destination, event.special);
            trial_.run(Effort::Usual);
            work_ += trial_.arrivals().size();
            if (!trial_.player().has(event.area)) return;
            break;
        }
        if (exits_from(so_far_, event.area, event.special) || is_no_trap()) return;
        traps_.push_back({.kind = Trap::Kind::OnlyOnce, .area = event.area, .special = event.special});
    }

    void judge_lasting(const Event& event, const Special& special) {
        const auto cycles = [](const Move& move) { return move.cycles; };
        if (special.moves.empty() || std::any_of(special.moves.begin(), special.moves.end(), cycles)) return;
        if (!judged_.emplace(special.moves.front().sector, survey_.analysis.map.lines[special.line].special).second)
            return;
        Progress after = so_far_;
        after.heights.finish(event.special);
        for (const SpecialId id : survey_.specials.ids()) {
            // What was undone can be done again, whoever did it first.
            if (after.done[id] && !survey_.specials[id].moves.empty() && !after.heights.has(id)) after.done[id] = false;
        }
        after.done[event.special] = !special.repeats();
        if (!bars_a_step(special, after.heights)) return;

        // The player is past a walk-over line by the time that it has acted.
        std::vector<AreaId> places{event.area};
        for (const Link& link : plan_.links(event.area)) {
            plan_.for_each_crossed(link, [&](LineSide side) {
                if (side.line == special.line && explored_.player().has(link.to)) places = {link.to};
            });
        }
        const Room room = room_in(plan_, after.heights, places.front());
        if (room.ceiling - room.floor.low < explored_.player().body_height()) return;
        if (exits_from(after, places.front()) || is_no_trap()) return;
        traps_.push_back({.kind = Trap::Kind::ShutsWay, .area = places.front(), .special = event.special});
    }

    /// Whether some step into or out of its sectors that was possible no longer is.
    bool bars_a_step(const Special& special, const Heights& after) const {
        const int body = explored_.player().body_height();
        const auto passes = [&](const Heights& heights, AreaId from, AreaId to) {
            const Room here = room_in(plan_, heights, from), there = room_in(plan_, heights, to);
            return there.floor.low <= here.floor.high + highest_step && there.ceiling - there.floor.low >= body;
        };
        const auto is_barred = [&](AreaId from, AreaId to) {
            return explored_.player().has(from) && passes(so_far_.heights, from, to) && !passes(after, from, to);
        };
        for (const Move& move : special.moves) {
            for (const AreaId area : plan_.areas_touching(move.sector)) {
                for (const Link& link : plan_.links(area)) {
                    if (is_barred(area, link.to) || is_barred(link.to, area)) return true;
                }
            }
        }
        return false;
    }

    const Exploration& explored_;
    const Survey& survey_;
    const Floorplan& plan_;
    Progress so_far_;
    Exploration trial_;
    Table<AreaId, Safety> safety_;
    Table<AreaId, char> off_route_;
    std::set<std::pair<SectorId, int>> judged_;  ///< A special's first sector and number: several lines may have it.
    std::set<SectorId> reported_;
    std::size_t work_ = 0;
    std::vector<Trap> traps_;
};

}  // namespace

std::vector<Trap> find_traps(const Exploration& explored) {
    return TrapFinder(explored).find();
}

}  // namespace gehenna::reach
