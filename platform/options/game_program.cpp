#include "options/game_options.hpp"
#include "options/shared_options.hpp"

namespace gehenna::options {
namespace {

constexpr Option start_options[] = {
    {"-warp", Takes::Level, "[LEVEL]", "Begin at a level: 7, 2 4 or MAP07. With none, at the PWAD's first", "+map"},
    {"-episode", Takes::One, "N", "Begin at an episode's first level"},
    {"-skill", Takes::One, "1|2|3|4|5", "Begin on that skill; 5 is Nightmare"},
    {"-loadgame", Takes::One, "SLOT|FILE", "Go on from a save"},
    {"-pos", Takes::One, "X,Y[,ANGLE]", "Begin at that spot on the map"},
    {"-watch", Takes::Nothing, "", "Reload the level whenever a loaded file is saved"},
    {"-deathmatch", Takes::Nothing, "", "Deathmatch rules: weapons stay"},
    {"-altdeath", Takes::Nothing, "", "Deathmatch rules: items come back"},
    {"-dogs", Takes::One, "N", "Bring up to three helper dogs, under MBF's rules"},
};

constexpr Option demo_options[] = {
    {"-playdemo", Takes::One, "DEMO", "Play a demo: a file, or else a lump"},
    {"-timedemo", Takes::One, "DEMO", "Play it as fast as possible, one frame a tic, and print the rate"},
    {"-fastdemo", Takes::One, "DEMO", "Play it as fast as possible, skipping frames"},
    {"-skipsec", Takes::One, "TIME", "Begin that far into it: 90, 1:30, or -10 from the end"},
    {"-consoleplayer", Takes::One, "0|1|2|3", "Watch it as that player, counted from 0"},
    {"-record", Takes::One, "FILE", "Record a demo. With -playdemo, take over from that one"},
    {"-longtics", Takes::Nothing, "", "Record turns at full precision, under Doom's rules"},
};

constexpr Option device_options[] = {
    {"-geometry", Takes::One, "WxH", "Render at that size. 320x200 is the classic picture", "-geom"},
    {"-width", Takes::One, "N", "The width alone"},
    {"-height", Takes::One, "N", "The height alone"},
    {"-fullscreen", Takes::Nothing, "", "Fill the screen"},
    {"-window", Takes::Nothing, "", "Play in a window", "-nofullscreen"},
    {"-threads", Takes::One, "N", "Render on that many threads. By default, one for each core"},
    {"-nosound", Takes::Nothing, "", "No sound effects or music"},
    {"-nosfx", Takes::Nothing, "", "No sound effects"},
    {"-nomusic", Takes::Nothing, "", "No music"},
    {"-soundfont", Takes::One, "FILE", "Play music with that soundfont"},
    {"-nomouse", Takes::Nothing, "", "Leave the mouse alone"},
    {"-nojoy", Takes::Nothing, "", "Leave gamepads alone"},
};

constexpr Option checking_options[] = {
    {"-nodraw", Takes::Nothing, "", "Only simulate the demo. Needs no display"},
    {"-headless", Takes::Nothing, "", "Draw and mix it in full, with no window or audio device"},
    {"-shots", Takes::One, "T1,T2", "Write T1.png and T2.png, as drawn after those tics"},
    {"-trace", Takes::One, "FILE", "Write every change of state, tic by tic; - is standard output"},
    {"-levelstat", Takes::Nothing, "", "Write each level's time and score to levelstat.txt"},
};

constexpr Option folder_options[] = {
    {"-config", Takes::One, "FILE", "The settings file"},
    {"-savedir", Takes::One, "DIR", "Where saves go", "-save"},
    {"-shotdir", Takes::One, "DIR", "Where screenshots go"},
};

constexpr OptionGroup game_groups[] = {
    loading_group,
    {"Starting", start_options},
    rule_group,
    {"Demos", demo_options},
    {"Picture, sound and input", device_options},
    {"Checking", checking_options},
    {"Your files", folder_options},
};

constexpr Command game_commands[] = {{.arguments = "[FILE...]", .groups = game_groups}};

constexpr Example game_examples[] = {
    {"gehenna", "Play whichever game is installed"},
    {"gehenna mymap.wad -warp -skill 4", "Go straight to a PWAD's first map"},
    {"gehenna -iwad doom2 -file mm.zip -warp 7 -record run", "Record run.lmp on MAP07"},
    {"gehenna run.lmp", "Watch it, with the files that its footer names"},
    {"gehenna -timedemo run -nodraw -levelstat", "Check its level times, with no display"},
    {"gehenna mymap.wad -warp -watch", "See each save from a map editor at once"},
};

constexpr Program the_game{
    .name = "gehenna",
    .summary = "play Doom",
    .description =
        "Plays Doom, Doom II, Final Doom and Freedoom, and the WADs and demos made for them, for Boom, MBF and MBF21.\n"
        "Each FILE is taken as what it is: an IWAD, a WAD, zip or folder to load, a patch, or a demo to play. Files "
        "are found in any letter case, with or without their extension. @FILE reads more arguments from a file.",
    .commands = game_commands,
    .examples = game_examples,
};

}  // namespace

const Program& game_program() {
    return the_game;
}

}  // namespace gehenna::options
