#include <algorithm>

#include "audio/channels.hpp"
#include "defs/gameconf.hpp"
#include "fuzzing/arena.hpp"
#include "fuzzing/targets.hpp"
#include "game/choose_compatibility.hpp"
#include "gfx/graphics.hpp"
#include "gfx/png.hpp"
#include "support/json_lump.hpp"

namespace gehenna::fuzzing {
namespace {

using test::WadSketch;

constexpr Name picture_names[] = {"PISGA0",   "PLAIN",    "TEXTURE1", "PNAMES",
                                  "ANIMATED", "SWITCHES", "COLORMAP", "PLAYPAL"};

constexpr std::string_view doom_patch = R"(Patch File for DeHackEd v3.0
Doom version = 19
Patch format = 6

Thing 2 (Trooper)
Hit points = 5
Speed = 12
Width = 1310720
Mass = 50
Bits = 4194310
Death frame = 189
Action sound = 75

Frame 174
Sprite number = 0
Sprite subnumber = 32769
Duration = 2
Next frame = 184

Pointer 5 (Frame 14)
Codep Frame = 185

Weapon 1
Ammo type = 1
Shooting frame = 13

Ammo 0
Max ammo = 10
Per ammo = 3

Sound 1
Value = 64

Misc 0
Initial Health = 150
Monsters Infight = 221

Cheat 0
God mode = abc

Text 4 4
TROOSARG
)";

constexpr std::string_view boom_patch = R"(Doom version = 2021
Thing 12
Bits = SOLID+SHOOTABLE+BOUNCES|FRIEND
MBF21 Bits = LOGRAV+RIP
Dropped item = 64
Infighting group = 2

Frame 5000
Duration = 1
Next frame = 442
Unknown 1 = 32
Unknown 2 = 8

Frame 442
Duration = 1
Next frame = 443
Args1 = 32
Args2 = 65536

Frame 443
Duration = 1
Next frame = 5000
Args1 = 3
Args3 = 4

[CODEPTR]
FRAME 5000 = Spawn
FRAME 442 = MonsterProjectile
FRAME 443 = RadiusDamage
FRAME 14 = WeaponBulletAttack

[STRINGS]
GOTCLIP = one \
  two\n

[PARS]
par 1 30

[SPRITES]
300 = TROO

[SOUNDS]
800 = PISTOL
)";

constexpr std::string_view id24_patch = R"(Doom version = 2024
Thing -1879048191
ID # = 3001
ID24 Bits = NORESPAWN+SPECIALSTAYSSINGLE
Self damage factor = 100
Translation = T_RED

Thing 2
Bits = SPECIAL
Pickup weapon type = 20
Pickup ammo type = -1879048192
Pickup ammo category = 5
Pickup item type = 7
Pickup bonus count = 9
Pickup message = USER_A

Frame -1879048138
Args1 = -1879048183
Tranmap = COLORMAP

Weapon 1
Initial Raised = false

Weapon 20
Ammo type = 9
Deselect frame = -1879047839
Select frame = 11
Bobbing frame = 10
Shooting frame = -1879047838
Slot = 0
Slot Priority = 3
Switch Priority = 11
Initial Owned = true
Initial Raised = true
No switch with owned weapon = 1
Allow switch with owned item = 18

Ammo 9
Max ammo = 9
Initial ammo = 2
Max upgraded ammo = 30
Backpack ammo = 4
Skill 4 multiplier = 70000
)";

constexpr std::string_view map_information = R"(// A comment
MAP MAP01 {
  levelname = "First" label = clear author = "A" levelpic = "PLAIN"
  next = "MAP02" nextsecret = "MAP01" music = "D_RUNNIN" skytexture = "SKY1" partime = 30
  episode = "M_EPI1", "One", "o"
  intertext = "one", "two" intertextsecret = clear interbackdrop = "FLOOR4_8" intermusic = "D_READ_M"
  bossaction = ZombieMan, 23, 1 /* another */
  exitpic = "PLAIN" enterpic = "PLAIN" nointermission = false
}
map MAP02 { endgame = true endpic = "PLAIN" endbunny = false endcast = true episode = clear }
)";

game::Game start_over_arena(Bytes file, std::size_t choice) {
    Diagnostics diagnostics;
    return {load_over_arena(std::move(file), diagnostics), arena_setup(choice), diagnostics};
}

void play_file(Bytes file, std::size_t choice, int tics) {
    game::Game game = start_over_arena(std::move(file), choice);
    play(game, tics);
    draw(game);
}

void run_wad(ByteView input) {
    play_file({input.begin(), input.end()}, input.size(), 2);
}

