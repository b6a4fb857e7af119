#include "demo/commands.hpp"
#include "loading/load.hpp"
#include "options/shared_options.hpp"

namespace gehenna::demotool {
namespace {

using options::Option;
using options::OptionGroup;
using options::Takes;

constexpr Option threads_option{"-threads", Takes::One, "N", "Use N threads. By default, one for each core"};
constexpr Option json_option{"--json", Takes::Nothing, "", "Write the result as JSON"};

constexpr Option bless_options[] = {
    {"--assert", Takes::One, "LIST",
     "What verify must always find: some of exits,survives,kills,secrets (the last two at 100%), auto for those that "
     "hold now, or none. By default, what the old baseline asserted"},
    threads_option,
};
constexpr Option verify_options[] = {
    {"--pass", Takes::One, "same|players|outcome|assertions",
     "What must be unchanged, besides the assertions: all of play (the default), the players' run, the exits and their "
     "times, or nothing"},
    {"--outcome-only", Takes::Nothing, "", "The same as --pass outcome"},
    {"--replays", Takes::One, "N",
     "Replay a failed demo up to N times to find the edits that broke it. By default, 200"},
    json_option,
    {"--junit", Takes::One, "FILE", "Also write a JUnit report"},
    {"--shard", Takes::One, "K/N", "Check only the Kth of N shares of the demos, from 1"},
    threads_option,
};
constexpr Option json_options[] = {json_option};
constexpr Option route_options[] = {
    {"--output", Takes::One, "FILE", "The picture to write, as .png or .svg", "-o"},
    {"--map", Takes::One, "NAME", "The map to draw. By default, where the demo leaves its baseline, or else the first"},
    {"-geometry", Takes::One, "WxH", "The picture's size. By default, 1600x1200"},
};
constexpr Option solve_options[] = {
    {"--output", Takes::One, "FILE", "The demo to write, as .lmp", "-o"},
    {"--seconds", Takes::One, "N", "Give up after that long. By default, 60"},
    options::skill_option,
    threads_option,
};
constexpr Option video_options[] = {
    {"--output", Takes::One, "FILE",
     "The file to write. Its extension chooses the format: .mp4, .mkv, .webm, .gif, .wav, or frame%04d.png", "-o"},
    {"-geometry", Takes::One, "WxH", "The picture's size. By default, 1280x720"},
    {"--fps", Takes::One, "N", "Frames a second. By default, 60, or 35 for a GIF"},
    {"-skipsec", Takes::One, "TIME", "Start at a time in the demo: 90, 1:30, or -10 from the end"},
    {"--length", Takes::One, "TIME", "Length of the video. By default, to the end of the demo"},
    {"--player", Takes::One, "N", "Whose view to show, from 1"},
    {"-nosound", Takes::Nothing, "", "No sound track"},
    {"-nomusic", Takes::Nothing, "", "Sound effects only"},
    {"-soundfont", Takes::One, "FILE", "Play music with this SF2 or SF3 soundfont"},
    threads_option,
};

constexpr OptionGroup bless_groups[] = {options::loading_group, options::rule_group, {"Blessing", bless_options}};
constexpr OptionGroup verify_groups[] = {options::loading_group, {"Verifying", verify_options}};
constexpr OptionGroup reading_groups[] = {options::loading_group, {"Output", json_options}};
constexpr OptionGroup route_groups[] = {options::loading_group, options::rule_group, {"Drawing", route_options}};
constexpr OptionGroup solve_groups[] = {options::loading_group, options::rule_group, {"Solving", solve_options}};
constexpr OptionGroup video_groups[] = {options::loading_group, options::rule_group, {"Video", video_options}};

constexpr options::Command commands[] = {
    {"bless", "DEMO|FOLDER...", "Play demos, and write a baseline beside each", bless_groups, ".lmp"},
    {"verify", "DEMO|FOLDER...", "Play demos against their baselines, and explain any difference", verify_groups,
     ".lmp"},
    {"diff", "FILE FILE", "Explain the first difference between two traces", reading_groups, ".trace"},
    {"info", "DEMO", "Describe a demo: its format, map, options, players, length, footer and category", reading_groups,
     ".lmp"},
    {"route", "DEMO", "Draw a demo's path over the map", route_groups, ".lmp"},
    {"solve", "MAP|FILE...", "Play a map, and write a demo that exits it", solve_groups},
    {"video", "DEMO", "Make a video of a demo, with sound. Needs ffmpeg", video_groups, ".lmp"},
};

constexpr options::Example examples[] = {
    {"gehenna-demo bless -iwad doom2 -file mine.wad demos", "Remember how every demo in a folder plays"},
    {"gehenna-demo verify demos", "After an edit, see which play differently, and why"},
    {"gehenna-demo verify demos --pass players", "Fail only those in which a player would notice the edit"},
    {"gehenna-demo verify demos -file new/mine.wad --outcome-only", "Check that they still finish on another copy"},
    {"gehenna-demo video run.lmp -o run.mp4 -geometry 1920x1080", "Make a video"},
};

constexpr options::Program table{
    "gehenna-demo", "use Doom demos as regression tests",
    "A baseline holds how a demo played, tic by tic, and the files it played on. Against it, verify names the first "
    "thing that differs and the edits that caused it. A demo that has a baseline needs no other options, and -iwad, "
    "-file and -deh then stand in for the files it was blessed on.\n"
    "The exit status is 0 if all is well, 1 for a difference, and 2 for bad usage or input.",
    commands, examples};

}  // namespace

const options::Program& program() {
    return table;
}

}  // namespace gehenna::demotool
