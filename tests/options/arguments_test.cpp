#include <doctest/doctest.h>

#include "core/splitting.hpp"
#include "demo/footer.hpp"
#include "options/game_options.hpp"
#include "options/shared_options.hpp"
#include "support/scratch.hpp"
#include "system/files.hpp"

namespace gehenna::options {
namespace {

using doctest::Contains;
using Strings = std::vector<std::string>;

GameOptions game_line(std::string_view line, Diagnostics& diagnostics) {
    return read_game_options(parse_arguments(game_program(), split_quoted(line), diagnostics));
}

GameOptions game_line(std::string_view line) {
    Diagnostics diagnostics;
    return game_line(line, diagnostics);
}

constexpr Option report_options[] = {{"--json", Takes::Nothing, "", "Report as JSON"},
                                     {"--output", Takes::One, "FILE", "Write there", "-o"}};
constexpr OptionGroup check_groups[] = {loading_group, {"Reports", report_options}};
constexpr Command tool_commands[] = {{"check", "DEMO|FOLDER...", "Check demos", check_groups, ".lmp"},
                                     {"diff", "A B", "Compare"}};
constexpr Example tool_examples[] = {{"tool check a.lmp", "Check one"}, {"tool diff a b", "Compare two"}};
constexpr Program tool{"tool", "try things", "It tries.", tool_commands, tool_examples};

Arguments tool_line(std::string_view line) {
    Diagnostics diagnostics;
    return parse_arguments(tool, split_quoted(line), diagnostics);
}

TEST_CASE("lists run to the next option, add up, and may be empty or hold commas") {
    const loading::FileNames names =
        game_line("-merge -file a,b.wad c -deh -FILE \"\" d.deh --file=-e -bex f -nodeh").files;
    CHECK(names.files == Strings{"a,b.wad", "c", "-e"});
    CHECK(names.patches == Strings{"d.deh", "f"});
    CHECK(!names.patch_lumps);
}

TEST_CASE("the last of a repeated or contradicted option wins") {
    const GameOptions options = game_line("-skill 2 -skill 4 -fullscreen -window -playdemo a -timedemo b -save here");
    CHECK(options.start.skill == Skill::Hard);
    CHECK(options.full_screen == false);
    CHECK((options.demo == "b" && options.playback == Playback::Timed));
    CHECK(options.save_folder == "here");
}

TEST_CASE("-warp takes no word, one or two") {
    CHECK(game_line("-warp 01").start.warp == "01");
    CHECK(game_line("-warp 2 4 -fast").start.warp == "2 4");
    CHECK(game_line("+map E1M1").start.warp == "E1M1");
    CHECK(game_line("-warp -fast").start.warp == "");
    CHECK(game_line("-warp my.wad").files.files == Strings{"my.wad"});
    CHECK(game_line("-warp").skips_title);
    CHECK(!game_line("-fast").skips_title);
}

TEST_CASE("an unknown +command is a warning, and an unknown option an error that suggests the nearest") {
    Diagnostics diagnostics;
    CHECK(game_line("-file a +vid_fps 1 -fast", diagnostics).files.files == Strings{"a"});
    REQUIRE(diagnostics.problems().size() == 1);
    CHECK(diagnostics.problems()[0].what == "unknown command +vid_fps 1");
    CHECK_THROWS_WITH(game_line("-nomosnters"), "unknown option -nomosnters; did you mean -nomonsters?");
    CHECK_THROWS_WITH(game_line("-pistol"), Contains("-pistolstart?"));
    CHECK_THROWS_WITH(game_line("-zzzzzzzz"), Contains("--help"));
}

TEST_CASE("values are read as people write them") {
    CHECK(game_line("-geometry 1920x1080").geometry == Size{1920, 1080});
    CHECK(game_line("-width 800 -height 600").geometry == Size{800, 600});
    CHECK(game_line("-width 640").geometry == Size{640, 400});
    CHECK(game_line("a.lmp -shots 70,35,70").shots == std::vector{35, 70});
    CHECK(game_line("a.lmp -skipsec 1:30").skip_tics == 90_seconds);
    CHECK(game_line("a.lmp -skipsec -0.2").skip_tics == -7);
    CHECK(game_line("-record run").record == "run.lmp");
    const StartPosition start = game_line("-pos -64,0.5,-90").start.position.value_or(StartPosition{});
    CHECK(start.position == Vec2{-64_units, 1_units / 2});
    CHECK(start.angle == 270_degrees);
}

TEST_CASE("-complevel takes names and numbers, and -1 for the latest") {
    CHECK(game_line("-complevel MBF21").rules.level == rules::Compatibility::Mbf21);
    CHECK(game_line("-complevel vanilla").rules == game::RuleRequest{.vanilla = true});
    CHECK(game_line("-complevel -1").rules == game::RuleRequest{.latest = true});
    CHECK(game_line("-cl 17").rules.level == rules::Compatibility::PrBoomPlus);
}

TEST_CASE("Chocolate Doom's and dsda-doom's flags are taken") {
    using rules::Compatibility;
    const GameOptions options = game_line(
        "-mb 16 -nodraw -noblit -nosound -noautoload -nogui -nograbmouse -nofullscreen -maxdemo 1024 "
        "-statdump out.txt -timedemo a.lmp -gameversion final -analysis -coop_spawns -spechit 0x84 -donut -1 0x17");
    CHECK((options.statdump == "out.txt" && options.analysis && options.files.files.empty()));
    CHECK(options.rules ==
          game::RuleRequest{.level = Compatibility::Final,
                            .coop_spawns = true,
                            .overflows = {.spechit_address = 0x84, .donut_height = -1, .donut_flat = 0x17}});
    CHECK(game_line("-cl 9 -gameversion final2").rules.level == Compatibility::Ultimate);
    CHECK(game_line("-gameversion 1.9 -cl 9").rules.level == Compatibility::Boom);
    CHECK(game_line("-timer 5").rules.time_limit == 5);
    CHECK(game_line("-avg").rules.time_limit == 20);
    CHECK(game_line("-turbo a.wad").turbo == 200);
    CHECK(game_line("-turbo 150").turbo == 150);
    CHECK(game_line("-turbo 999").turbo == 400);
    CHECK(game_line("-timedemo a -viddump a.mp4").no_draw);
    for (const char* line : {"-gameversion chex", "-donut 1", "-spechit 0x", "-viddump a.mp4", "-statdump a.lmp"}) {
        CAPTURE(line);
        CHECK_THROWS_AS(game_line(line), Refusal);
    }
}

TEST_CASE("a bad value is refused with what would do") {
    CHECK_THROWS_WITH(game_line("-skill 99"), "-skill needs a number from 1 to 32, not \"99\"");
    CHECK_THROWS_WITH(game_line("-iwad -fast"), "-iwad needs a value: FILE");
    for (const char* line : {"-geometry 640", "-geometry 10x10", "-pos 1", "-pos 1,nan", "-shots 1,,2", "-shots 0",
                             "a.lmp -skipsec 1:x", "-complevel 99", "-fast=1", "-nodraw", "-record a -loadgame 1"}) {
        CAPTURE(line);
        CHECK_THROWS_AS(game_line(line), Refusal);
    }
}

TEST_CASE("a response file stands for its words") {
    const test::Scratch folder;
    const std::string word = "@" + (folder.path() / "words").string();
    system::write_file(folder.path() / "words", "\xEF\xBB\xBF-file\r\n\"two words.wad\"\r\nC:\\b.wad\r\n\x1A");
    CHECK(game_line(word + " c").files.files == Strings{"two words.wad", "C:\\b.wad", "c"});
    system::write_file(folder.path() / "words", word);
    CHECK_THROWS_WITH(game_line(word), Contains("endlessly"));
}

TEST_CASE("a response file may be UTF-16, as PowerShell writes it, and must be text") {
    const test::Scratch folder;
    const std::string word = "@" + (folder.path() / "words").string();
    using namespace std::string_view_literals;
    for (const std::string_view text :
         {"\xFF\xFE-\0f\0i\0l\0e\0 \0\xE9\0\r\0\n\0"sv, "\xFE\xFF\0-\0f\0i\0l\0e\0 \0\xE9"sv, "-file \xC3\xA9\0\0"sv}) {
        system::write_file(folder.path() / "words", text);
        CHECK(game_line(word).files.files == Strings{"\xC3\xA9"});
    }
    system::write_file(folder.path() / "words", "-\0f\0a\0s\0t\0"sv);
    CHECK_THROWS_WITH(game_line(word), Contains("words: is not a text file"));
    system::write_file(folder.path() / "words", "\xFF\xFE\0\xD8"sv);
    CHECK_THROWS_WITH(game_line(word), Contains("words: is marked as UTF-16, but is not"));
}

TEST_CASE("after --, every word is a bare argument as it stands") {
    CHECK(tool_line("check -- @x --json --").bare == Strings{"@x", "--json", "--"});
}

TEST_CASE("a word that only looks like an option is a value") {
    CHECK(tool_line("check -64 - -o=--json -file -1,2").bare == Strings{"-64", "-"});
    CHECK(tool_line("check a -o=--json").text("--output") == "--json");
    CHECK(tool_line("check -file=a b").bare == Strings{"b"});
    CHECK_THROWS_WITH(tool_line("check a -o"), "--output needs a value: FILE");
    CHECK_THROWS_WITH(tool_line("check a -o --json"), "--output needs a value: FILE");
    CHECK_THROWS_WITH(tool_line("check a -X"), Contains("unknown option -X"));
    CHECK_THROWS_WITH(tool_line("check a -a.b=c"), Contains("unknown option -a.b;"));
}

TEST_CASE("a tool has subcommands, long options and bare arguments") {
    const Arguments arguments = tool_line("check a --json -o out -file b.wad c.lmp -- -d");
    CHECK(arguments.command == "check");
    CHECK(arguments.bare == Strings{"a", "c.lmp", "-d"});
    CHECK(arguments.list("-file") == Strings{"b.wad"});
    CHECK((arguments.has("--json") && arguments.text("--output") == "out"));
    CHECK(tool_line("check -file a.wad demos").bare == Strings{"demos"});
    CHECK_THROWS_WITH(tool_line("chek"), Contains("did you mean check?"));
    CHECK_THROWS_WITH(tool_line("diff a"), "diff needs A B");
    CHECK_THROWS_WITH(tool_line("diff a b c"), Contains("too many"));
    CHECK_THROWS_WITH(tool_line("diff a b --json"), Contains("unknown option"));
    CHECK_THROWS_WITH(tool_line(""), Contains("no command"));
    CHECK(tool_line("diff -h").has("--help"));
}

TEST_CASE("help and completions name every option, and help fits a terminal") {
    const std::string help = help_text(game_program());
    for (const Option* option : options_of(sole_command(game_program()))) {
        const std::string name(option->name.substr(option->name.rfind('-') + 1));
        for (const std::string& text :
             {help, manual_page(game_program()), completion_script(game_program(), "bash"),
              completion_script(game_program(), "zsh"), completion_script(game_program(), "fish")}) {
            CHECK(text.find(name) != std::string::npos);
        }
    }
    for (std::size_t start = 0; start < help.size(); start = help.find('\n', start) + 1) {
        CHECK(help.find('\n', start) - start <= 80);
    }
}

TEST_CASE("a subcommand's help has only its own options and examples") {
    CHECK(doctest::String(help_text(tool).c_str()) == Contains("Reports (check):"));
    const doctest::String help = help_text(tool, &tool_commands[1]).c_str();
    CHECK(help == Contains("Compare two"));
    CHECK(help != Contains("Check one"));
    CHECK(help != Contains("--json"));
}

}  // namespace
}  // namespace gehenna::options
