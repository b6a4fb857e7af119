#include "demo/demo.hpp"

#include <doctest/doctest.h>

#include <random>

#include "demo/footer.hpp"
#include "support/mentions.hpp"

namespace gehenna::demo {
namespace {

using namespace game;

using doctest::Contains;
using rules::Comp;
using rules::Compatibility;

Bytes operator+(Bytes bytes, const Bytes& more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
    return bytes;
}

Bytes spelled(std::string_view text) {
    return {text.begin(), text.end()};
}

Bytes padded(Bytes bytes, std::size_t size) {
    bytes.resize(size);
    return bytes;
}

Demo demo_from(const Bytes& bytes) {
    Diagnostics diagnostics;
    return read_demo(bytes, {"a.lmp"}, diagnostics);
}

doctest::String demo_warnings(const Bytes& bytes) {
    Diagnostics diagnostics;
    read_demo(bytes, {"a.lmp"}, diagnostics);
    return test::report(diagnostics).c_str();
}

/// Skill 4 in E2M7, with fast monsters and one player.
Bytes doom_header(std::uint8_t version = 109) {
    return {version, 3, 2, 7, 0, 0, 1, 0, 0, 1, 0, 0, 0};
}

Bytes boom_header(std::uint8_t version, std::string_view signature, const Bytes& options) {
    return Bytes{version} + padded(spelled(signature), 7) + Bytes{3, 1, 7, 0, 0} +
           padded(options, version == 200 ? 256 : 64) + padded({1}, 32);
}

Bytes mbf21_header(const Bytes& switches) {
    return Bytes{221} + padded(spelled("\035MBF\346"), 6) + Bytes{3, 1, 7, 0, 0} +
           Bytes{1, 1, 0, 0, 1, 0, 1, 2, 3, 4, 0, 2, 1, 44, 1, 0, 0, 1, 0, 1} +
           Bytes{static_cast<std::uint8_t>(switches.size())} + switches + padded({1}, 32);
}

Bytes one_tic() {
    return {50, 0xE8, 0xFF, 1, 0x80};
}

TEST_CASE("a Doom 1.9 demo gives its game and its commands") {
    const Demo demo = demo_from(doom_header() + one_tic());
    CHECK(format_of(demo) == "Doom 1.9");
    CHECK(demo.header.skill == Skill::Hard);
    CHECK(demo.level == defs::LevelNumber{2, 7});
    CHECK(demo.header.fast);
    CHECK(!demo.header.respawn);
    CHECK(demo.tics == std::vector<scene::Commands>{{{{50, -24, -256, 1}}}});
    CHECK(!demo.footer);
}

TEST_CASE("a Doom 1.2 demo has no version, and each tic holds every player present") {
    const Demo demo = demo_from({2, 1, 3, 1, 0, 1, 0, 10, 0, 0, 0, 30, 0, 0, 0, 0x80});
    CHECK(demo.header.compatibility == Compatibility::Doom12);
    CHECK(demo.header.skill == Skill::Medium);
    CHECK(demo.tics == std::vector<scene::Commands>{{{{10}, {}, {30}}}});
}

TEST_CASE("version 111 has turns of 16 bits") {
    CHECK(demo_from(doom_header(111) + Bytes{0, 0, 0x34, 0x12, 0, 0x80}).tics.at(0)[0].turn == 0x1234);
}

TEST_CASE("Boom's header has its options and seed, and MBF's has more") {
    const Bytes options =
        Bytes{0, 1, 1, 0, 9, 0, 1, 0, 1, 1, 1, 2, 3, 4} + Bytes{0, 2, 9, 9, 1, 44, 1, 0, 0, 1, 0, 1} + Bytes{0, 1};
    const Setup boom = demo_from(boom_header(202, "\035Boom\346", options) + one_tic()).header;
    CHECK(boom.compatibility == Compatibility::Boom);
    CHECK((boom.respawn && !boom.fast && boom.no_monsters));
    rules::Options expected = rules::default_options(Compatibility::Boom);
    expected.monsters_remember = expected.allow_pushers = expected.player_bobbing = false;
    expected.weapon_recoil = expected.demo_insurance = true;
    expected.seed = 0x01020304;
    CHECK(boom.options == expected);

    const rules::Options mbf = demo_from(boom_header(203, "\035MBF\346", options) + one_tic()).header.options;
    CHECK((!mbf.monster_infighting && mbf.dogs == 2 && mbf.friend_distance == 300 && mbf.monkeys));
    CHECK((mbf.comp[Comp::Dropoff] && !mbf.comp[Comp::Zombie]));
}

TEST_CASE("Boom 2.00 has a longer header, and plays with a warning") {
    const Bytes bytes = boom_header(200, "\035Boom\346", {}) + one_tic();
    CHECK(demo_from(bytes).tics.at(0)[0].forward == 50);
    CHECK(demo_warnings(bytes) == Contains("Boom 2.00"));
}

TEST_CASE("an early MBF21 demo plays as it did before the last two switches existed") {
    const rules::Options early = demo_from(mbf21_header(Bytes(23, 0)) + Bytes{0x80}).header.options;
    CHECK((early.comp[Comp::VoodooScroller] && !early.comp[Comp::ReservedLineFlag] && !early.comp[Comp::Pursuit]));
    CHECK((early.seed == 0x01020304 && early.dogs == 2 && early.friend_distance == 300 && early.weapon_recoil));
    const rules::Options late = demo_from(mbf21_header(Bytes(24, 0) + Bytes{1}) + Bytes{0x80}).header.options;
    CHECK(!late.comp[Comp::VoodooScroller]);
    CHECK_THROWS_WITH(demo_from(mbf21_header(Bytes(26, 0))), Contains("26 compatibility switches"));
}

TEST_CASE("the UMAPINFO extension comes before an ordinary header") {
    const Bytes extension = Bytes{255} + spelled("PR+UM") + Bytes{0, 1, 1, 0, 8} + padded(spelled("UMAPINFOE2M7"), 16);
    CHECK(demo_from(extension + doom_header() + one_tic()).tics.size() == 1);
}

TEST_CASE("a demo with no end marker plays to its last whole tic") {
    const Bytes bytes = doom_header() + Bytes{1, 0, 0, 0, 2, 0, 0, 0, 3, 0};
    CHECK(demo_from(bytes).tics.size() == 2);
    CHECK(demo_warnings(bytes) == Contains("no end marker"));
}

TEST_CASE("what cannot be played is refused by name") {
    CHECK_THROWS_WITH(demo_from({}), Contains("a.lmp: it is empty"));
    CHECK_THROWS_WITH(demo_from(doom_header(150)), Contains("first byte is 150"));
    CHECK_THROWS_WITH(demo_from(doom_header(110)), Contains("TASDoom"));
    CHECK_THROWS_WITH(demo_from(boom_header(214, "\035MBF\346", {})), Contains("PrBoom"));
    CHECK_THROWS_WITH(demo_from(boom_header(203, "\035Boom\346", {})), Contains("LxDoom"));
    CHECK_THROWS_WITH(demo_from(spelled("\377\035DSDA\346")), Contains("dsda-doom"));
    CHECK_THROWS_WITH(demo_from(spelled("PK\3\4")), Contains("zip"));
    CHECK_THROWS_WITH(demo_from({109, 3, 1}), Contains("cut short"));
    CHECK_THROWS_WITH(demo_from(padded({109, 3, 1, 1}, 13)), Contains("no players"));
    CHECK_THROWS_WITH(demo_from({109, 7, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0}), Contains("skill 8"));
}

TEST_CASE("a footer names files and the rules that the header cannot hold") {
    const DemoFooter footer{"Other 1.0",
                            "doom2.wad",
                            {"two words.wad", "b.wad"},
                            {"c.deh"},
                            {.level = Compatibility::Final, .solo_net = true}};
    const Bytes bytes = write_footer(footer);
    CHECK(std::string_view::npos !=
          as_text(bytes).find(
              "\n-iwad \"doom2.wad\" -file \"two words.wad\" \"b.wad\" -deh \"c.deh\" -complevel 4 -solo-net \n"));
    CHECK(demo_from(doom_header() + one_tic() + bytes).footer == footer);
    CHECK(demo_warnings(doom_header() + one_tic() + spelled("PWAD, or not quite")) == Contains("footer is damaged"));
}

TEST_CASE("a footer cannot name a file in another folder") {
    const Bytes footer = write_footer({.iwad = "C:\\DOOM\\DOOM2.WAD", .files = {"../../etc/a.wad"}});
    CHECK(demo_from(doom_header() + one_tic() + footer).footer == DemoFooter{"", "DOOM2.WAD", {"a.wad"}});
}

TEST_CASE("recording cannot begin in a map that playback would not find") {
    CHECK(begin_demo({.map = "E2M7"}, {2, 7}, false, {}).tics.empty());
    CHECK_THROWS_WITH(begin_demo({.map = "ARENA"}, {1, 1}, false, {}), Contains("ARENA: a demo cannot begin"));
    CHECK_THROWS_AS(begin_demo({.map = "MAP300"}, {1, 300}, false, {}), Refusal);
}

TEST_CASE("at every level, playback sees just what recording returned") {
    std::mt19937 random(1);
    for (const Compatibility level : {Compatibility::Doom12, Compatibility::Doom1666, Compatibility::Final,
                                      Compatibility::Boom, Compatibility::Mbf, Compatibility::Mbf21}) {
        for (const bool long_turns : {false, true}) {
            const Setup setup{level, rules::default_options(level), Skill::Easy, {}, {true, false, true}};
            Demo demo = begin_demo(setup, {1, 5}, long_turns, {});
            std::vector<scene::Commands> played;
            for (int tic = 0; tic < 600; ++tic) {
                const auto any = [&] { return static_cast<std::int8_t>(random()); };
                const scene::Command command{static_cast<std::int8_t>(tic), any(), static_cast<std::int16_t>(random()),
                                             static_cast<std::uint8_t>(random())};
                played.push_back(record(demo, {command, command, command}));
                REQUIRE(std::abs(static_cast<std::int16_t>(played.back()[0].turn - command.turn)) <= 128);
            }
            const Demo again = demo_from(write_demo(demo));
            CHECK(again.tics == played);
            CHECK(again.header.options == setup.options);
            CHECK(again.footer.value_or(DemoFooter{}).rules.level.value_or(again.header.compatibility) == level);
        }
    }
}

}  // namespace
}  // namespace gehenna::demo