/// A zip of one stored file. Its checksum is wrong, which matters only once the file is read.
Bytes small_zip(std::string_view name) {
    const Bytes fields = words_of({10, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, static_cast<int>(name.size()), 0});
    ByteWriter out;
    out.text("PK\3\4");
    out.append(fields);
    out.text(std::string(name) + "x");
    const int listing = static_cast<int>(out.bytes.size());
    out.text("PK\1\2  ");
    out.append(fields);
    out.append(words_of({0, 0, 0, 0, 0, 0, 0}));
    out.text(name);
    const int listing_size = static_cast<int>(out.bytes.size()) - listing;
    out.text("PK\5\6");
    out.append(words_of({0, 0, 1, 1, listing_size, 0, listing, 0, 0}));
    return out.bytes;
}

std::vector<Bytes> wad_seeds() {
    const Bytes picture = test::solid_picture(2, 2, 1);
    WadSketch mixed;
    mixed.lump("SS_START")
        .lump("TROOA2A8", picture)
        .lump("S_END")
        .lump("FF_START")
        .lump("FLOOR4_8", picture)
        .lump("F_END");
    mixed.lump("TX_START").lump("STARTAN3", picture).lump("TX_END").lump("C_START").text("FOGMAP", "fog").lump("C_END");
    mixed.lump("MAP01").lump("THINGS", words_of({64, 128, 0, 1, 7})).text("MUSINFO", "MAP01 1 D_RUNNIN");
    return {mixed.bytes(), WadSketch().map(arena()).bytes(), small_zip("sprites/pisga0.lmp")};
}

void run_dehacked(ByteView input) {
    play_file(WadSketch().text("DEHACKED", as_text(input)).bytes(), input.size(), 35);
}

std::vector<Bytes> dehacked_seeds() {
    return {bytes_of(doom_patch), bytes_of(boom_patch)};
}

void run_id24hacked(ByteView input) {
    Diagnostics diagnostics;
    game::Setup setup = arena_setup(0);
    setup.compatibility = rules::Compatibility::Id24;
    setup.options = rules::default_options(setup.compatibility);
    game::Game game(load_over_arena(WadSketch().text("DEHACKED", as_text(input)).bytes(), diagnostics), setup,
                    diagnostics);
    play(game, 70);
    game.step({game.complete({.buttons = scene::Command::select(Weapon::Pistol)}, 0)}, diagnostics);
    draw(game);
}

std::vector<Bytes> id24hacked_seeds() {
    return {bytes_of(id24_patch)};
}

void run_gameconf(ByteView input) {
    Diagnostics diagnostics;
    const auto content = load_over_arena(WadSketch().text("GAMECONF", as_text(input)).bytes(), diagnostics);
    defs::read_gameconf_files(content->archive, diagnostics);
    game::Setup setup = game::new_game_setup(*content, {}, diagnostics).setup;
    setup.map = "MAP01";
    draw(game::Game(content, setup, diagnostics));
}

