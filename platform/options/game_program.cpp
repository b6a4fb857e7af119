#include "options/game_options.hpp"
#include "options/shared_options.hpp"

namespace gehenna::options {
namespace {

constexpr Option start_options[] = {
    {"-warp", Takes::Level, "[LEVEL]",
     "Start at a map: 7, 2 4 or MAP07. With no map named, start at the PWAD's first. With -playdemo, skip to that map",
     "+map"},
    {"-episode", Takes::One, "N", "Start at the first map of episode N"},
    skill_option,
    {"-loadgame", Takes::One, "SLOT|FILE", "Load a saved game"},
    {"-pos", Takes::One, "X,Y[,ANGLE]", "Start at these map coordinates"},
    {"-watch", Takes::Nothing, "", "Reload the level whenever a loaded file is saved"},
    {"-deathmatch", Takes::Nothing, "", "Deathmatch: weapons stay when picked up"},
    {"-altdeath", Takes::Nothing, "", "Deathmatch 2.0: weapons and items respawn"},
    {"-turbo", Takes::Number, "[PERCENT]", "The player's speed, from 10 to 400 percent. With no number, 200"},
    {"-dogs", Takes::One, "N", "Start with N helper dogs, up to 3. Needs complevel 11 or later"},
};

constexpr Option demo_options[] = {
    {"-playdemo", Takes::One, "DEMO", "Play a demo: a file, or else a lump"},
    {"-timedemo", Takes::One, "DEMO", "Play a demo as fast as possible, one frame a tic, and print the frame rate"},
    {"-fastdemo", Takes::One, "DEMO", "Play a demo as fast as possible, skipping frames"},
    {"-skipsec", Takes::One, "TIME", "Skip to a time in the demo: 90, 1:30, or -10 from the end"},
    {"-consoleplayer", Takes::One, "0|1|2|3", "Whose view of a multiplayer demo to show, counted from 0"},
    {"-record", Takes::One, "FILE", "Record a demo. With -playdemo, take over the demo that is playing"},
    {"-recordfromto", Takes::Two, "DEMO FILE", "The same as -playdemo DEMO -record FILE"},
    {"-longtics", Takes::Nothing, "", "Record turning at full precision, at the vanilla complevels"},
};

constexpr Option network_options[] = {
    {"-server", Takes::Nothing, "", "Host a network game. It is never announced to a master server", "-privateserver"},
    {"-connect", Takes::One, "HOST[:PORT]", "Join a network game"},
    {"-autojoin", Takes::Nothing, "", "Join the first game found on the local network"},
    {"-dedicated", Takes::Nothing, "", "Run only a server, with no display and no files"},
    {"-port", Takes::One, "N", "The server's UDP port. By default, 2342"},
    {"-name", Takes::One, "NAME", "What the other players see you as"},
    {"-nodes", Takes::One, "N", "Start the game once N players and drones have joined"},
    {"-drone", Takes::Nothing, "", "Watch the network game without playing"},
    {"-dup", Takes::One, "N", "Send a command only every N tics, to save bandwidth"},
    {"-extratics", Takes::One, "N", "Repeat N earlier commands in each packet, in case of loss. By default, 3"},
};

constexpr Option device_options[] = {
    {"-geometry", Takes::One, "WxH", "Resolution. 320x200 is the classic picture", "-geom"},
    {"-width", Takes::One, "N", "Width of the resolution, in pixels"},
    {"-height", Takes::One, "N", "Height of the resolution, in pixels"},
    {"-fullscreen", Takes::Nothing, "", "Play full screen"},
    {"-window", Takes::Nothing, "", "Play in a window", "-nofullscreen"},
    {"-threads", Takes::One, "N", "Render on N threads. By default, one for each core"},
    {"-nosound", Takes::Nothing, "", "No sound effects or music"},
    {"-nosfx", Takes::Nothing, "", "No sound effects"},
    {"-nomusic", Takes::Nothing, "", "No music"},
    {"-soundfont", Takes::One, "FILE", "Play music with this SF2 or SF3 soundfont"},
    {"-nomouse", Takes::Nothing, "", "Disable the mouse"},
    {"-nojoy", Takes::Nothing, "", "Disable gamepads"},
};

constexpr Option checking_options[] = {
    {"-nodraw", Takes::Nothing, "", "Play the demo without drawing it. Needs no display"},
    {"-headless", Takes::Nothing, "", "Draw every frame and mix the sound, with no window or audio device"},
    {"-shots", Takes::One, "T1,T2", "Write T1.png and T2.png, as drawn after those tics"},
    {"-trace", Takes::One, "FILE", "Write every change of state, tic by tic; - is standard output"},
    {"-levelstat", Takes::Nothing, "", "Write each level's time and score to levelstat.txt"},
    {"-analysis", Takes::Nothing, "", "Write the run's category, such as UV Max or Pacifist, to analysis.txt"},
    {"-statdump", Takes::One, "FILE",
     "Write each intermission's figures as DOS's statdump.exe did; - is standard output"},
    {"-viddump", Takes::One, "FILE", "Make a video of the demo, with sound. Needs ffmpeg, and no display"},
};

constexpr Option folder_options[] = {
    {"-config", Takes::One, "FILE", "The settings file"},
    {"-savedir", Takes::One, "DIR", "Where saves go", "-save"},
    {"-shotdir", Takes::One, "DIR", "Where screenshots go"},
    {"-noautoload", Takes::Nothing, "", "Load nothing from the autoload folder"},
};

constexpr Option ignored_options[] = {
    {"-maxdemo", Takes::One, "KB", "A recording grows as it needs to"},
    {"-mb", Takes::One, "MB", "Memory is taken as it is needed"},
    {"-noblit", Takes::Nothing, "", "To draw with no window, use -headless"},
    {"-nogui", Takes::Nothing, "", "Errors always go to the terminal"},
    {"-nograbmouse", Takes::Nothing, "", "The mouse is grabbed only in play", "-grabmouse"},
    {"-extraconfig", Takes::One, "FILE", "All settings are in the file of -config"},
};

constexpr OptionGroup game_groups[] = {
    loading_group,
    {"Starting", start_options},
    rule_group,
    {"Demos", demo_options},
    {"Network games", network_options},
    {"Picture, sound and input", device_options},
    {"Checking", checking_options},
    {"Your files", folder_options},
    {"Accepted from other ports' scripts, and ignored", ignored_options},
};

constexpr Command game_commands[] = {{.arguments = "[FILE...]", .groups = game_groups}};

constexpr Example game_examples[] = {
    {"gehenna", "Play whichever game is installed"},
    {"gehenna mymap.wad -warp -skill 4", "Go straight to a PWAD's first map"},
    {"gehenna -iwad doom2 -file mm.zip -warp 7 -record run", "Record run.lmp on MAP07"},
    {"gehenna -server -nodes 2 -deathmatch", "Host a duel, which the other player joins with -connect"},
    {"gehenna run.lmp", "Watch a demo, with the files that its footer names"},
    {"gehenna -timedemo run -nodraw -levelstat", "Check a demo's level times, with no display"},
    {"gehenna mymap.wad -warp -watch", "See each save from a map editor at once"},
};

constexpr Program the_game{
    .name = "gehenna",
    .summary = "play Doom",
    .description =
        "Plays Doom, Doom II, Final Doom and Freedoom, and the WADs and demos made for them, for Boom, MBF, MBF21 and "
        "ID24.\n"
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
