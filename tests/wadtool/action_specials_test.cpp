#include "map/load.hpp"
#include "map/lumps.hpp"
#include "mod_folder.hpp"

namespace gehenna::wadtool {
namespace {

constexpr int door_raise = 12, door_locked_raise = 13, floor_lower_to_lowest = 21, teleport = 70, thing_remove = 132,
              floor_waggle = 138, exit_normal = 243;
constexpr int teleport_destination = 14, imp_type = 3001;

/// `sound_map` in the dsda namespace.
struct ActionMap : ModFolder {
    MapSketch sketch = sound_map();

    ActionMap() {
        sketch.document.dialect = "dsda";
        for (const int x : {256, 272}) set({x, 128}, door_raise, {0, 16, 150}, {"playeruse", "repeatspecial"});
        set({528, 128}, exit_normal, {}, {"playeruse"});
    }

    map::Document::Line& set(test::Spot spot, int special, map::Document::Args args,
                             std::initializer_list<const char*> flags) {
        map::Document::Line& line = sketch[sketch.line_at(spot)];
        line.special = special;
        line.args = args;
        line.extras.clear();
        for (const char* flag : flags) line.extras.push_back({flag, "true"});
        return line;
    }
    std::string said() { return run("check", WadSketch().udmf(sketch)).output; }
    bool is_clean() { return said() == "1 map checked: 0 errors, 0 warnings\n"; }

    /// Converts a.wad to b.wad, and reads that.
    map::Document converted(const WadSketch& wad, const std::string& format) {
        run("convert", wad, {"--to", format, "-o", path("b.wad")});
        wad::Archive archive;
        archive.add("b.wad", read("b.wad"), diagnostics);
        return map::read_document(archive, map::find_lumps(archive, "MAP01"), diagnostics);
    }
    map::Document converted_back() { return converted(WadSketch().udmf(sketch), "doom"); }
    std::size_t index_at(test::Spot spot) const { return index_of(sketch.line_at(spot)); }
};

TEST_CASE_FIXTURE(ActionMap, "a map with action specials needs an exit: a line, or a thing's special") {
    CHECK(is_clean());
    set({528, 128}, 0, {}, {});
    CHECK(said() == Mentions{"there is no exit"});
    sketch.thing(imp_type, {400, 128}).special = exit_normal;
    CHECK(is_clean());
}

TEST_CASE_FIXTURE(ActionMap, "an action special needs an activation, and the sector or thing that it names") {
    set({0, 128}, floor_lower_to_lowest, {1, 8}, {});
    CHECK(said() == Mentions{"Floor_LowerToLowest has no activation"});
    set({0, 128}, floor_lower_to_lowest, {7, 8}, {"playeruse"});
    CHECK(said() == Mentions{"has tag 7, which no sector has"});
    sketch.document.sectors[2].extras.push_back({"moreids", "\"7\""});
    CHECK(is_clean());
    constexpr int polyobj_rotate_left = 2;
    set({0, 128}, polyobj_rotate_left, {3, 8, 64}, {"playeruse"});
    CHECK(said() == Mentions{"names polyobject 3, which the map lacks"});
    for (const int special : {teleport, thing_remove}) {
        set({0, 128}, special, {5}, {"playeruse"});
        CHECK(said() == Mentions{"names thing id 5, which no thing has"});
    }
    sketch.thing(teleport_destination, {400, 128}).id = 5;
    CHECK(is_clean());
}

TEST_CASE_FIXTURE(ActionMap, "a lock needs its key, whether the special or the line has it") {
    set({256, 128}, door_locked_raise, {0, 16, 150, 129}, {"playeruse"});
    CHECK(said() == Mentions{"needs a red key"});
    set({256, 128}, door_raise, {0, 16, 150}, {"playeruse"}).extras.push_back({"locknumber", "2"});
    CHECK(said() == Mentions{"needs the blue card"});
}

TEST_CASE_FIXTURE(ActionMap, "Doom's specials translate to the action specials that mappers know") {
    sketch = sound_map();
    sketch.trigger({0, 128}, 62, 1);
    sketch.document.sectors[0].special = 9;
    const map::Document made = converted(WadSketch().map(sketch), "dsda");
    CHECK(test::report(diagnostics) == "");
    CHECK(made.dialect == "dsda");
    const map::Document::Line& door = made.lines[index_at({256, 128})];
    CHECK((door.special == door_raise && door.args == map::Document::Args{0, 16, 150}));
    CHECK(door.extras == map::Extras{{"playeruse", "true"}, {"monsteruse", "true"}, {"repeatspecial", "true"}});
    CHECK(made.lines[index_at({0, 128})].args == map::Document::Args{1, 32, 105});
    CHECK(made.sectors[0].special == 1024);
}

TEST_CASE_FIXTURE(ActionMap,
                  "each plain special, and a sample of Boom's generalized ones, comes back or is warned of") {
    std::vector<int> numbers;
    for (int number = 1; number <= INT16_MAX; number += number < 1030 ? 1 : 251) {
        if (defs::resolve_line_special(defs::Dialect::Doom, {number}).is_known()) numbers.push_back(number);
    }
    sketch = MapSketch();
    sketch.room({0, 0}, {8 * static_cast<int>(numbers.size()) + 8, 64});
    const std::size_t first = sketch.document.lines.size();
    for (int i = 0; i < std::ssize(numbers); ++i) sketch.tripwire({8 * i + 4, 8}, {8 * i + 4, 16}, numbers[i], 3);
    sketch.document = converted(WadSketch().map(sketch), "dsda");
    const std::string losses = test::report(diagnostics);
    const map::Document back = converted_back();

    int whole = 0;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        if (losses.find("special " + std::to_string(numbers[i]) + " (") != std::string::npos) continue;
        const auto words = [](int number) {
            return describe(defs::resolve_line_special(defs::Dialect::Doom, {number, {3}}));
        };
        CAPTURE(numbers[i]);
        CHECK(words(back.lines[first + i].special) == words(numbers[i]));
        ++whole;
    }
    CHECK(whole > std::ssize(numbers) * 3 / 4);
}

TEST_CASE_FIXTURE(ActionMap, "action specials go back to Doom's where they can, and the rest are named") {
    set({0, 128}, floor_waggle, {1, 8, 64}, {"playeruse"});
    set({128, 0}, floor_lower_to_lowest, {1, 9}, {"playeruse"});
    set({128, 256}, teleport, {5}, {"playercross", "repeatspecial"});
    sketch.thing(teleport_destination, {128, 128}).id = 5;
    const map::Document made = converted_back();
    CHECK(made.lines[index_at({256, 128})].special == 1);
    CHECK(made.lines[index_at({528, 128})].special == 11);
    CHECK(made.lines[index_at({0, 128})].special == 0);
    CHECK(made.lines[index_at({128, 0})].special == 23);
    const map::Document::Line& pad = made.lines[index_at({128, 256})];
    CHECK((pad.special == 97 && pad.args[0] != 0 && pad.args[0] == made.sectors[0].tag));
    CHECK(test::report(diagnostics) == Mentions{"Floor_Waggle ("});
    CHECK(test::report(diagnostics) == Mentions{"has no exact translation; using 23 ("});
}

}  // namespace
}  // namespace gehenna::wadtool
