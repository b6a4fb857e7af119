#include "game/game.hpp"

#include <fmt/core.h>

#include "core/time.hpp"
#include "game/scripts.hpp"
#include "game/state.hpp"
#include "map/load.hpp"
#include "rules/feature_level.hpp"
#include "sim/play.hpp"

namespace gehenna::game {
namespace {

using scene::Phase;

const defs::SkillInfo& skill_of(const Setup& setup, const defs::Definitions& defs) {
    const std::vector<defs::SkillInfo>& skills = setup.mapinfo ? defs.skills : defs.skills_without_mapinfo;
    if (index_of(setup.skill) < std::ssize(skills)) return skills[index_of(setup.skill)];
    throw Refusal({}, fmt::format("there is no skill {}", index_of(setup.skill) + 1),
                  fmt::format("the loaded files have skills 1 to {}", skills.size()));
}

sim::Settings settings_of(const Setup& setup, const defs::SkillInfo& skill) {
    return {.skill = setup.skill,
            .deathmatch = setup.deathmatch,
            .multiplayer = setup.is_multiplayer(),
            .fast = setup.fast || skill.fast_monsters,
            .respawn = setup.respawn || skill.respawn_seconds != 0,
            .no_monsters = setup.no_monsters,
            .coop_spawns = setup.coop_spawns || skill.spawns_multiplayer_things,
            .time_limit = setup.deathmatch == Deathmatch::Off ? 0 : setup.time_limit * 60_seconds,
            .mapinfo = setup.mapinfo};
}

void load_level(State& state, Name map, Diagnostics& diagnostics) {
    const bool reloading = state.level.context.map != nullptr && map == state.map;
    state.map = map;
    sim::start_level(state.level, reloading ? state.level.context : make_level_context(state, diagnostics));
    state.phase = Phase::Level;
    state.paused = state.load_due = false;
    state.level_loaded_in = state.tic + 1;
    ++state.level_loads;
}

/// Where the exit that was taken leads, were there no ending.
Name destination(const State& state) {
    const defs::LevelInfo& info = state.level.info();
    if (!state.level.exit_to.empty()) return state.level.exit_to;
    if (state.level.exit != sim::Exit::Secret) return info.next;
    return info.secret_exit_unplanned && state.results.size() == 1 ? state.content->defs.map_name({})
                                                                   : info.secret_next;
}

void leave_tally(State& state) {
    if (has_finale(state.level, state.next_map)) {
        state.phase = Phase::Finale;
        state.finale = start_finale(state.level, state.next_map);
    } else {
        state.load_due = true;
    }
}

void record_result(State& state) {
    const sim::Level& level = state.level;
    LevelResult result{state.map, level.exit == sim::Exit::Secret, level.tic, level.totals};
    for (int i = 0; i < max_players; ++i) {
        result.scores[i] = level.players()[i].score;
        result.scores[i].kills -= level.players()[i].surplus_kills;
        result.surplus_kills[i] = level.players()[i].surplus_kills;
        result.frags[i] = level.players()[i].frags;
    }
    const sim::Leftovers left = sim::count_leftovers(level);
    result.stray_kills = level.stray_kills;
    result.monsters_left = left.monsters;
    result.weapons_left = left.weapons;
    state.results.push_back(result);
}

void leave_level(State& state) {
    sim::Level& level = state.level;
    // The German edition of Doom II has no secret levels.
    const bool secret_absent = !defs::has_episodes(level.defs().edition) && !level.info().has_entry() &&
                               !map::has_map(state.content->archive, "MAP31");
    if (secret_absent) sim::ignore_secret_exit(level);
    record_result(state);
    state.next_map = ending_of(level) ? Name() : destination(state);
    state.secret_visited |=
        defs::has_episodes(level.defs().edition) && level.info().number.map == defs::secret_map_of_episode;
    sim::finish_level(level, state.setup.pistol_start ? sim::NextStart::WithPistol : sim::NextStart::AsTheyAre);
    if (skips_tally(level)) return leave_tally(state);
    state.phase = Phase::Tally;
    state.tally = start_tally(level, state.next_map, total_seconds(state.results));
    state.tally.shown.secret_visited = state.secret_visited;
}

/// Carries out what the last tic decided.
void change_phase(State& state, Diagnostics& diagnostics) {
    sim::Level& level = state.level;
    if (state.phase == Phase::Level) {
        if (sim::must_restart(level)) {
            sim::note_restart(level);
            return load_level(state, state.map, diagnostics);
        }
        sim::respawn_players(level);
        if (level.exit != sim::Exit::None) leave_level(state);
    }
    // After an ending, which only a finale lump leads on from, there is no next map yet.
    if (state.load_due) load_level(state, state.next_map.empty() ? destination(state) : state.next_map, diagnostics);
}

void note_positions(State& state) {
    for (int i = 0; i < max_players; ++i) {
        if (const sim::Actor* body = state.level.find(state.level.players()[i].body))
            state.x_before_moving[i] = body->position.x;
    }
}

}  // namespace

int total_seconds(std::span<const LevelResult> results) {
    int seconds = 0;
    for (const LevelResult& result : results) seconds += result.tics / tics_per_second;
    return seconds;
}

sim::LevelContext make_level_context(const State& state, Diagnostics& diagnostics) {
    const defs::Definitions& defs = state.content->defs;
    const defs::SkillInfo& skill = skill_of(state.setup, defs);
    const rules::Rules rules = rules::resolve(state.setup.compatibility, state.setup.options);
    const std::shared_ptr<const map::Map> map = state.content->map(state.map, diagnostics);
    return {&defs,
            map,
            std::make_shared<const defs::LevelInfo>(defs.level(state.map, state.setup.mapinfo)),
            std::make_shared<const sim::MapIndex>(*map, rules),
            rules,
            settings_of(state.setup, skill),
            &skill,
            load_scripts(state.content->archive, *map, diagnostics)};
}

Game::Game(std::shared_ptr<const Content> content, const Setup& setup, Diagnostics& diagnostics)
    : state_(std::make_unique<State>()) {
    if (setup.present_players().empty()) throw Refusal({}, "a game needs a player");
    state_->content = std::move(content);
    state_->setup = setup;
    sim::begin_game(state_->level, setup.players, setup.options.seed);
    load_level(*state_, setup.map, diagnostics);
    sim::take_problems(state_->level, diagnostics);
}

Game::Game(State state) : state_(std::make_unique<State>(std::move(state))) {}
Game::Game(const Game& other) : state_(std::make_unique<State>(*other.state_)) {}
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

Game& Game::operator=(const Game& other) {
    if (state_ == nullptr) state_ = std::make_unique<State>();
    if (this != &other) *state_ = *other.state_;
    return *this;
}

void Game::step(const scene::Commands& commands, Diagnostics& diagnostics) {
    State& state = *state_;
    sim::Level& level = state.level;
    // The first tic also reports the loading of the first level.
    if (state.tic > 0) sim::clear_report(level);
    change_phase(state, diagnostics);
    note_positions(state);
    state.paused ^= sim::give_commands(level, commands);
    switch (state.phase) {
    case Phase::Level:
        if (!state.paused) sim::run_tic(level);
        break;
    case Phase::Tally:
        if (run_tally(state.tally, level, finale_starts_late(level, state.next_map) ? 1 : 0)) leave_tally(state);
        break;
    case Phase::Finale: state.load_due = run_finale(state.finale, level, state.next_map); break;
    case Phase::Count: break;
    }
    ++state.tic;
    sim::advance_clock(level);
    sim::take_problems(level, diagnostics);
}

void Game::apply(const scene::Cheat& cheat, int player) {
    sim::Level& level = state_->level;
    const bool playing = player >= 0 && player < max_players && level.players()[player].present;
    if (state_->phase == Phase::Level && playing) sim::apply_cheat(level, level.players()[player], cheat);
}

void Game::allow(FreeMovement movement) {
    for (rules::Options* options : {&state_->setup.options, &state_->level.context.rules.options}) {
        options->jumping = movement.jumping;
        options->free_aim = movement.free_aim;
    }
}

void Game::remove_player(int player) {
    sim::remove_player(state_->level, player);
}

void Game::describe(scene::Scene& scene) const {
    const State& state = *state_;
    const sim::Level& level = state.level;
    scene.phase = state.phase;
    scene.mode = level.settings().deathmatch != Deathmatch::Off ? scene::Mode::Deathmatch
                 : level.settings().multiplayer                 ? scene::Mode::Cooperative
                                                                : scene::Mode::Single;
    scene.skill = level.settings().skill;
    scene.feature_level = rules::feature_level(state.setup.compatibility);
    scene.tic = state.tic;
    scene.level_loads = state.level_loads;
    scene.paused = state.paused;
    scene.map = state.map;
    scene.totals = level.totals;
    for (int i = 0; i < max_players; ++i) scene.players[i] = sim::describe(level, level.players()[i]);
    sim::describe(level, scene.world);
    scene.tally = state.tally.shown;
    scene.music_loops = true;
    switch (state.phase) {
    case Phase::Level:
        scene.music = sim::music_of(level);
        scene.music_loops = sim::music_loops(level);
        break;
    case Phase::Tally:
        game::describe(state.tally, level, scene);
        scene.visited.clear();
        for (const LevelResult& result : state.results) scene.visited.push_back(result.map);
        break;
    case Phase::Finale: game::describe(state.finale, level, state.next_map, scene); break;
    case Phase::Count: break;
    }
}

scene::Command Game::complete(scene::Command command, int player) const {
    const sim::Level& level = state_->level;
    return state_->phase == Phase::Level ? sim::complete_command(level, level.players().at(player), command) : command;
}

std::span<const scene::Event> Game::events() const {
    return state_->level.report.events;
}
int Game::tic() const {
    return state_->tic;
}
scene::Phase Game::phase() const {
    return state_->phase;
}
const Setup& Game::setup() const {
    return state_->setup;
}
const std::shared_ptr<const Content>& Game::content() const {
    return state_->content;
}
const std::shared_ptr<const map::Map>& Game::map() const {
    return state_->level.context.map;
}
std::span<const LevelResult> Game::results() const {
    return state_->results;
}
const State& Game::state() const {
    return *state_;
}

}  // namespace gehenna::game
