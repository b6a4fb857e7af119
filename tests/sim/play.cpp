#include "play.hpp"

namespace gehenna::test {
namespace {

game::Game begin(const Plan& plan, Diagnostics& diagnostics) {
    WadSketch pwad;
    plan.document.format == map::Format::Udmf ? pwad.udmf(plan) : pwad.map(plan);
    for (const auto& [name, bytes] : plan.more_lumps.lumps) pwad.lump(name, bytes);
    if (!plan.patch.empty()) pwad.text("DEHACKED", "Doom version = 21\nPatch format = 6\n\n" + plan.patch);
    Loaded loaded = load(plan.iwad, pwad);
    INFO(report(loaded.diagnostics));
    REQUIRE(report(loaded.diagnostics).find("test.wad: DEHACKED") == std::string::npos);

    game::Setup setup = plan.setup;
    setup.map = plan.document.name;
    return {std::make_shared<const game::Content>(std::move(loaded.archive), std::move(loaded.defs)), setup,
            diagnostics};
}

}  // namespace

Plan& Plan::with(int type, Spot spot, int angle) {
    thing(type, spot, angle);
    return *this;
}

Plan& Plan::under(Compatibility level) {
    setup.compatibility = level;
    setup.options = rules::default_options(level);
    return *this;
}

Plan& Plan::on(Skill skill) {
    setup.skill = skill;
    return *this;
}

Plan& Plan::patched(std::string_view text) {
    patch.append(text).append("\n\n");
    return *this;
}

Plan& Plan::with_dummy(Spot spot) {
    return patched("Thing 31\nHit points = 100000\nMass = 100000000").with(thing::barrel, spot);
}

Plan hall(const Room& room, int east_wall) {
    Plan plan;
    plan.room({-256, -256}, {east_wall, 256}, room);
    plan.player({0, 0});
    return plan;
}

Plan two_rooms(const Room& far, const Room& near) {
    Plan plan = hall(near, 64);
    plan.room({64, -256}, {512, 256}, far);
    return plan;
}

Plan two_rooms_with_door(int special, int tag) {
    Plan plan = hall({}, 48);
    plan.door({48, -256}, {64, 256}, special, {.tag = tag});
    plan.room({64, -256}, {512, 256});
    return plan;
}

Plan crossfire(int attacker, int victim) {
    Plan plan = hall({}, 64).with_tough_player();
    plan.room({64, -40}, {144, 40});
    plan.room({144, -40}, {400, 40});
    for (const int x : {64, 144}) plan[plan.line_at({x, 0})].flags.add(map::LineFlag::BlocksMonsters);
    return plan.with(victim, {104, 0}).with(attacker, {300, 0});
}

Play::Play(const Plan& plan) : game(begin(plan, diagnostics)) {
    run(1);
}

Play& Play::run(int tics, Command command) {
    return run_all(tics, {command});
}

Play& Play::run_all(int tics, const scene::Commands& commands) {
    for (int tic = 0; tic < tics; ++tic) {
        game.step(commands, diagnostics);
        take_notes();
    }
    return *this;
}

int Play::until(const std::function<bool()>& done, Command command) {
    for (int tics = 0; tics <= 60_seconds; ++tics) {
        if (done()) return tics;
        run(1, command);
    }
    return never;
}

int Play::until_heard(SoundId sound, Command command) {
    return until([&, before = heard(sound)] { return heard(sound) > before; }, command);
}

int Play::until_spawned(ThingType type, Command command) {
    return until([&, before = spawned(type)] { return spawned(type) > before; }, command);
}

int Play::next_wound(const sim::Actor& victim, Command command) {
    const int before = victim.health;
    until([&] { return victim.health < before; }, command);
    return before - victim.health;
}

Play& Play::shoot() {
    const auto before = player().ammo;
    REQUIRE(until([&] { return !(player().ammo == before); }, fire) != never);
    return *this;
}

Play& Play::cheat(const scene::Cheat& cheat) {
    const std::size_t already_noted = game.events().size();
    game.apply(cheat, 0);
    for (const scene::Event& event : game.events().subspan(already_noted)) {
        if (const auto* text = std::get_if<scene::ScriptMessage>(&event)) printed_.push_back(*text);
    }
    return *this;
}

Play& Play::move_to(Spot spot) {
    return cheat(scene::cheat::MoveTo{{Fixed::from_int(spot.x), Fixed::from_int(spot.y)}});
}

Play& Play::wield(int type) {
    return give(type).cheat(scene::cheat::Arsenal{}).run(2_seconds);
}

std::vector<const sim::Actor*> Play::all(ThingType type) const {
    std::vector<const sim::Actor*> found;
    sim::for_each_actor(level(), [&](const sim::Actor& actor) {
        if (actor.type == type) found.push_back(&actor);
    });
    return found;
}

const sim::Actor& Play::the(ThingType type, int index) const {
    return *all(type).at(index);
}

bool Play::is_awake(int type) const {
    const sim::Actor& monster = the(type);
    const StateId standing = level().thing(monster).spawn;
    return monster.state != standing && monster.state != level().defs().states[standing].next;
}

void Play::take_notes() {
    for (const scene::Event& event : game.events()) {
        if (const auto* sound = std::get_if<scene::SoundStarted>(&event)) ++heard_[sound->sound];
        if (const auto* text = std::get_if<scene::ScriptMessage>(&event)) printed_.push_back(*text);
        if (const auto* message = std::get_if<scene::Message>(&event)) last_message_ = message->key;
    }
    if (level().spawned == last_spawn_) return;
    sim::for_each_actor(level(), [&](const sim::Actor& actor) {
        if (actor.number > last_spawn_) ++spawned_[actor.type];
    });
    last_spawn_ = level().spawned;
}

}  // namespace gehenna::test
