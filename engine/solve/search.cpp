#include "solve/search.hpp"

#include <bit>

#include "core/time.hpp"

namespace gehenna::solve {
namespace {

constexpr int longest_run = 3600_seconds;
constexpr float longest_leg = 4000;

class Hash {
public:
    Hash& add(std::int64_t value) {
        constexpr std::uint64_t odd_constant = 0x9E3779B97F4A7C15;
        value_ = std::rotl((value_ ^ static_cast<std::uint64_t>(value)) * odd_constant, 29);
        return *this;
    }
    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 1;
};

/// Of the player's keys, and the square of that size that they are in.
Hash hash_place(const sim::Level& level, Fixed square) {
    const Vec2 position = body_of(level).position;
    Hash hash;
    for (const bool key : the_player(level).keys) hash.add(key ? 1 : 0);
    return hash.add(position.x.raw / square.raw).add(position.y.raw / square.raw);
}

/// Also of what lasts: the monsters killed, and the heights that doors and lifts will not take back.
std::uint64_t hash_play(const sim::Level& level) {
    Table<SectorId, std::pair<Fixed, Fixed>> heights;
    for (const SectorId sector : level.sectors.ids()) heights.add({level.floor(sector), level.ceiling(sector)});
    for (const PlaneMove& move : moves_under_way(level)) {
        Fixed& height = move.surface == defs::Surface::Floor ? heights[move.sector].first : heights[move.sector].second;
        if (move.endless || !move.lasting) height = move.endless ? Fixed{} : move.rest;
    }
    Hash hash = hash_place(level, 128_units).add(the_player(level).score.kills);
    for (const auto& [floor, ceiling] : heights) hash.add(floor.raw).add(ceiling.raw);
    return hash.value();
}

}  // namespace

Search::Search(const Graph& graph, const sim::Level& start, std::uint32_t seed)
    : graph_(graph),
      dice_(seed),
      tolls_(graph),
      planner_(graph, tolls_, dice_),
      route_(graph, tolls_),
      leg_player_(graph, route_, dice_),
      now_{{start}},
      checkpoints_{now_} {}

bool Search::step() {
    constexpr int most_repeats = 7, patience = 5;
    const bool knew_exit = now_.agenda.knows_exit;
    std::optional<Target> target = planner_.plan(now_.run.level, now_.agenda, mood_);
    if (knew_exit && !now_.agenda.knows_exit && dice_.chance(0.75)) {
        leave_dead_end();
        return false;
    }

    using enum LegPlayer::Result::Kind;
    LegPlayer::Result result{Waited};
    const GoalId goal = now_.goal = target ? target->goal : GoalId::None;
    if (target) {
        route_.plot(now_.run.level, planner_.heights(), std::move(*target));
        now_.one_way_links = route_.one_way_links(now_.run.level, longest_leg);
        result = play_leg();
    } else {
        wait();
    }
    const sim::Level& level = now_.run.level;
    if (level.exit != sim::Exit::None) return true;
    if (result.kind == Done) {
        now_.agenda.done.push_back(goal);
        now_.agenda.intents.pop_back();
    }

    note_position();
    const bool lost = result.kind == Killed || the_player(level).health <= 0 || level.tic > longest_run;
    const int needless_repeats = repeats_ - (result.kind == Waited ? patience : 0);
    if (!lost && needless_repeats >= 0) blame(result, goal, needless_repeats);
    if (lost) {
        recover_from_death();
    } else if (needless_repeats > most_repeats) {
        const auto knew = [](const Checkpoint& checkpoint) { return checkpoint.agenda.knows_exit; };
        const bool dead_end = !now_.agenda.knows_exit && std::any_of(checkpoints_.begin(), checkpoints_.end(), knew);
        dead_end ? leave_dead_end() : go_back();
    } else if (result.kind != Stuck && repeats_ == 0) {
        remember();
    }
    return false;
}

LegPlayer::Result Search::play_leg() {
    constexpr int most_stretches = 4, usual_tries = 8, most_tries = 64;
    const int tries = std::min(usual_tries + deaths_ + 2 * setbacks_ + 4 * repeats_, most_tries);
    const LegPlayer::Effort effort{tries, repeats_ > 1 || setbacks_ > 2, caution_};
    using enum LegPlayer::Result::Kind;
    LegPlayer::Result leg = leg_player_.advance(now_.run, planner_.sandbox(), effort);
    for (int stretch = 1; stretch < most_stretches && (leg.kind == Advanced || leg.kind == Waited); ++stretch) {
        const LegPlayer::Result next = leg_player_.advance(now_.run, planner_.sandbox(), effort);
        // By now the route may be out of date, so it is not to blame.
        if (next.kind == Stuck) break;
        if (next.kind != Waited) leg = next;
    }
    return leg;
}

/// For a voodoo doll, a script or a crusher to do its work.
void Search::wait() {
    for (int tic = 0; tic < 4_seconds && now_.run.level.exit == sim::Exit::None; ++tic) {
        now_.run.commands.emplace_back();
        play_tic(now_.run.level, {});
    }
}

void Search::note_position() {
    const sim::Level& level = now_.run.level;
    const std::uint64_t play = hash_play(level);
    repeats_ = static_cast<int>(std::count(now_.trail.begin(), now_.trail.end(), play));
    now_.trail.push_back(play);
    if (!places_seen_.insert(hash_place(level, 256_units).value()).second) return;
    setbacks_ = 0;
    mood_.shuffles = false;
    const EnumArray<Key, bool>& keys = the_player(level).keys;
    furthest_ = {.position = body_of(level).position,
                 .tics = level.tic,
                 .keys = static_cast<int>(std::count(keys.begin(), keys.end(), true)),
                 .places = static_cast<int>(places_seen_.size()),
                 .knows_exit = now_.agenda.knows_exit};
}

void Search::blame(const LegPlayer::Result& result, GoalId goal, int repeats) {
    constexpr int repeats_by_chance = 2;
    if (result.obstacle != LinkId::None) tolls_.raise(result.obstacle, dice_.between(200, 600) * (repeats + 1));
    if (repeats <= repeats_by_chance && result.kind != LegPlayer::Result::Kind::Stuck) return;
    if (goal == GoalId::None) return;
    if (repeats > repeats_by_chance) {
        blame_one_way_link(dice_.between(100, 500) * repeats);
        const LinkId opened = planner_.link_opened_by(goal);
        if (opened != LinkId::None) tolls_.raise(opened, dice_.between(100, 500) * repeats);
    }
    const bool optional = graph_.goals[goal].kind == Goal::Kind::Supply || !now_.agenda.knows_exit;
    if (repeats > repeats_by_chance || optional) tolls_.raise(goal, dice_.between(100, 500) * (repeats + 1));
    if (!now_.agenda.knows_exit && repeats > 0) now_.agenda.done.push_back(goal);
    now_.agenda.intents.clear();
}

void Search::blame_one_way_link(float toll) {
    const std::vector<LinkId>& links = now_.one_way_links;
    if (!links.empty()) tolls_.raise(links[dice_.index(links.size())], toll);
}

/// The older ones are thinned out, as each holds a whole level.
void Search::remember() {
    constexpr std::size_t most_checkpoints = 48;
    if (checkpoints_.size() == most_checkpoints) {
        // The one whose loss leaves the smallest gap for its age.
        const auto gap = [&](std::size_t i) {
            const int before = checkpoints_[i - 1].run.level.tic, after = checkpoints_[i + 1].run.level.tic;
            return static_cast<double>(after - before) / (now_.run.level.tic - before + 1);
        };
        std::size_t dropped = 1;
        for (std::size_t i = 2; i + 1 < checkpoints_.size(); ++i) dropped = gap(i) < gap(dropped) ? i : dropped;
        std::rotate(checkpoints_.begin() + dropped, checkpoints_.begin() + dropped + 1, checkpoints_.end());
        checkpoints_.back() = now_;
    } else {
        checkpoints_.push_back(now_);
    }
}

/// By 1, 2, 1, 4, 1, 2, 1, 8 and so on, times a few seconds, as there is no telling how far back the mistake lies.
void Search::go_back() {
    ++setbacks_;
    const int reach = (setbacks_ & -setbacks_) * dice_.between(1_seconds, 8_seconds);
    const int tic = checkpoints_.back().run.level.tic - reach;
    while (checkpoints_.size() > 1 && checkpoints_.back().run.level.tic > tic) checkpoints_.pop_back();
    restore();
}

/// The mistake was often made where the health was lost, well before the end.
void Search::recover_from_death() {
    ++deaths_;
    caution_ = std::exp(dice_.between(0.0, 2.0));
    const int wanted = dice_.between(0, 100);
    const int earliest = now_.run.level.tic - 60_seconds;
    while (checkpoints_.size() > 1 && checkpoints_.back().run.level.tic > earliest &&
           the_player(checkpoints_.back().run.level).health < wanted) {
        checkpoints_.pop_back();
    }
    go_back();
}

/// Goes back to before the leg that lost the way to the exit, and puts off what was done in it.
void Search::leave_dead_end() {
    const auto has_way = [&](const Checkpoint& then) {
        return then.agenda.knows_exit && planner_.sees_exit(then.run.level);
    };
    while (checkpoints_.size() > 1 && !has_way(checkpoints_.back())) {
        now_ = std::move(checkpoints_.back());
        checkpoints_.pop_back();
    }
    const auto toll = static_cast<float>(dice_.between(500, 4000));
    if (now_.goal != GoalId::None) tolls_.raise(now_.goal, toll);
    if (dice_.chance(0.5)) blame_one_way_link(toll);
    // The way may have been an illusion for some time.
    if (dice_.chance(0.4)) return go_back();
    restore();
}

void Search::restore() {
    now_ = checkpoints_.back();
    now_.agenda.intents.clear();
    repeats_ = 0;
    mood_ = {.greed = std::exp(dice_.between(-0.3, 1.6)), .shuffles = dice_.chance(0.4)};
}

}  // namespace gehenna::solve
