#include <algorithm>

#include "demo/setup.hpp"
#include "game/choose_compatibility.hpp"
#include "game/state.hpp"
#include "loading/find_map.hpp"
#include "parts.hpp"
#include "save/save.hpp"

namespace gehenna::v1 {
namespace {

game::Setup engine_setup(const game::Content& content, const Setup& wanted, Diagnostics& diagnostics) {
    game::RuleRequest request{.fast = wanted.fast,
                              .respawn = wanted.respawn,
                              .no_monsters = wanted.no_monsters,
                              .pistol_start = wanted.pistol_start};
    if (wanted.complevel) {
        request.level = rules::level_numbered(*wanted.complevel);
        if (!request.level) throw Error(fmt::format("complevel must be 0-17, 21 or 24, not {}", *wanted.complevel));
    }
    game::Setup setup = game::new_game_setup(content, request, diagnostics).setup;
    if (!wanted.map.empty()) setup.map = loading::find_map(content, wanted.map);
    setup.skill =
        static_cast<Skill>(within(wanted.skill, 1, static_cast<int>(content.defs.skills.size()), "skill") - 1);
    std::fill_n(setup.players.begin(), within(wanted.players, 1, max_players, "players"), true);
    setup.deathmatch = static_cast<Deathmatch>(within(wanted.deathmatch, 0, 2, "deathmatch"));
    setup.options.seed = wanted.seed;
    return setup;
}

Position position_of(const sim::Actor& actor) {
    return {actor.position.x.to_double(), actor.position.y.to_double(), actor.z.to_double(), actor.angle.to_degrees()};
}

Score public_score(const scene::Score& score) {
    return {score.kills, score.items, score.secrets};
}

/// The installed structs have room for Doom's own weapons and ammunition only.
template <std::size_t Count, class T, std::size_t Size>
std::array<T, Count> first_of(const std::array<T, Size>& all) {
    std::array<T, Count> first{};
    std::copy_n(all.begin(), Count, first.begin());
    return first;
}

}  // namespace

Game::Game(const Content& content, const Setup& setup) {
    const auto& loaded = Access::parts(content).content;
    Diagnostics diagnostics;
    auto started = guarded([&] { return game::Game(loaded, engine_setup(*loaded, setup, diagnostics), diagnostics); });
    parts_ = std::make_unique<Parts>(Parts{std::move(started), std::move(diagnostics)});
}

Game::Game(const Demo& demo) {
    const auto& recorded = Access::parts(demo);
    Diagnostics diagnostics;
    auto started = guarded([&] { return game::Game(recorded.content, recorded.setup, diagnostics); });
    parts_ = std::make_unique<Parts>(Parts{std::move(started), std::move(diagnostics)});
}

Game Game::recording(const Content& content, const Setup& setup) {
    const auto& loaded = Access::parts(content);
    Diagnostics diagnostics;
    return guarded([&] {
        constexpr bool long_turns = false;
        demo::Demo empty = demo::begin_recording(engine_setup(*loaded.content, setup, diagnostics), *loaded.content,
                                                 long_turns, loaded.footer, diagnostics);
        game::Game started(loaded.content, empty.header, diagnostics);
        return Game(std::make_unique<Parts>(Parts{.game = std::move(started),
                                                  .diagnostics = std::move(diagnostics),
                                                  .recording = library::Recording(std::move(empty))}));
    });
}

Game Game::load(const Content& content, std::span<const std::uint8_t> save) {
    Diagnostics diagnostics;
    auto loaded = guarded([&] { return save::read_save(save, {"save"}, Access::parts(content).content, diagnostics); });
    return Game(std::make_unique<Parts>(Parts{std::move(loaded.game), std::move(diagnostics)}));
}

Game::Game(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Game::Game(const Game& other) : parts_(std::make_unique<Parts>(*other.parts_)) {}
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

Game& Game::operator=(const Game& other) {
    if (!parts_) {
        parts_ = std::make_unique<Parts>(*other.parts_);
    } else if (this != &other) {
        *parts_ = *other.parts_;
    }
    return *this;
}

void Game::Parts::step(const scene::Commands& commands) {
    try {
        if (!failure) game.step(recording ? recording->add(commands) : commands, diagnostics);
    } catch (const Refusal& refusal) {
        failure.emplace(refusal.what());
    }
    if (failure) throw Error(*failure);
}

void Game::step(const Command& command) {
    step({&command, 1});
}

void Game::step(std::span<const Command> commands) {
    const std::vector<int> slots = parts_->game.setup().present_players();
    if (commands.size() > slots.size()) throw Error("there are more commands than players");
    scene::Commands all;
    for (std::size_t i = 0; i < slots.size(); ++i) {
        all[slots[i]] = parts_->game.complete(engine_command(i < commands.size() ? commands[i] : Command{}), slots[i]);
    }
    parts_->step(all);
}

bool Game::step(const Demo& demo) {
    if (tic() >= demo.tics()) return false;
    parts_->step(Access::parts(demo).demo.tics[tic()]);
    return true;
}

int Game::tic() const {
    return parts_->game.tic();
}

Phase Game::phase() const {
    return static_cast<Phase>(parts_->game.phase());
}

std::string Game::map() const {
    return parts_->game.map()->name.text();
}

int Game::level_tic() const {
    return parts_->game.state().level.tic;
}

Score Game::totals() const {
    return public_score(parts_->game.state().level.totals);
}

std::vector<Player> Game::players() const {
    const sim::Level& level = parts_->game.state().level;
    std::vector<Player> players;
    for (const int slot : parts_->game.setup().present_players()) {
        const sim::Player& player = level.players()[slot];
        const sim::Actor& body = level.actors[player.body];
        players.push_back({body.number, position_of(body), player.health, player.armor,
                           static_cast<Weapon>(player.weapon), first_of<doom_weapon_count>(player.weapons.items),
                           first_of<doom_ammo_count>(player.ammo.items), player.keys.items,
                           public_score(player.score)});
    }
    return players;
}

std::vector<Actor> Game::actors() const {
    const sim::Level& level = parts_->game.state().level;
    std::vector<Actor> actors;
    sim::for_each_actor(level, [&](const sim::Actor& actor) {
        const sim::Actor* target = level.find(actor.target);
        actors.push_back({actor.number, level.defs().things.number_of(actor.type), level.thing(actor).name,
                          position_of(actor), actor.health, actor.is(sim::Flag::CountsAsKill),
                          target && !target->removed() ? target->number : 0});
    });
    return actors;
}

std::vector<Velocity> Game::velocities() const {
    std::vector<Velocity> velocities;
    sim::for_each_actor(parts_->game.state().level, [&](const sim::Actor& actor) {
        velocities.push_back({actor.velocity.x.to_double(), actor.velocity.y.to_double(), actor.climb.to_double()});
    });
    return velocities;
}

std::vector<LevelResult> Game::results() const {
    std::vector<LevelResult> results;
    for (const game::LevelResult& result : parts_->game.results()) {
        results.push_back({result.map.text(), result.tics, result.secret_exit, public_score(result.joint_score()),
                           public_score(result.totals)});
    }
    return results;
}

std::vector<std::string> Game::take_warnings() {
    return take_lines(parts_->diagnostics);
}

std::vector<std::uint8_t> Game::save() const {
    if (parts_->failure) throw Error(*parts_->failure);
    return guarded([&] { return save::write_save(parts_->game, {}); });
}

std::vector<std::uint8_t> Game::demo() const {
    if (!parts_->recording) throw Error("only a game that was begun by Game::recording has a demo");
    return guarded([&] { return parts_->recording->file(); });
}

}  // namespace gehenna::v1
