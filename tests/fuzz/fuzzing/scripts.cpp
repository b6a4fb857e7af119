#include <stdexcept>

#include "fuzzing/arena.hpp"
#include "fuzzing/targets.hpp"
#include "save/save.hpp"
#include "support/acs_assembler.hpp"

namespace gehenna::fuzzing {
namespace {

using test::Acs;

/// Whatever scripts do, the game must still be one that a save can hold.
void run_acs(ByteView input) {
    static const test::WadSketch arena_without_end = [] {
        test::MapSketch sketch = arena();
        sketch.document.dialect = "zdoom";
        for (int id = 0; auto& thing : sketch.document.things) thing.id = ++id % 4;
        for (int id = 0; auto& line : sketch.document.lines) line.id = ++id % 4;
        test::WadSketch wad = test::WadSketch().udmf(sketch);
        wad.lumps.pop_back();
        return wad;
    }();
    test::WadSketch wad = arena_without_end;
    const Bytes lump(input.begin(), input.end());
    // It may import itself.
    wad.lump("BEHAVIOR", lump).lump("ENDMAP").lump("A_START").lump("SELF", lump).lump("A_END");

    Diagnostics diagnostics;
    game::Game game(load_map_over_arena(wad.bytes(), diagnostics), arena_setup(input.size()), diagnostics);
    play(game, 4);
    draw(game);
    try {
        game = save::read_save(save::write_save(game, {}), {}, game.content(), diagnostics).game;
    } catch (const Refusal& refusal) {
        throw std::logic_error(refusal.what());
    }
    play(game, 2);
}

std::vector<Bytes> acs_seeds() {
    std::vector<Bytes> seeds;
    for (const Acs::Format format : {Acs::Format::Old, Acs::Format::Wide, Acs::Format::Compact}) {
        Acs acs(format);
        acs.script(1, Acs::open, "1 'CEIL3_5' ChangeFloor 2 0 5 special(80,3) 1 16 special(11,2) 1 TagWait restart");
        acs.script(2, Acs::closed, "loop: { get(s0) 3 * .d 'a' .s } print op(46,0) 1 Delay get(s0) 9 < if(loop)", 1);
        seeds.push_back(acs.bytes());
    }
    Acs acs;
    acs.chunk("LOAD", {}, {"self"}).chunk("MINI", {0, 1, 2}).array(2, 8, {65, 66}).exports({"a", "b", "c"});
    acs.function("twice", 1, "get(s0) dup + result").script("named", Acs::kill, "{ 0 2 op(273) } strparam set(g0)");
    acs.script(1, Acs::enter,
               "'Demon' 300.0 200.0 0 2 0 Spawn call(0) drop 2 0 1 SetActorProperty 2 9 'None' ThingDamage2 drop"
               " 'Shotgun' 1 GiveInventory 'Pistol' 1 TakeInventory 1 64.0 64.0 0 1 SetActorPosition drop"
               " { 'abc' 1 StrLeft(2) .s hudargs 0 1 0 0.5 0.5 1.0 hud 1 'Rocket' 0 80 0 0 3 SpawnProjectile"
               " 3 'See' 0 SetActorState 1 'SOLID' 0 SetActorFlag(3) 1 2 SetLineBlocking 2 Delay ClearInventory");
    seeds.push_back(acs.bytes());
    return seeds;
}

}  // namespace

std::vector<Target> script_targets() {
    return {{"acs", run_acs, acs_seeds}};
}

}  // namespace gehenna::fuzzing