std::vector<Bytes> gameconf_seeds() {
    return {bytes_of(test::json_lump("gameconf", R"({"title": "A", "author": "B", "version": "1", "iwad": "doom2.wad",
        "pwads": ["a.wad"], "dehfiles": ["a.deh"], "playertranslations": ["T_RED", "T_BLUE", "T_NAVY", "T_GREEN"],
        "wadtranslation": "T_RED", "executable": "id24", "mode": "retail", "options": "comp_soul 1\nmonkeys 1"})"))};
}

/// Turns round and presses the exit, to go through the tally and what follows.
void run_umapinfo(ByteView input) {
    game::Game game = start_over_arena(WadSketch().text("UMAPINFO", as_text(input)).bytes(), input.size());
    Diagnostics diagnostics;
    game.step({{{.turn = -0x8000}}}, diagnostics);
    play(game, 70);
    draw(game);
}

std::vector<Bytes> umapinfo_seeds() {
    return {bytes_of(map_information)};
}

void run_mapinfo(ByteView input) {
    Diagnostics diagnostics;
    const auto content = load_over_arena(
        WadSketch().text("DSDAPREF", "use_mapinfo").text("MAPINFO", as_text(input)).bytes(), diagnostics);
    game::Setup setup = arena_setup(input.size());
    setup.skill = content->defs.default_skill();
    setup.mapinfo = true;
    game::Game game(content, setup, diagnostics);
    game.step({{{.turn = -0x8000}}}, diagnostics);
    play(game, 70);
    draw(game);
}

std::vector<Bytes> mapinfo_seeds() {
    return {bytes_of(R"(defaultmap { AllowJump AllowFreelook Passover ExplodeIn3D VerticalExplosionThrust }
map MAP01 "One" { LevelNum = 2 Cluster = 1 Next = EndGame { Pic = "A" Cast } SecretNext = "MAP01" Gravity = 400.5
    AirControl = 0.5 Sky1 = "SKY1" ColorMap = "WATERMAP" SpecialAction = "DoomImp", "Door_Open", 1, 16 NoIntermission }
cluster 1 { ExitText = "a", "b" Flat = "FLAT" } clearepisodes episode MAP01 { Name = "E" Key = "e" }
clearskills skill one { AmmoFactor = 2 DamageFactor = 0.5 MonsterHealth = 3 RespawnTime = 1 SpawnFilter = 3 DefaultSkill })"),
            bytes_of("map 1 lookup HUSTR_1\nnext endpic A\ncluster 1\nmap07special\nclusterdef "
                     "1\nexittext\n\"a\"\ninclude MAPINFO")};
}

void run_animdefs(ByteView input) {
    play_file(WadSketch().text("ANIMDEFS", as_text(input)).bytes(), input.size(), 16);
}

std::vector<Bytes> animdefs_seeds() {
    return {
        bytes_of("texture STARTAN3 pic SW1COMP tics 2 pic 1 rand 1 5 oscillate\nflat optional FLOOR4_8 range 2 tics 8\n"
                 "switch doom 2 SW1COMP on sound a pic SW2COMP tics 0 off pic SW1COMP tics 0\nwarp flat FLOOR4_8")};
}

void run_sndinfo(ByteView input) {
    Diagnostics diagnostics;
    const auto content = load_over_arena(WadSketch().text("SNDINFO", as_text(input)).bytes(), diagnostics);
    audio::Channels channels(content->archive, content->defs);
    scene::Scene scene;
    scene.world.ambient_sources = {{.number = 1}, {.position = {300_units, {}}, .number = 2}};
    for (; scene.world.tic < 70; ++scene.world.tic) channels.follow(scene, {}, 0, diagnostics);
}

std::vector<Bytes> sndinfo_seeds() {
    return {
        bytes_of("wind = PLAYPAL\n$alias gust wind\n$random any { gust wind }\n$map 1 PLAYPAL\n"
                 "$ambient 1 any point 2.0 continuous 0.5\n$ambient 2 doors/dr1_open world random 0.5 1 1.0")};
}

void spare_slow_repairs(wad::NamedBytes& lump) {
    // Making up for a short colormap takes no notice of what it held.
    if (lump.name == "COLORMAP") lump.bytes.resize(sizeof(gfx::Colormap));
    // A stray count makes hundreds of textures out of noise, each with its warnings.
    if (lump.name == "TEXTURE1" && lump.bytes.size() >= 4) {
        lump.bytes[0] %= 16;
        std::fill_n(lump.bytes.begin() + 1, 3, 0);
    }
}

/// The input's sprite and patch, and the small textures.
void decode_pictures(const game::Content& content) {
    constexpr int small = 128;
    const gfx::Graphics graphics(content.archive, content.defs);
    for (const Name name : std::span(picture_names).first(2)) graphics.picture(name);
    const auto& walls = content.defs.textures.walls;
    for (const TextureId id : walls.ids()) {
        if (id != TextureId::None && walls[id].width <= small && walls[id].height <= small) graphics.masked_texture(id);
    }
}

void run_pictures(ByteView input) {
    WadSketch wad;
    split_into(wad, picture_names, input);
    if (!is_rare(input)) std::ranges::for_each(wad.lumps, spare_slow_repairs);
    Diagnostics diagnostics;
    const auto content = load_pictures_over_arena(wad.bytes(), diagnostics);
    if (!one_in(8, input)) return decode_pictures(*content);
    game::Game game(content, arena_setup(1), diagnostics);
    play(game, 16);
    draw(game);
}

std::vector<Bytes> picture_seeds() {
    const gfx::Graphics graphics(arena_content()->archive, arena_content()->defs);
    WadSketch doom =
        test::tiny_iwad().lump("PISGA0", test::solid_picture(8, 40, 7)).lump("PLAIN", test::solid_picture(16, 72, 9));
    doom.text("ANIMATED", {"\1SW2COMP\0\0STARTAN3\0\10\0\0\0\xFF", 24})
        .text("SWITCHES", {"SW1COMP\0\0SW2COMP\0\0\1\0", 20});
    doom.text("COLORMAP", "short").text("PLAYPAL", "short");
    const Bytes png = gfx::encode_png(graphics.picture("PLAIN"), graphics.palette());
    return {join_from(doom, std::span(picture_names).first(6)), join_from(doom, picture_names),
            join_from(WadSketch().lump("PISGA0", png).lump("PLAIN", png), std::span(picture_names).first(2))};
}

}  // namespace

std::vector<Target> content_targets() {
    return {{"wad", run_wad, wad_seeds},
            {"dehacked", run_dehacked, dehacked_seeds},
            {"id24hacked", run_id24hacked, id24hacked_seeds},
            {"gameconf", run_gameconf, gameconf_seeds},
            {"umapinfo", run_umapinfo, umapinfo_seeds},
            {"mapinfo", run_mapinfo, mapinfo_seeds},
            {"animdefs", run_animdefs, animdefs_seeds},
            {"sndinfo", run_sndinfo, sndinfo_seeds},
            {"pictures", run_pictures, picture_seeds}};
}

}  // namespace gehenna::fuzzing
