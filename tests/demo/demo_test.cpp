#include "demo/demo.hpp"

#include <doctest/doctest.h>

#include <random>

#include "demo/footer.hpp"
#include "support/mentions.hpp"
#include "wad/writer.hpp"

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

TEST_CASE("an ID24 demo is in our own versioned format, which holds every weapon, and no other is taken for it") {
    Demo demo = begin_demo(
        {.compatibility = Compatibility::Id24, .options = rules::default_options(Compatibility::Id24)}, {}, false, {});
    scene::Command command{.turn = 3};
    command.ask_for(Weapon{max_weapons - 1});
    CHECK(record(demo, {command})[0] == command);
    Bytes bytes = write_demo(demo);
    CHECK(as_text(bytes).starts_with("\377\035GHNA\346\001"));
    const Demo again = demo_from(bytes);
    CHECK(format_of(again) == "ID24 (Gehenna's format)");
    CHECK(again.header == demo.header);
    CHECK(!again.extension);
    CHECK(again.tics == demo.tics);

    constexpr std::size_t version_at = 7, prefix_size = 9;
    CHECK_THROWS_WITH(demo_from({bytes.begin() + prefix_size, bytes.end()}), Contains("another engine's ID24 demo"));
    bytes[version_at] = 2;
    CHECK_THROWS_WITH(demo_from(bytes), Contains("version 2 of Gehenna's format for ID24"));

    demo.extension = Extension{.casual = true};
    CHECK(demo_from(write_demo(demo)).header.options.jumping);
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

TEST_CASE("Boom 2.00 has a longer header, and only 2.01 lets switches be used from behind") {
    const Demo first = demo_from(boom_header(200, "\035Boom\346", {}) + one_tic());
    CHECK(first.tics.at(0)[0].forward == 50);
    CHECK((first.header.compatibility == Compatibility::Boom201 && !first.header.options.use_from_behind));
    CHECK(demo_from(boom_header(201, "\035Boom\346", {}) + one_tic()).header.options.use_from_behind);
}

TEST_CASE("the byte after Boom's signature chooses its compatibility mode, and LxDoom has no such byte") {
    const Demo imitation = demo_from(boom_header(202, "\035Boom\346\1", {}) + one_tic());
    CHECK(imitation.header.compatibility == Compatibility::BoomCompatibilityMode);

    Bytes bytes = boom_header(203, "\035Boom\346", {}) + one_tic();
    bytes.erase(bytes.begin() + 7);
    const Demo lxdoom = demo_from(bytes);
    CHECK(format_of(lxdoom) == "LxDoom");
    CHECK((lxdoom.header.compatibility == Compatibility::LxDoom && lxdoom.level.map == 7 && lxdoom.tics.size() == 1));
}

TEST_CASE("TASDoom stores the buttons first") {
    CHECK(demo_from(doom_header(110) + Bytes{1, 50, 0xE8, 0xFF, 0x80}).tics ==
          demo_from(doom_header() + one_tic()).tics);
}

TEST_CASE("each version of PrBoom reads the switches that it had") {
    const auto switches_of = [](std::uint8_t version) {
        return demo_from(boom_header(version, "\035MBF\346", Bytes(26, 0) + Bytes(32, 1)) + Bytes{0x80})
            .header.options.comp;
    };
    CHECK((switches_of(210)[Comp::MoveBlock] && switches_of(210)[Comp::Respawn] && !switches_of(210)[Comp::Sound]));
    CHECK((switches_of(211)[Comp::Sound] && !switches_of(211)[Comp::Soul]));
    CHECK((switches_of(212)[Comp::Soul] && !switches_of(213)[Comp::MaxHealth]));
    CHECK((switches_of(214)[Comp::Translucency] && !switches_of(214)[Comp::LedgeBlock]));
}

/// `more` is the flags, from version 2 on, and then the version of UDMF.
Bytes dsda_extension(std::uint8_t version, const Bytes& more) {
    return spelled("\377\035DSDA\346") + Bytes{version} + Bytes(8, 0) + more;
}

TEST_CASE("dsda-doom's extension, in each version, adds jumps, looks and cheats to the commands") {
    constexpr std::uint8_t jump = 1, save = 2, god = 8, look = 32, casual = 2;
    const Bytes tics = Bytes{50, 0, 0, 0, jump | god} + Bytes{0, 0, 0, 0, save | look, 3, 0x34, 0x12} + Bytes{0x80};
    for (const Bytes& extension : {dsda_extension(1, {}), dsda_extension(2, {0}), dsda_extension(3, {casual, 1})}) {
        const Demo demo = demo_from(extension + doom_header() + tics);
        CHECK(demo.tics ==
              std::vector<scene::Commands>{{{{.forward = 50, .actions = jump | god}}}, {{{.look = 0x1234}}}});
        CHECK(demo.header.options.free_aim == (extension.size() == 18));
        CHECK(demo_from(write_demo(demo)).extension == demo.extension);
    }
}

TEST_CASE("an extended header says where the end marker is, and how many tics there are") {
    Demo demo = begin_demo({.options = {.jumping = true}}, {}, false, {});
    record(demo, {{{.look = 5}}});
    record(demo, {});
    const Bytes bytes = write_demo(demo);
    ByteReader in(bytes);
    in.skip(8);
    CHECK(in.big_endian(4) == 18 + 13 + 7 + 5);
    CHECK(bytes.at(18 + 13 + 7 + 5) == 0x80);
    CHECK(in.big_endian(4) == 2);
}

TEST_CASE("a demo that loads a saved game plays up to there, and names the tic") {
    constexpr std::uint8_t load = 4;
    const Bytes bytes =
        dsda_extension(1, {}) + doom_header() + Bytes(5, 0) + Bytes{0, 0, 0, 0, load, 3} + Bytes(5, 0) + Bytes{0x80};
    CHECK(demo_from(bytes).tics.size() == 2);
    CHECK(demo_warnings(bytes) == Contains("tic 2: the player loads a dsda-doom saved game"));
}

TEST_CASE("a header of any kind that is cut short anywhere is refused as that") {
    for (const Bytes& header :
         {dsda_extension(3, {0, 1}) + mbf21_header(Bytes(25, 0)), boom_header(214, "\035MBF\346", {})}) {
        for (auto end = header.begin() + 1; end != header.end(); ++end) {
            REQUIRE_THROWS_WITH(demo_from({header.begin(), end}), Contains("cut short"));
        }
    }
}

TEST_CASE("a footer can switch each overflow off, and move the one of special lines") {
    const auto overflows_for = [](std::string_view options) {
        const wad::NamedBytes lumps[] = {{"CMDLINE", spelled(options)}};
        return demo_from(doom_header() + one_tic() + wad::write_wad(lumps)).footer.value().rules.overflows;
    };
    using rules::Overflows;
    CHECK(overflows_for("-set overrun_spechit_emulate=0 -set overrun_reject_emulate=1") == Overflows{.spechit = false});
    CHECK(overflows_for("-set overrun_intercept_emulate = 0") == Overflows{.intercepts = false});
    CHECK(overflows_for("-spechit 1234 -set overrun_playeringame_emulate=0") == Overflows{.spechit_address = 1234});
    const DemoFooter footer{.rules = {.overflows = {.reject = false, .donut = false, .missing_back_side = false}}};
    CHECK(demo_from(doom_header() + one_tic() + write_footer(footer)).footer == footer);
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
    CHECK_THROWS_WITH(demo_from(boom_header(215, "\035MBF\346", {})), Contains("first byte is 215"));
    CHECK_THROWS_WITH(demo_from(dsda_extension(4, {}) + doom_header()), Contains("version 4 of dsda-doom's"));
    CHECK_THROWS_WITH(demo_from(dsda_extension(2, {1}) + doom_header()), Contains("key frame"));
    CHECK_THROWS_WITH(demo_from(spelled("\377ETERN")), Contains("unknown kind"));
    CHECK_THROWS_WITH(demo_from(spelled("PK\3\4")), Contains("zip"));
    CHECK_THROWS_WITH(demo_from({109, 3, 1}), Contains("cut short"));
    CHECK_THROWS_WITH(demo_from(padded({109, 3, 1, 1}, 13)), Contains("no players"));
    CHECK_THROWS_WITH(demo_from({109, 77, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0}), Contains("skill 78"));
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
    for (const Compatibility level : rules::all_levels()) {
        if (level == Compatibility::PrBoom203) continue;
        for (const auto& [long_turns, extended] : {std::pair{false, false}, {true, false}, {false, true}}) {
            Setup setup{level, rules::default_options(level), Skill::Easy, {}, {true, false, true}};
            setup.options.jumping = setup.options.free_aim = extended;
            if (extended) setup.options.recorded_by_dsda = rules::matched_dsda_release;
            Demo demo = begin_demo(setup, {1, 5}, long_turns, {});
            std::vector<scene::Commands> played;
            for (int tic = 0; tic < 600; ++tic) {
                const auto any = [&] { return static_cast<std::int8_t>(random()); };
                const scene::Command command{static_cast<std::int8_t>(tic),       any(),
                                             static_cast<std::int16_t>(random()), static_cast<std::uint8_t>(random()),
                                             static_cast<std::uint8_t>(random()), any()};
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
