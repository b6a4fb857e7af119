#include "reach/exploration.hpp"

#include <algorithm>

namespace gehenna::reach {
namespace {

using defs::Trigger;
using By = Exploration::Arrival::By;

// In units a tic.
constexpr double strafe40_speed = 21.4, strafe50_speed = 23.6, top_speed = 30;
constexpr int jump_climb = 8, arch_vile_climb = 10;

constexpr defs::Triggers shot_triggers{Trigger::PlayerImpact, Trigger::MonsterImpact, Trigger::MissileCross,
                                       Trigger::Damage, Trigger::Death};

bool is_player(Walker walker) {
    return walker < Walker::Monster;
}

bool can_cross(const Special& special, Walker walker, LineSide side) {
    const bool needs_front = special.does.is(defs::LineOption::FrontOnly) || special.does.as<defs::action::Teleport>();
    return !(side.back && needs_front) &&
           special.triggers().has(is_player(walker) ? defs::Triggers(Trigger::PlayerCross)
                                                    : defs::Triggers{Trigger::MonsterCross, Trigger::ObjectCross});
}

bool can_use(const Special& special, Walker walker) {
    if (walker == Walker::Player) return special.triggers().has(defs::player_triggers);
    return special.triggers().has(walker == Walker::Doll ? defs::Triggers(Trigger::PlayerPush)
                                                         : defs::Triggers{Trigger::MonsterUse, Trigger::MonsterPush});
}

}  // namespace

Progress::Progress(const Survey& survey) : heights(survey.analysis.map, survey.specials) {
    done.resize(survey.specials.size());
}

std::vector<SectorId> Progress::add(SpecialId id, const Special& special) {
    done[id] = true;
    if (special.key) keys.add(*special.key);
    return heights.add(id);
}

Exploration::Exploration(const Survey& survey, Flags<Skill> skills)
    : survey_(survey),
      analysis_(survey.analysis),
      plan_(survey.plan),
      skills_(skills),
      progress_(survey),
      walks_([&] {
          std::vector<Walk> walks;
          for (const Walker walker : every<Walker>) walks.emplace_back(survey, progress_.heights, walker, skills);
          return walks;
      }()),
      jumps_(plan_, player()),
      dolls_(analysis_.first_player_starts(skills)) {
    if (!dolls_.empty()) dolls_.pop_back();
    const SectorMarks& pushes = analysis_.pushes;
    has_speed_boost_ = std::count(pushes.begin(), pushes.end(), true) > 0;
    analysis_.for_each_special(
        [&](const defs::LineSpecial& special) { has_speed_boost_ |= special.as<defs::action::Friction>() != nullptr; });
    for (const ThingId id : analysis_.things()) {
        if (!is_present(id)) continue;
        const ThingType type = analysis_.type_of(analysis_[id]);
        const defs::Pickup* pickup = analysis_.pickup_of(type);
        has_arch_vile_ |= type == ThingType::ArchVile || type == ThingType::BossShooter;
        has_speed_boost_ |= pickup && (pickup->weapon == Weapon::RocketLauncher || pickup->ammo == Ammo::Rockets);
    }
}

bool Exploration::start() {
    const std::vector<ThingId> starts = analysis_.first_player_starts(skills_);
    if (starts.empty()) return false;
    // With action specials, the last level's exit chooses among the starts.
    for (const ThingId id : starts) {
        const bool is_chosen = analysis_.map.properties.things[index_of(id)].call.args[0] != 0;
        if (id == starts.back() || is_chosen) place(Walker::Player, analysis_[id].position);
        if (is_chosen) place(Walker::Player, analysis_[starts.front()].position);
    }
    return !arrivals_.empty();
}

void Exploration::explore_as_anyone() {
    for (const Key key : every<Key>) progress_.keys.add(key);
    start();
    for (const map::Thing& thing : analysis_.map.things) {
        const bool is_landing = analysis_.type_of(thing) == ThingType::TeleportLanding;
        if ((thing.type != 1 && map::is_player_start(thing.type)) || (is_landing && !survey_.doubt.empty()))
            place(Walker::Player, thing.position);
    }
    run(Effort::Usual);
}

void Exploration::restart(const Progress& progress, AreaId area, SpecialId spent) {
    progress_ = progress;
    for (Walk& walk : walks_) walk.clear(walk.body_height());
    monsters_roam_ = exits_ = false;
    spent_ = spent;
    waiting_.clear();
    links_to_keys_.clear();
    arrivals_.clear();
    events_.clear();
    arrive(walk_of(Walker::Player), {area}, player().room(area).floor.high);
}

void Exploration::run(Effort effort) {
    set_effort(effort);
    perform_if([&](const Special& special) { return special.source == Special::Source::Time; });
    for (const ThingId doll : dolls_) {
        const Vec2 position = analysis_[doll].position;
        for (const AreaId area : plan_.areas_for(position)) {
            const std::span<const SectorId> sectors = plan_.sectors(area);
            if (std::any_of(sectors.begin(), sectors.end(), [&](SectorId id) { return analysis_.pushes[id]; }))
                place(Walker::Doll, position);
        }
    }
    while (walk_on() && (press_switches() || shoot_lines() || take_keys() || jump() || fight())) continue;
}

bool Exploration::run_until(Effort effort, const std::function<bool(AreaId)>& goal) {
    goal_ = &goal;
    at_goal_ = false;
    run(effort);
    goal_ = nullptr;
    return at_goal_ || exits_;
}

void Exploration::set_effort(Effort effort) {
    const bool was_lower = std::exchange(effort_, effort) < effort;
    const bool tricks = effort >= Effort::Tricks;
    take_off_ = {!tricks                              ? strafe40_speed
                 : has_speed_boost_ || has_arch_vile_ ? top_speed
                                                      : strafe50_speed,
                 tricks && has_arch_vile_         ? arch_vile_climb
                 : analysis_.level.allows_jumping ? jump_climb
                                                  : 0};
    Walk& walk = walk_of(Walker::Player);
    walk.set_leap(take_off_.gain_at(0));
    if (!was_lower || effort != Effort::Exploits) return;
    for (const AreaId area : walk.areas()) {
        if (plan_.sides(area).empty()) continue;
        for (const Link& link : plan_.links(area)) walk.retry(link);
    }
}

void Exploration::place(Walker walker, Vec2 position) {
    Walk& walk = walk_of(walker);
    for (const AreaId area : plan_.areas_for(position)) arrive(walk, {area}, walk.room(area).floor.high);
}

void Exploration::arrive(Walk& walk, Arrival arrival, int z) {
    const AreaId area = arrival.area;
    if (!walk.enter(area, z)) return;
    if (walk.walker() == Walker::Player) {
        arrivals_.push_back(arrival);
        at_goal_ |= goal_ && (*goal_)(area);
        for (const SectorId id : plan_.sectors(area)) exits_ |= analysis_.map.sectors[id].type.special.is_exit();
    }
    if (is_player(walk.walker()) && plan_[area].touches_key) {
        perform_if([&](const Special& special) {
            if (!special.key || special.source != Special::Source::Pickup) return false;
            const Bounds key = Bounds::around(analysis_[special.thing].position, 0);
            return distance_between(key, plan_[area].bounds) < Border::longest && can_pick_up(special.thing);
        });
    }
    for (const Switch& use : survey_.switches[area]) {
        const Special& special = survey_.specials[use.special];
        if (!can_use(special, walk.walker())) continue;
        const Attempt attempt{use.special, walk.walker(), area, &use};
        const bool can_wait = walk.walker() == Walker::Player && !special.does.as<defs::action::Exit>() &&
                              (special.lasts() || !special.repeats());
        const bool is_teleporter = special.does.as<defs::action::Teleport>() != nullptr;
        if (progress_.done[use.special] && !is_teleporter) continue;
        if (can_wait || is_teleporter || !is_possible(attempt)) {
            waiting_.push_back(attempt);
        } else {
            perform(attempt);
        }
    }
}

void Exploration::take(Walk& walk, const Walk::Step& step, AreaId ledge) {
    const Link& link = *step.link;
    bool is_taken_away = false;
    plan_.for_each_crossed(link, [&](LineSide side) {
        const SpecialId id = survey_.specials.on(side.line);
        if (id == SpecialId::None || !can_cross(survey_.specials[id], walk.walker(), side)) return;
        const Attempt attempt{id, walk.walker(), link.from};
        if (!is_possible(attempt)) return waiting_.push_back(attempt);
        is_taken_away |= perform(attempt) && survey_.specials[id].repeats();
    });
    // A monster walks on if something stands where it would arrive.
    if (is_taken_away && is_player(walk.walker()) && effort_ < Effort::Exploits) return;
    const bool jumped = ledge != AreaId::None;
    arrive(walk, {link.to, jumped ? ledge : link.from, jumped ? By::Jumping : By::Walking}, step.z);
}

bool Exploration::is_possible(const Attempt& attempt) const {
    const Special& special = survey_.specials[attempt.special];
    const Flags<Key> keys = is_player(attempt.by) ? progress_.keys : Flags<Key>();
    const auto is_open = [&](LineId line) { return heights().is_open(analysis_.map.lines[line]); };
    return attempt.special != spent_ && (!special.lacks_tag() || effort_ == Effort::Exploits) &&
           unlocks(keys, special.does.lock) && unlocks(keys, special.does.line_lock) &&
           (!attempt.use || std::all_of(attempt.use->shut_lines.begin(), attempt.use->shut_lines.end(), is_open));
}

bool Exploration::perform(const Attempt& attempt) {
    const Special& special = survey_.specials[attempt.special];
    if (!progress_.done[attempt.special]) {
        events_.push_back({attempt.special, attempt.by, attempt.area, arrivals_.size()});
        exits_ |= special.does.as<defs::action::Exit>() != nullptr;
        for (const SectorId sector : progress_.add(attempt.special, special)) {
            for (Walk& walk : walks_) walk.reconsider(sector);
        }
    }
    Walk& walk = walk_of(attempt.by);
    const std::vector<AreaId> destinations = survey_.destinations(special, skills_);
    for (const AreaId area : destinations) {
        const Room room = walk.room(area);
        const bool fits = !walk.is_shut(area) && room.ceiling - room.floor.low >= walk.body_height();
        if (fits || !tags_lines(special.does)) arrive(walk, {area, attempt.area, By::Teleporter}, room.floor.high);
    }
    return !destinations.empty();
}

/// For the specials that are not set off from an area.
bool Exploration::perform_if(const std::function<bool(const Special&)>& happens) {
    const std::size_t before = events_.size();
    for (const SpecialId id : survey_.specials.ids()) {
        const Special& special = survey_.specials[id];
        if (progress_.done[id] || !is_present(special)) continue;
        const Attempt attempt{id, Walker::Player, AreaId::None};
        if (happens(special) && is_possible(attempt)) perform(attempt);
    }
    return events_.size() > before;
}

/// Returns false once the goal is reached.
bool Exploration::walk_on() {
    for (bool moved = true; std::exchange(moved, false);) {
        for (Walk& walk : walks_) {
            while (!(goal_ && (at_goal_ || exits_))) {
                const std::optional<Walk::Step> step = walk.next_step();
                if (!step) break;
                moved = true;
                const Link& link = *step->link;
                if (walk.walker() == Walker::Player && plan_[link.to].touches_key && !plan_[link.from].touches_key &&
                    !walk.has(link.to)) {
                    links_to_keys_.push_back(&link);
                } else {
                    take(walk, *step);
                }
            }
        }
    }
    return !(goal_ && (at_goal_ || exits_));
}

bool Exploration::press_switches() {
    const std::size_t before = events_.size() + arrivals_.size();
    for (const Attempt& attempt : std::exchange(waiting_, {})) {
        if (is_possible(attempt)) {
            perform(attempt);
        } else {
            waiting_.push_back(attempt);
        }
    }
    return events_.size() + arrivals_.size() > before;
}

bool Exploration::shoot_lines() {
    Table<SectorId, Hearing> hearing;
    return perform_if([&](const Special& special) {
        if (special.line == LineId::None || !special.triggers().has(shot_triggers)) return false;
        // Doom's teleporters and lifts that anything may cross are no more than that.
        if (special.triggers().has({Trigger::PlayerCross, Trigger::MonsterCross}) &&
            !special.triggers().has(defs::impact_triggers))
            return false;
        if (hearing.empty()) hearing = spread_noise(analysis_.map, heights(), sectors_in_danger());
        const map::Line& line = analysis_.map.lines[special.line];
        return hearing[line.front] != Hearing::Sealed ||
               (line.back != SectorId::None && hearing[line.back] != Hearing::Sealed);
    });
}

bool Exploration::take_keys() {
    const bool took = perform_if([&](const Special& special) {
        return special.source == Special::Source::Pickup && can_pick_up(special.thing);
    });
    const std::vector<const Link*> links = std::exchange(links_to_keys_, {});
    Walk& walk = walk_of(Walker::Player);
    for (const Link* link : links) {
        if (const std::optional<int> z = walk.z_beyond(*link, walk.z(link->from))) take(walk, {link, *z});
    }
    return took || !links.empty();
}

bool Exploration::jump() {
    Walk& walk = walk_of(Walker::Player);
    std::vector<std::pair<Walk::Step, AreaId>> jumps;
    for (const Link* link : walk.take_steps_too_high()) {
        const int z = walk.room(link->to).floor.low - highest_step;
        const std::optional<int> landing = walk.z_beyond(*link, z);
        if (!landing || (walk.has(link->to) && walk.z(link->to) >= *landing)) continue;
        const AreaId ledge = jumps_.find_ledge(link->from, link->bounds, z, take_off_);
        if (ledge == AreaId::None) {
            walk.keep_step(*link);
        } else {
            jumps.emplace_back(Walk::Step{link, *landing}, ledge);
        }
    }
    for (const auto& [step, ledge] : jumps) take(walk, step, ledge);
    return !jumps.empty();
}

SectorMarks Exploration::sectors_reached() const {
    SectorMarks marks;
    marks.resize(analysis_.map.sectors.size());
    for (const AreaId area : player().areas()) {
        for (const SectorId id : plan_.sectors(area)) marks[id] = true;
    }
    return marks;
}

}  // namespace gehenna::reach
