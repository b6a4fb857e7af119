// Starting, waiting and stopping; faults and limits; saves.

#include "save/save.hpp"
#include "scripted.hpp"
#include "sim/scripts/console.hpp"

namespace gehenna::test {
namespace {

constexpr std::string_view log_tic = "{ Timer .d } log ";

/// What is said of a script 7 that goes wrong, beside one that must go on.
std::string fault_of(std::string_view code, Acs acs = Acs()) {
    Play play(scripted(acs.script(7, Acs::open, code).script(8, Acs::open, "1 Delay { 'fine' .s } log")));
    play.run(1);
    CHECK(said(play).find("fine") != std::string::npos);
    return report(play.diagnostics);
}

void check_says(const std::string& text, std::string_view part) {
    INFO(text);
    CHECK(text.find(part) != std::string::npos);
}

game::Game reloaded(const game::Game& game) {
    Diagnostics diagnostics;
    return save::read_save(save::write_save(game, {}), {}, game.content(), diagnostics).game;
}

}  // namespace

TEST_CASE("ACS: Delay waits that many tics") {
    for (const Acs::Format format : all_formats) {
        const std::string code =
            std::string(log_tic) + "0 Delay 3 Delay " + std::string(log_tic) + "op(56) word(2) " + std::string(log_tic);
        CHECK(said(Play(scripted(Acs(format).script(1, Acs::open, code))).run(10)) == "0 3 5");
    }
}

TEST_CASE("ACS: a line starts a script with its arguments, its activator and its side") {
    Plan plan = hall();
    const LineId line = plan.tripwire({32, 64}, {32, -64}, 80);
    plan[line].args = {5, 0, 1, 2, 3};
    plan[line].extras = {{"playercross", "true"}, {"repeatspecial", "true"}};
    const std::string_view code = "{ get(s0) .d get(s1) .d get(s2) .d PlayerNumber .d LineSide .d } log";
    Play play(scripted(Acs().script(5, Acs::closed, code, 3), plan));
    CHECK(said(play.run(20, walk).run(60, {.forward = -25})) == "12300 12301");

    plan[line].extras.push_back({"arg0str", "\"Trap\""});
    Play named(scripted(Acs().script("trap", Acs::closed, "ClearLineSpecial " + std::string(code), 2), plan));
    CHECK(said(named.run(20, walk).run(60, {.forward = -25})) == "12000");
}

TEST_CASE("ACS: Execute runs one copy, which can be suspended, resumed and ended; ExecuteAlways runs many") {
    const auto output = [](std::string_view code) {
        const Acs acs = Acs()
                            .script(2, Acs::closed, "loop: { get(s0) .d Timer .d } log 4 Delay goto(loop)", 1)
                            .script(1, Acs::open, code);
        return said(Play(scripted(acs)).run(9));
    };
    CHECK(output("2 0 7 special(80,3) 2 0 8 special(80,3)") == "71 75 79");
    CHECK(output("2 0 7 special(226,3) 2 0 8 special(226,3) 2 Delay 2 special(82,1)") == "81 71 85 75 89 79");
    CHECK(output("2 0 7 special(80,3) 2 Delay 2 special(82,1)") == "71");
    CHECK(output("2 0 7 special(80,3) 2 Delay 2 special(81,1) 5 Delay 2 special(80,1)") == "71 78");
    CHECK(said(Play(scripted(Acs()
                                 .script(2, Acs::open, "suspend " + std::string(log_tic))
                                 .script(3, Acs::open, "4 Delay 2 special(80,1)")))
                   .run(9)) == "4");
}

TEST_CASE("ACS: ExecuteWithResult runs at once, and may be called like a function") {
    const Acs acs = Acs().script(2, Acs::closed, "get(s0) get(s3) * SetResultValue", 4).script(3, Acs::closed, "");
    CHECK(value_of("2 6 0 0 7 op(263,84)", hall(), acs) == 42);
    CHECK(value_of("3 0 0 0 0 op(263,84)", hall(), acs) == 1);
    CHECK(value_of("loop: 3 special(84,1) op(46,0) get(s0) 15000 < if(loop) 5", hall(), acs) == 5);
}

TEST_CASE("ACS: a locked script needs its key") {
    const Acs acs = Acs().script(2, Acs::closed, "");
    CHECK(value_of("2 0 0 0 1 op(263,83)", hall(), acs) == 0);
    CHECK(value_of("'RedCard' 1 GiveInventory 2 0 0 0 1 op(263,83)", hall(), acs) == 1);
}

TEST_CASE("ACS: a script can wait for another, or for sectors to stop") {
    Acs acs = Acs().script("slow", Acs::closed, "5 Delay");
    acs.script(1, Acs::open, "'slow' NamedScriptWait " + std::string(log_tic))
        .script(2, Acs::open, "3 Delay 'slow' 0 NamedExecute(2) drop");
    CHECK(said(Play(scripted(acs)).run(20)) == "9");

    Play door =
        entering("op(169) byte(11,4,16) 4 TagWait { 4 0 0 GetSectorCeilingZ .f } log", two_rooms_with_door(0, 4));
    CHECK(said(door.run(3_seconds)) == "124");
}

TEST_CASE("ACS: a script can wait for a polyobject to stop") {
    constexpr int start_line = 1, anchor = 9300, start_spot = 9301, number = 3;
    Plan plan = hall();
    plan.room({1000, 0}, {1032, 32});
    plan[plan.trigger({1000, 16}, start_line)].args = {number};
    plan.with(anchor, {1016, 16}, number).with(start_spot, {200, 0}, number);
    Play play = entering("3 16 0 40 special(4,4) 3 PolyWait { 3 GetPolyobjX(1) Round(1) .f } log", plan);
    CHECK(said(play.run(10)).empty());
    CHECK(said(play.run(20)) == "240");
}

TEST_CASE("ACS: the first ACSE lumps, which were not disguised, and encrypted strings are read") {
    ByteWriter lump;
    const auto words = [&](std::initializer_list<int> values) {
        for (const int value : values) lump.u32(value);
    };
    constexpr int begin_print = 85, push = 3, print_string = 87, end_print = 86, terminate = 1, string_offset = 16;
    lump.text("ACSE");
    words({32, begin_print, push, 0, print_string, end_print, terminate});
    lump.text("SPTR");
    words({12, 9 | Acs::open << 16, 8, 0});
    lump.text("STRE");
    words({20, 0, 1, 0, string_offset});
    for (int i = 0; i < 4; ++i) lump.u8("abc"[i] ^ (string_offset * 157135 + i / 2));
    Plan plan = hall();
    add_scripted_map(plan.more_lumps, plan, lump.bytes);
    CHECK(said(Play(plan)) == "abc");
}

TEST_CASE("ACS: each type of script starts at its time, with its activator") {
    Acs acs;
    for (const auto& [type, name] : {std::pair{Acs::open, "open"},
                                     {Acs::enter, "enter"},
                                     {Acs::death, "death"},
                                     {Acs::respawn, "respawn"},
                                     {Acs::kill, "kill"},
                                     {Acs::lightning, "lightning"},
                                     {Acs::unloading, "unloading"}}) {
        acs.script(100 + type, type, "{ '" + std::string(name) + "' .s PlayerNumber .d } printbold");
    }
    acs.script("die", Acs::closed, "0 0 0 SetActorProperty").script("flash", Acs::closed, "0 special(109,1)");
    Plan plan = hall().with(thing::imp, {400, 0}, east);
    plan.setup.solo_net = true;
    const LineId exit = plan.trigger({512, 0}, 243);
    Play play(scripted(acs, plan));
    play.cheat(scene::cheat::KillMonsters{})
        .run(1)
        .cheat(scene::cheat::RunScript{"flash"})
        .run(1)
        .cheat(scene::cheat::RunScript{"die"});
    play.run(2_seconds).use().run(2).cheat(scene::cheat::ActivateLine{exit}).run(2);
    CHECK(said(play) == "open-1 enter0 kill-1 lightning-1 death0 respawn0 unloading-1");
}

TEST_CASE("ACS: world and global values and requests reach a later map, and map variables do not") {
    Plan plan = scripted(Acs().script(1, Acs::enter,
                                      "4 set(w1) { 'made' .s } strparam set(g1) 9 set(m0) 5 2 6 special(80,3)"
                                      " 'MAP02' 0 0 -1 ChangeLevel"));
    Plan second = hall();
    second.document.name = "MAP02";
    const std::string_view code = "{ get(w1) .d get(g1) .s get(m0) .d get(s0) .d PlayerNumber .d } log";
    add_scripted_map(plan.more_lumps, second, Acs().script(5, Acs::closed, code, 1).bytes());
    Play play(plan);
    play.game = reloaded(play.run(5).game);
    for (int presses = 0; presses < 4; ++presses) play.use().run(20);
    CHECK(said(play) == "4made060");
}

TEST_CASE("ACS: a script that goes wrong is stopped, with its number and the reason") {
    check_says(fault_of("1 0 /"), "script 7 divides by zero; it is stopped");
    check_says(fault_of("0 op(44,0)"), "script 7 divides by zero");
    check_says(fault_of("loop: goto(loop)"), "script 7 has run away");
    check_says(fault_of("loop: 1 goto(loop)"), "script 7 overflows its stack");
    check_says(fault_of("drop"), "script 7 takes from an empty stack");
    check_says(fault_of("return"), "script 7 returns from no function");
    check_says(fault_of("goto(99999)"), "script 7 runs past the end of its lump; it is stopped");
    check_says(fault_of("op(999)"), "script 7 has the unknown opcode 999; it is stopped");
    check_says(fault_of("get(s20)"), "script 7 uses variable 20, which does not exist; it is stopped");
    check_says(fault_of("call(3)"), "script 7 calls function 3, which does not exist; it is stopped");
    check_says(fault_of("call(0)", Acs().function("deep", 0, "call(0)")),
               "script 7 has too many calls within each other, in function deep");
    check_says(fault_of("7 special(84,1)"), "script 7 waits for the results of too many scripts");
    check_says(fault_of("{ loop: 'abcdefgh' .s goto(loop)"), "script 7 makes too long a string");
    check_says(fault_of("loop: 9 special(226,1) op(46,0) get(s0) 10001 < if(loop)", Acs().script(9, Acs::closed, "")),
               "script 9 cannot start, since 10000 scripts are under way");
}

TEST_CASE("ACS: damaged code is reported as the level loads, though it never runs") {
    check_says(report(Play(scripted(Acs().script(3, Acs::closed, "1 if(end) op(999) end:"))).diagnostics),
               "BEHAVIOR: byte 18: script 3 has the unknown opcode 999");
}

TEST_CASE("ACS: a lump that is cut short anywhere is a warning, and the map plays") {
    for (const Acs::Format format : all_formats) {
        const Bytes whole = Acs(format).script(1, Acs::open, "{ 'text' .s } log").bytes();
        // The later formats end with an empty directory, which nothing needs.
        const std::size_t needed = whole.size() - (format == Acs::Format::Old ? 0 : 8);
        for (std::size_t size = 1; size < needed; size += 5) {
            Plan plan = hall();
            add_scripted_map(plan.more_lumps, plan, {whole.begin(), whole.begin() + size});
            check_says(report(Play(plan).diagnostics), "its scripts will not run");
        }
    }
}

TEST_CASE("ACS: an unknown function or special is one warning, and gives 0") {
    Play play =
        entering("loop: 1 2 3 SetCVar(2) + 'a' PlayMovie + set(s0) 0 0 0 0 0 op(381) word(9999) 1 Delay goto(loop)");
    CHECK(play.run(5).diagnostics.problems().size() == 3);
    check_says(report(play.diagnostics), "SetCVar is not supported");
    check_says(report(play.diagnostics), "special 9999 is not supported");
    CHECK(play.level().scripts.machine.threads.at(0).execution.locals[0] == 1);
}

TEST_CASE("ACS: a game that is saved and loaded at every tic prints the same") {
    Acs acs = Acs().array(0, 4).function("pause", 1, "get(s0) Delay get(s0) result");
    acs.script(2, Acs::closed, "get(s0) call(0) { 'x' .s .d } strparam set(w0) get(s0) 3 % op(214,0)", 1);
    acs.script(
        1, Acs::enter,
        "loop: 2 0 1 5 Random special(80,3) 2 ScriptWait { get(w0) .s 1 get(m0[]) .d PlayerNumber .d } log goto(loop)");
    Play steady(scripted(acs)), interrupted(scripted(acs));
    for (int tic = 0; tic < 100; ++tic) interrupted.game = reloaded(interrupted.run(1).game);
    CHECK(said(interrupted) == said(steady.run(100)));
    CHECK(steady.printed().size() > 10);
}

TEST_CASE("ACS: a save with an impossible machine is refused") {
    const Play play = entering("{ 'a' .s } strparam 9 Delay");
    const auto after = [&](void (*edit)(sim::Level & level)) {
        game::State state = play.game.state();
        edit(state.level);
        reloaded(game::Game(std::move(state)));
    };
    using doctest::Contains, sim::Level;
    CHECK_THROWS_WITH(after([](Level& level) { level.scripts.machine.threads[0].script = 1; }),
                      Contains("threads.script"));
    CHECK_THROWS_WITH(after([](Level& level) { level.scripts.machine.threads[0].execution.locals.clear(); }),
                      Contains("frames"));
    CHECK_THROWS_WITH(after([](Level& level) { level.scripts.machine.map_variables.clear(); }),
                      Contains("map_variables"));
    CHECK_THROWS_WITH(after([](Level& level) { level.scripts.machine.sole_threads[0] = 4; }), Contains("sole_threads"));
    CHECK_THROWS_WITH(after([](Level& level) { level.carried.scripts.strings.vacant = {0}; }), Contains("strings"));
    CHECK_THROWS_WITH(after([](Level& level) { ++level.scripts.machine.checksum; }),
                      Contains("other script libraries"));
}

TEST_CASE("ACS: the console lists scripts and runs them") {
    Play play(scripted(Acs().script(1, Acs::open, "35 Delay").script("Greet", Acs::closed, "{ get(s1) .d } print", 2)));
    CHECK(sim::list_scripts(play.level()) ==
          std::vector<std::string>{"script 1 OPEN: delayed for 35 tics", "script \"Greet\" (2 arguments)"});
    CHECK(said(play.cheat(scene::cheat::RunScript{"greet", {1, 2}}).run(1)) == "2");
    CHECK(said(play.cheat(scene::cheat::RunScript{"4"})) == "2 There is no script 4");
}

}  // namespace gehenna::test
