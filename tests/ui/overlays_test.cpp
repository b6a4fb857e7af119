#include "posed_game.hpp"
#include "ui/cheats.hpp"
#include "ui/overlays/aim.hpp"
#include "ui/overlays/console.hpp"
#include "ui/overlays/frame_times.hpp"
#include "ui/overlays/inspector.hpp"
#include "ui/overlays/limits_meter.hpp"
#include "ui/overlays/seek_bar.hpp"

namespace gehenna::test {
namespace {

namespace cheat = scene::cheat;

ui::Requests typing(const PosedGame& posed, std::string_view text) {
    return ui::Cheats().type(text, posed.defs, posed.view);
}

ui::CommandResult command(const PosedGame& posed, std::string_view line) {
    const std::vector<Name> maps{"MAP01", "MAP07"};
    return ui::run_command(line, {posed.defs, maps, &posed.view});
}

std::string inspected(const PosedGame& posed) {
    std::string text;
    for (const ui::InkedLine& line : ui::inspect(posed.view, posed.defs).lines) text += line.text + '\n';
    return text;
}

TEST_CASE("cheats are matched in any case, after any other typing") {
    PosedGame posed;
    CHECK(last_cheat<cheat::Arsenal>(typing(posed, "wwidiIDKFA")).with_keys);
    CHECK(last_cheat<cheat::TogglePower>(typing(posed, "idbeholdr")).power == Power::RadiationSuit);
    CHECK(last<ui::request::Warp>(typing(posed, "idclev07")).map == Name("MAP07"));
    CHECK(last<ui::request::ChangeMusic>(typing(posed, "idmus01")).lump == Name("D_RUNNIN"));
    CHECK(typing(posed, "idclevxy iddq d").empty());

    posed.defs.edition = defs::Edition::Ultimate;
    CHECK(last<ui::request::Warp>(typing(posed, "idclev27")).map == Name("E2M7"));
}

TEST_CASE("nightmare allows only the cheats that do not help") {
    PosedGame posed;
    posed.scene.skill = Skill::Nightmare;
    CHECK(typing(posed, "iddqdidkfa").empty());
    CHECK(asks_for<ui::request::RevealMap>(typing(posed, "iddt")));
}

TEST_CASE("a patch can respell a cheat") {
    const PosedGame posed(Iwad::Freedoom2, WadSketch().text("DEHACKED", "Cheat 0\nGod mode = zeus\n"));
    CHECK(typing(posed, "iddqd").empty());
    CHECK(asks_for<scene::Cheat>(typing(posed, "zeus")));
}

TEST_CASE("a cheat's digits are not also keys") {
    const PosedGame posed;
    ui::Cheats cheats;
    cheats.type("idclev0", posed.defs, posed.view);
    CHECK(cheats.expects_argument(posed.defs));
    cheats.type("1", posed.defs, posed.view);
    CHECK(!cheats.expects_argument(posed.defs));
}

TEST_CASE("commands become requests") {
    const PosedGame posed;
    CHECK(last<ui::request::Warp>(command(posed, "MAP map07").requests).map == Name("MAP07"));
    CHECK(last<ui::request::Warp>(command(posed, "map 7").requests).map == Name("MAP07"));
    CHECK(last<ui::request::ChangeSkill>(command(posed, "skill 4").requests).skill == Skill::Hard);
    CHECK(last_cheat<cheat::Give>(command(posed, "give shotgun").requests).type == ThingType::Shotgun);
    for (const char* line : {"summon imp", "summon 3001", "summon DoomImp"}) {
        CHECK(last_cheat<cheat::Summon>(command(posed, line).requests).type == ThingType::Imp);
    }
    const auto move = last_cheat<cheat::MoveTo>(command(posed, "go -32, 64, -90").requests);
    CHECK(move.position == Vec2{-32_units, 64_units});
    CHECK(move.angle == 270_degrees);
    const LineId line = posed.rooms.switch_line;
    CHECK(last_cheat<cheat::ActivateLine>(command(posed, "activate " + std::to_string(index_of(line))).requests).line ==
          line);
}

TEST_CASE("a bad command asks for nothing, and says why") {
    const PosedGame posed;
    for (const char* line : {"dance", "map 2", "go", "go 1", "go 1 2 x", "go 99999 0", "go line -1", "go thing 1",
                             "go sector 3", "give imp", "summon 0", "activate 999", "skill 6", "god please"}) {
        CAPTURE(line);
        const ui::CommandResult result = command(posed, line);
        CHECK(result.failed);
        CHECK(result.requests.empty());
        CHECK(!result.reply.empty());
    }
    CHECK(ui::run_command("god", {posed.defs, {}, nullptr}).failed);
}

TEST_CASE("going to a sector lands in it, whatever its shape") {
    PosedGame posed;
    const map::Map level = posed.loaded.map("MAP02");
    int missed = 0;
    for (const SectorId sector : level.sectors.ids()) {
        const std::optional<ui::Viewpoint> stance = ui::viewpoint_within(level, sector);
        if (!stance || level.sector_at(stance->position) != sector) ++missed;
    }
    CHECK(missed == 0);
}

TEST_CASE("going to a line puts it under the crosshair") {
    PosedGame posed;
    for (const LineId line : {posed.rooms.door_line, posed.rooms.switch_line}) {
        const ui::Viewpoint stance = ui::viewpoint_before(posed.map, line);
        posed.stand(stance.position, stance.angle);
        CHECK(ui::find_aim(posed.view, posed.defs).line == line);
    }
}

TEST_CASE("the console completes words and recalls commands") {
    using enum ui::Button;
    const PosedGame posed;
    ui::Console console(posed.art, {"MAP01", "MAP07"});
    const auto send = [&](std::initializer_list<ui::Input> inputs) {
        for (const ui::Input& input : inputs) console.handle(input, &posed.view);
        return console.typed();
    };
    CHECK(send({ui::Typed{"su"}, Complete, ui::Typed{"cyb"}, Complete}) == "summon cyberdemon ");
    CHECK(send({Confirm, ui::Typed{"map "}, Complete}) == "map map0");
    CHECK(send({Up}) == "summon cyberdemon");
    CHECK(send({Up, Down}) == "map map0");
}

TEST_CASE("the console lists scripts, and runs one with up to four numbers") {
    const PosedGame posed;
    CHECK(asks_for<ui::request::ListScripts>(command(posed, "scripts").requests));
    const auto run = last_cheat<cheat::RunScript>(command(posed, "puke lift 3 -4").requests);
    CHECK(run.script == "lift");
    CHECK(run.arguments == std::array{3, -4, 0, 0});
    for (const char* wrong : {"puke", "puke 1 x", "puke 1 1 2 3 4 5"}) CHECK(command(posed, wrong).failed);
}

TEST_CASE("the inspector") {
    PosedGame posed;
    SUBCASE("names a door, its lock and the sector it moves") {
        const ui::Aim aim = ui::find_aim(posed.view, posed.defs);
        CHECK(aim.line == posed.rooms.door_line);
        CHECK(aim.part == map::SidePart::Upper);
        CHECK(aim.distance == doctest::Approx(192));
        CHECK(mentions(inspected(posed), "blue"));
        CHECK(ui::inspect(posed.view, posed.defs).sectors == std::vector{posed.rooms.door});
    }
    SUBCASE("follows a switch's tag") {
        posed.stand({64_units, 128_units}, 180_degrees);
        CHECK(mentions(inspected(posed), "tag 7 reaches sector 2"));
        CHECK(ui::inspect(posed.view, posed.defs).sectors == std::vector{posed.rooms.east});
    }
    SUBCASE("names an action special with its arguments, says what it does, and follows its tag") {
        const defs::SpecialCall call{defs::find_action_special("Door_Raise").value(), {7, 16, 150}};
        const LineId line = posed.rooms.door_line;
        posed.map.dialect = defs::Dialect::Hexen;
        posed.map.properties.lines.edit(line).call = call;
        posed.map.line_specials.edit(line) = defs::resolve_line_special(defs::Dialect::Hexen, call);
        posed.map.properties.more_sector_tags = {{7, posed.rooms.west}};
        CHECK(mentions(inspected(posed), "special 12, Door_Raise(7, 16, 150)"));
        CHECK(mentions(inspected(posed), "door: opens, waits 4.29 s"));
        CHECK(mentions(inspected(posed), "tag 7 reaches sectors 2, 0"));
    }
    SUBCASE("tells a sector's special and what triggers it") {
        posed.stand({400_units, 128_units}, {});
        CHECK(mentions(inspected(posed), "special 9: secret"));
        CHECK(mentions(inspected(posed), "tag 7, from line " + std::to_string(index_of(posed.rooms.switch_line))));
    }
    SUBCASE("points at a floor or a ceiling, and past a thing that it is not on") {
        posed.scene.world.actors = {{.number = 2, .position = {80_units, 128_units}, .type = ThingType::Imp}};
        Angle& pitch = posed.scene.players[0].camera.pitch;
        pitch = 45_degrees;
        CHECK(mentions(inspected(posed), "Floor FLOOR4_8, 41 away"));
        CHECK(mentions(inspected(posed), "Sector 0, under the crosshair"));
        CHECK(mentions(inspected(posed), "imp,"));
        CHECK(ui::inspect(posed.view, posed.defs).sectors == std::vector{posed.rooms.west});
        pitch = -60_degrees;
        CHECK(mentions(inspected(posed), "Ceiling "));
        CHECK(!mentions(inspected(posed), "imp,"));
    }
    SUBCASE("sees a thing through a door only once it is open") {
        posed.scene.world.actors = {{.number = 2, .position = {400_units, 140_units}, .type = ThingType::Imp}};
        posed.scene.world.actors[0].map_thing = 5;
        CHECK(!mentions(inspected(posed), "imp,"));
        posed.scene.world.sectors[posed.rooms.door].ceiling.height = 120_units;
        CHECK(mentions(inspected(posed), "Thing 5: imp, type 3001"));
    }
}

TEST_CASE("frame times are those of the latest frames") {
    ui::FrameTimes times;
    for (int frame = 0; frame < 77; ++frame) times.add(1000);
    for (int frame = 1; frame <= ui::FrameTimes::frames_kept; ++frame) times.add(frame);
    CHECK(times.mean() == doctest::Approx(250.5));
    CHECK(times.ninety_ninth() == doctest::Approx(495));
}

TEST_CASE("the limits meter warns once as a table overflows") {
    ui::LimitsMeter meter;
    const auto with = [&](int used) {
        return meter.update(std::vector{ui::LimitsMeter::Reading{"visplanes", used, 128}});
    };
    CHECK(with(128).empty());
    CHECK(mentions(with(129), "129 visplanes"));
    CHECK(with(140).empty());
}

TEST_CASE("the seek bar takes a click only on itself, and a drag anywhere") {
    using Action = ui::Pointer::Action;
    const gfx::Canvas canvas(320, 200);
    CHECK(ui::tic_on_seek_bar(canvas, 1000, {Action::Press, 160, 162}) == 500);
    CHECK(!ui::tic_on_seek_bar(canvas, 1000, {Action::Press, 160, 80}));
    CHECK(ui::tic_on_seek_bar(canvas, 1000, {Action::Drag, 999, 80}) == 1000);
}

}  // namespace
}  // namespace gehenna::test
