#include <doctest/doctest.h>

#include "loaded.hpp"

namespace gehenna::defs {
namespace {

/// Walls of 64 by 72, each of the one patch in PNAMES.
Lumps walls_named(const std::vector<Name>& names) {
    constexpr std::size_t entry_size = 32;
    ByteWriter list;
    list.u32(names.size());
    for (std::size_t i = 0; i < names.size(); ++i) list.u32(4 + 4 * names.size() + entry_size * i);
    for (const Name name : names) {
        list.name(name);
        for (const int value : {0, 0, 64, 72, 0, 0, 1, 5, -6, 0, 0, 0}) list.u16(value);
    }
    return {lump("MAP01", ""), lump("PATCH"), lump("PNAMES", {"\1\0\0\0patch\0\0\0", 12}), {"TEXTURE1", list.bytes}};
}

Lumps flats_named(const std::vector<Name>& names) {
    Lumps lumps{lump("F_START", "")};
    for (const Name name : names) lumps.push_back(lump(name));
    lumps.push_back(lump("F_END", ""));
    return lumps;
}

/// Each frame of the only flat animation, with the file that draws it.
std::string flat_cycle(const Loaded& loaded) {
    const Textures& textures = loaded.defs.textures;
    REQUIRE(textures.flat_animations.size() == 1);
    std::string text;
    for (const FlatId id : textures.flat_animations[0].frames) {
        const Flat& flat = textures.flats[id];
        CHECK(textures.flat_by_name.at(flat.name) == id);
        text += flat.name.text() + ':' + std::to_string(loaded.archive[flat.lump].source) + ' ';
    }
    return text;
}

TEST_CASE("the first texture of a name wins, and one between TX_ markers wins over it") {
    const Lumps game = walls_named({"NONE", "A", "A", "B"});
    const Loaded loaded({game,
                         {lump("TX_START", ""), lump("B", {"\x10\0\x20\0\0\0\0\0", 8}),
                          lump("C", {"\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\1\0\0\0\0\x90", 24}), lump("TX_END", "")}});
    const Textures& textures = loaded.defs.textures;
    CHECK(textures.wall_by_name.at("A") == TextureId{1});
    CHECK(textures.walls[TextureId{1}].height == 72);
    CHECK(textures.walls[TextureId{1}].patches.at(0).y == -6);
    CHECK(textures.walls[textures.wall_by_name.at("B")].height == 32);
    CHECK(textures.walls[textures.wall_by_name.at("C")].width == 256);
    CHECK(textures.walls[textures.wall_by_name.at("C")].height == 144);
    CHECK(loaded.problems().empty());
}

TEST_CASE("ANIMDEFS animates textures and flats, and pairs switches") {
    const Loaded loaded({walls_named({"NONE", "A", "B", "C", "OFF", "ON"}),
                         flats_named({"F1", "F2", "F3"}),
                         {lump("ANIMDEFS",
                               "texture A pic C tics 5 pic 2 tics 7 ; a comment\nflat F1 range F3 tics 2 oscillate\n"
                               "texture B pic B rand 3 9 pic C tics 1\nswitch doom 2 OFF on sound x pic ON tics 0\n"
                               "skyoffset A 9\ntexture optional GONE pic 1 tics 1\ntexture C pic 99 tics 1")}});
    const auto cycle = [](const auto& sequence) {
        std::string text = std::to_string(sequence.animated.count) + ':';
        for (const auto& frame : sequence.frames)
            text += ' ' + std::to_string(index_of(frame.picture)) + '@' + std::to_string(frame.end);
        return text;
    };
    const Textures& textures = loaded.defs.textures;
    REQUIRE(textures.wall_sequences.size() == 2);
    CHECK(cycle(textures.wall_sequences[0]) == "1: 3@5 2@12");
    CHECK(cycle(textures.flat_sequences.at(0)) == "3: 0@2 1@4 2@6 1@8");
    const int first_end = textures.wall_sequences[1].frames[0].end;
    CHECK((first_end >= 3 && first_end <= 9));
    CHECK(textures.walls[TextureId{4}].switches_to == TextureId{5});
    CHECK(loaded.problems() ==
          "2.wad: ANIMDEFS: line 7, column 15: there is no texture or flat \"99\"; ignored\n"
          "2.wad: ANIMDEFS: these are unknown or not supported: \"skyoffset\" (line 5); ignored\n");
}

TEST_CASE("ANIMDEFS warps flats and textures, at a speed") {
    const Loaded loaded({walls_named({"NONE", "A"}),
                         flats_named({"F1", "F2"}),
                         {lump("ANIMDEFS", "warp flat F1 warp2 texture A 0.5 allowdecals warp2 flat GONE")}});
    const Textures& textures = loaded.defs.textures;
    CHECK(textures.flats[FlatId{0}].warp.kind == Warp::Kind::Ripple);
    CHECK(!textures.flats[FlatId{1}].warp);
    CHECK(textures.walls[TextureId{1}].warp.kind == Warp::Kind::Swirl);
    CHECK(textures.walls[TextureId{1}].warp.speed == 0.5);
    CHECK(loaded.says("there is no texture or flat \"GONE\""));
}

TEST_CASE("in ANIMATED, a flat swirls if it is its own last frame, or if its time is 65536 or more") {
    ByteWriter animated;
    for (const auto& [first, last, tics] : {std::tuple{"F1", "F1", 8}, {"F2", "F3", 65536}, {"F4", "F5", 65535}}) {
        for (const Name name : {last, first}) {
            animated.u8(0);
            animated.name(name);
        }
        animated.u8(0);
        animated.u32(tics);
    }
    const Loaded loaded({doom2(), flats_named({"F1", "F2", "F3", "F4", "F5"}), {{"ANIMATED", animated.bytes}}});
    const Textures& textures = loaded.defs.textures;
    for (const int flat : {0, 1, 2, 3, 4}) CHECK(static_cast<bool>(textures.flats[FlatId{flat}].warp) == (flat < 3));
    CHECK(textures.flat_animations.size() == 1);
    CHECK(loaded.problems() == "");
}

TEST_CASE("a texture list cut short anywhere loads, with a warning") {
    const Lumps whole = walls_named({"NONE", "A"});
    for (std::size_t size = 4; size < whole.back().bytes.size(); ++size) {
        Lumps cut = whole;
        cut.back().bytes.resize(size);
        REQUIRE(Loaded({cut}).says("game.wad: TEXTURE1"));
    }
    Lumps without_patch = whole;
    without_patch.erase(without_patch.begin() + 1);
    CHECK(Loaded({without_patch}).says("texture 1: A uses the missing patch PATCH"));
}

TEST_CASE("a flat's animation survives what a PWAD replaces and adds") {
    const Lumps game = flats_named({"NUKAGE1", "NUKAGE2", "NUKAGE3", "OTHER"});
    CHECK(flat_cycle(Loaded({game, flats_named({"NUKAGE3", "NEW"})})) == "NUKAGE1:0 NUKAGE2:0 NUKAGE3:1 ");
    CHECK(flat_cycle(Loaded({game, flats_named({"NUKAGE1", "NUKAGE3"})})) == "NUKAGE1:1 NUKAGE2:0 NUKAGE3:1 ");
    CHECK(flat_cycle(Loaded({game, flats_named({"NUKAGE1", "NEW", "NUKAGE3"})})) == "NUKAGE1:1 NEW:1 NUKAGE3:1 ");
}

TEST_CASE("ANIMATED and SWITCHES take the place of the original lists") {
    const Lumps game = walls_named({"NONE", "A", "B", "C", "SW1BRCOM", "SW2BRCOM", "BFALL1", "BFALL4"});
    const Textures stock = Loaded({game}).defs.textures;
    CHECK(stock.walls[TextureId{4}].switches_to == TextureId{5});
    CHECK(stock.walls[TextureId{5}].switches_to == TextureId{4});
    CHECK(stock.wall_animations.at(0).frames.first == 6);

    ByteWriter animated;
    ByteWriter switches;
    const auto names = [](ByteWriter& writer, Name first, Name second) {
        for (const Name name : {first, second}) {
            writer.name(name);
            writer.u8(0);
        }
    };
    for (const Name last : {"C", "NONE"}) {
        animated.u8(1);
        names(animated, last, "A");
        animated.u32(3);
    }
    names(switches, "A", "C");
    switches.u16(3);
    const Loaded loaded({game, {{"ANIMATED", animated.bytes}, {"SWITCHES", switches.bytes}}});
    const Textures& textures = loaded.defs.textures;
    REQUIRE(textures.wall_animations.size() == 1);
    CHECK(textures.wall_animations[0].frames.count == 3);
    CHECK(textures.wall_animations[0].tics == 3);
    CHECK(loaded.says("the animation from A to NONE has no last frame after its first"));
    CHECK(textures.walls[TextureId{1}].switches_to == TextureId{3});
    CHECK(textures.walls[TextureId{4}].switches_to == TextureId::None);
}

}  // namespace
}  // namespace gehenna::defs
