#include "solve/leg.hpp"

#include "core/time.hpp"
#include "sim/physics/sides.hpp"
#include "sim/play.hpp"
#include "solve/worth.hpp"

namespace gehenna::solve {
namespace {

constexpr int stretch = 40;  ///< In tics.
constexpr double least_progress = 8;
constexpr double straying = -1000;  ///< As progress: the player has left the route.

/// Tells when a target has been done, by what that changes.
class TargetWatch {
public:
    TargetWatch(const Graph& graph, const Target& target, const sim::Level& level)
        : graph_(graph), goal_(graph.goals[target.goal]), sectors_(target.sectors), last_(read(level)) {}

    bool is_done(const sim::Level& level, const scene::Command& command) {
        if (level.exit != sim::Exit::None || !is_available(level, goal_)) return true;
        if (goal_.kind != Goal::Kind::Line) return false;
        const Reading before = std::exchange(last_, read(level));
        if (goal_.landing != AreaId::None) return last_.teleports != before.teleports && has_landed(level);
        if (!sectors_.empty()) {
            return last_.busy > before.busy || (before.busy == 0 && last_.heights != before.heights);
        }
        // It shows nothing, as with a script, so to have tried is all that can be known.
        const bool near = sim::crosses(level, level.line(goal_.line), Box::around(body_of(level).position, 64_units));
        return near && (last_.behind != before.behind || (command.buttons & scene::Command::use) != 0);
    }

private:
    struct Reading {
        int busy = 0, teleports = 0;
        Fixed heights;
        bool behind = false;
    };

    /// At this teleporter's end, and not another's. One that leads to a line may put the player anywhere along it.
    bool has_landed(const sim::Level& level) const {
        const double slack = length(spot_of(level.line(goal_.line).ray.delta)) / 2 + 64;
        return length(spot_of(body_of(level).position) - graph_.areas[goal_.landing].centre) < slack;
    }

    Reading read(const sim::Level& level) const {
        Reading reading{.teleports = body_of(level).jumps};
        for (const SectorId sector : sectors_) {
            reading.busy += is_busy(level, sector) ? 1 : 0;
            reading.heights += level.floor(sector) + level.ceiling(sector);
        }
        if (goal_.line != LineId::None)
            reading.behind = sim::behind_line(level, body_of(level).position, level.line(goal_.line).ray);
        return reading;
    }

    const Graph& graph_;
    const Goal& goal_;
    const std::vector<SectorId>& sectors_;
    Reading last_;
};

bool is_alive(const sim::Level& level) {
    return the_player(level).health > 0 || level.exit != sim::Exit::None;
}

/// The health that an actor has lost between two moments of one run. Its slot may have been reused since.
int health_lost(const sim::Level& before, const sim::Level& after, ActorId id) {
    const sim::Actor &was = before.actors[id], &is = after.actors[id];
    return std::max(was.health, 0) - (is.number == was.number ? std::max(is.health, 0) : 0);
}

}  // namespace

void play_tic(sim::Level& level, const scene::Command& command) {
    sim::clear_report(level);
    level.report.problems.clear();
    sim::give_commands(level, {command});
    sim::run_tic(level);
    sim::advance_clock(level);
}

void LegPlayer::play(Attempt& attempt, const Nearby& nearby, Style style, int length) {
    constexpr int longest_overtime = 150;
    sim::Level& level = attempt.level;
    Bot bot(graph_, route_, nearby);
    TargetWatch watch(graph_, route_.target(), level);
    const bool varies = style.look_ahead != Style{}.look_ahead || style.corner_speed != Style{}.corner_speed;
    int next_style = dice_.between(4, length + length / 2);
    AreaId here = attempt.furthest = locate(graph_, level);
    for (int tic = 0; tic < length + longest_overtime && !attempt.done && is_alive(level); ++tic) {
        const sim::Actor& body = body_of(level);
        const bool unsettled = bot.is_jumping() || body.z > body.floor;
        if (!unsettled && (tic >= length || route_.distance(here) == impassable)) break;
        if (!unsettled && tic <= length * 2 / 3) attempt.pause = tic;
        if (varies && tic >= next_style && !unsettled) {
            style = Style::at_random(dice_, !nearby.enemies.empty());
            next_style = tic + dice_.between(6, length);
        }
        const scene::Command command = bot.command(level, here, style);
        attempt.commands.push_back(command);
        if (ActorId barrel = bot.barrel(); barrel != ActorId::None) attempt.barrel = barrel;
        play_tic(level, command);
        attempt.done = watch.is_done(level, command);
        attempt.waited |= bot.is_waiting();
        here = locate(graph_, level);
        if (route_.distance(here) < route_.distance(attempt.furthest)) attempt.furthest = here;
    }
    if (attempt.pause < length / 3) attempt.pause = static_cast<int>(attempt.commands.size());
    if (!is_alive(level)) lie_in_wait(attempt);
    attempt.alive = is_alive(level);
}

/// Some maps end with the player's death, which sets off a boss's.
void LegPlayer::lie_in_wait(Attempt& attempt) const {
    const auto is_dying = [&](const Goal& goal) {
        return goal.kind == Goal::Kind::Boss && is_available(attempt.level, goal) &&
               attempt.level.actors[goal.actor].health <= 0;
    };
    const bool teleported = attempt.done && graph_.goals[route_.target().goal].landing != AreaId::None;
    if (!teleported && std::none_of(graph_.goals.begin(), graph_.goals.end(), is_dying)) return;
    for (int tic = 0; tic < 8_seconds && attempt.level.exit == sim::Exit::None; ++tic) {
        attempt.commands.emplace_back();
        play_tic(attempt.level, {});
    }
}

void LegPlayer::judge(Attempt& attempt, const sim::Level& start, const Nearby& nearby, double caution) const {
    constexpr double for_being_useful = 800, for_being_done = 500, for_exit = 1e6;
    constexpr double per_tic = 3, per_harm = 1.5, per_kill = 40, boss_weight = 3;
    const sim::Level& level = attempt.level;
    const double before = route_.distance(locate(graph_, start));
    const double after = route_.distance(locate(graph_, level));
    attempt.progress = attempt.done ? before : after == impassable ? straying : before - after;
    const double loss = worth_of(start, the_player(start)) - worth_of(level, the_player(level));
    double harm = 0;
    for (const ActorId enemy : nearby.enemies) harm += health_lost(start, level, enemy);
    if (attempt.barrel != ActorId::None && start.actors.has(attempt.barrel))
        harm += per_kill * health_lost(start, level, attempt.barrel);
    const Goal& goal = graph_.goals[route_.target().goal];
    if (goal.kind == Goal::Kind::Boss) harm += boss_weight * health_lost(start, level, goal.actor);
    const int kills = the_player(level).score.kills - the_player(start).score.kills;
    attempt.hurt = the_player(level).health < the_player(start).health;
    attempt.useful = attempt.alive && (attempt.done || attempt.progress > least_progress || loss < 0 ||
                                       (attempt.progress > straying / 3 && (attempt.waited || harm > 0)));
    attempt.score = attempt.progress + caution * (per_harm * harm + per_kill * kills - loss) -
                    per_tic * static_cast<double>(attempt.commands.size()) + (attempt.done ? for_being_done : 0) +
                    (attempt.useful ? for_being_useful : 0);
    if (level.exit != sim::Exit::None) attempt.score = for_exit;
    if (!attempt.alive) attempt.score = -for_exit;
}

LegPlayer::Result LegPlayer::advance(Run& run, Sandbox& sandbox, const Effort& effort) {
    constexpr double good_pace = 8;
    const Nearby nearby = look_around(run.level, sandbox);
    AreaId furthest = locate(graph_, run.level);
    if (route_.distance(furthest) == impassable) return {Result::Kind::Stuck};

    bool threatened = false;
    for (int i = 0; i < effort.tries || (i < 3 * effort.tries && !best_.useful); ++i) {
        // Assigning reuses the level's memory.
        latest_ = {std::move(latest_.level)};
        latest_.level = run.level;
        const int length = i < effort.tries ? stretch : dice_.between(stretch / 2, stretch * 3);
        play(latest_, nearby, i == 0 ? Style{} : Style::at_random(dice_, !nearby.enemies.empty()), length);
        judge(latest_, run.level, nearby, effort.caution);
        threatened |= latest_.hurt && !nearby.enemies.empty();
        if (route_.distance(latest_.furthest) < route_.distance(furthest)) furthest = latest_.furthest;
        if (i == 0 || latest_.score > best_.score) std::swap(best_, latest_);
        const bool brisk = best_.done || best_.waited || best_.progress > good_pace * stretch;
        if (best_.level.exit != sim::Exit::None || (!effort.thorough && best_.useful && brisk && !best_.hurt)) break;
    }

    using enum Result::Kind;
    if (!best_.alive) return {Killed};
    if (!best_.useful && (!threatened || best_.progress <= straying)) return {Stuck, obstacle_after(furthest)};
    if (threatened && !best_.done) {
        // Its end is played again with the next stretch in view, as a fireball may be about to land.
        best_.commands.resize(best_.pause);
        for (const scene::Command& command : best_.commands) play_tic(run.level, command);
    } else {
        std::swap(run.level, best_.level);
    }
    run.commands.insert(run.commands.end(), best_.commands.begin(), best_.commands.end());
    if (best_.done) return {Done};
    const bool idled = best_.progress <= least_progress && (best_.waited || !best_.useful);
    return idled ? Result{Waited, obstacle_after(furthest)} : Result{Advanced};
}

/// The link that most likely stopped a player who got no further than `area`.
LinkId LegPlayer::obstacle_after(AreaId area) const {
    constexpr int steps_ahead = 4;
    LinkId link = route_.next(area);
    for (int step = 0; step < steps_ahead && link != LinkId::None; ++step) {
        if (graph_.links[link].kind != Link::Kind::Walk) return link;
        link = route_.next(graph_.links[link].to);
    }
    return route_.next(area);
}

}  // namespace gehenna::solve
