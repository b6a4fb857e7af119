#include "demo/header.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace gehenna::demo {
namespace {

using rules::Comp;
using rules::Compatibility;

constexpr std::uint8_t extension_marker = 255;
constexpr int doom1666_version = 106, doom19_version = 109, long_turns_version = 111;
constexpr int first_boom_version = 200, boom_version = 202, mbf_version = 203, mbf21_version = 221;
constexpr std::string_view boom_signature = "\035Boom\346";
constexpr std::string_view mbf_signature{"\035MBF\346\0", 6};

struct DemoFormat {
    int version;
    std::string_view name;
    Compatibility level;
    bool long_turns = false;
};

constexpr DemoFormat demo_formats[] = {
    {Demo::versionless, "Doom 1.2", Compatibility::Doom12},
    {104, "Doom 1.4", Compatibility::Doom1666},
    {105, "Doom 1.5", Compatibility::Doom1666},
    {doom1666_version, "Doom 1.666", Compatibility::Doom1666},
    {107, "Doom 1.7", Compatibility::Doom19},
    {108, "Doom 1.8", Compatibility::Doom19},
    {doom19_version, "Doom 1.9", Compatibility::Doom19},
    {long_turns_version, "Doom 1.91 (longtics)", Compatibility::Doom19, true},
    {first_boom_version, "Boom 2.00", Compatibility::Boom},
    {201, "Boom 2.01", Compatibility::Boom},
    {boom_version, "Boom 2.02", Compatibility::Boom},
    {mbf_version, "MBF", Compatibility::Mbf},
    {mbf21_version, "MBF21", Compatibility::Mbf21, true},
};

const DemoFormat& demo_format(const Demo& demo) {
    for (const DemoFormat& format : demo_formats) {
        if (format.version == demo.version) return format;
    }
    const auto refuse = [&](std::string_view engine) {
        return Refusal(demo.place, fmt::format("a demo of {} (version {}) cannot be played", engine, demo.version),
                       "those of Doom, Boom, MBF and MBF21 can (complevels 0-4, 9, 11 and 21)");
    };
    if (demo.version == 110) throw refuse("TASDoom");
    if (demo.version >= 210 && demo.version <= 214) throw refuse("PrBoom's own rules");
    throw Refusal(demo.place, fmt::format("it is not a demo of any known version: its first byte is {}", demo.version));
}

// Each header's index is written once, for a stream that either reads or writes. Its numbers are big-endian.

struct HeaderReader {
    ByteReader& in;

    template <class T>
    void number(T& value, int size = 1) {
        value = static_cast<T>(in.big_endian(size));
    }
    void unused(int size) { in.skip(size); }
};

struct HeaderWriter {
    ByteWriter& out;

    template <class T>
    void number(const T& value, int size = 1) {
        out.big_endian(static_cast<std::uint32_t>(value), size);
    }
    void unused(int size) { out.bytes.resize(out.bytes.size() + size); }
};

void single_bytes(auto& stream, auto&... values) {
    (stream.number(values), ...);
}

void monster_options(auto& stream, auto& options) {
    stream.number(options.friend_distance, 2);
    single_bytes(stream, options.monster_backing, options.monster_avoid_hazards, options.monster_friction,
                 options.help_friends, options.dog_jumping, options.monkeys);
}

void boom_options(auto& stream, auto& setup, int version) {
    constexpr int boom_size = 14, mbf_size = 26 + index_of(Comp::Respawn);
    auto& options = setup.options;
    single_bytes(stream, options.monsters_remember, options.variable_friction, options.weapon_recoil,
                 options.allow_pushers);
    stream.unused(1);
    single_bytes(stream, options.player_bobbing, setup.respawn, setup.fast, setup.no_monsters, options.demo_insurance);
    stream.number(options.seed, 4);
    if (version == mbf_version) {
        single_bytes(stream, options.monster_infighting, options.dogs);
        stream.unused(2);
        monster_options(stream, options);
        for (const Comp comp : IdRange<Comp>{0, index_of(Comp::Respawn)}) stream.number(options.comp[comp]);
    }
    stream.unused((version == first_boom_version ? 256 : 64) - (version == mbf_version ? mbf_size : boom_size));
}

void mbf21_options(auto& stream, auto& setup, const Place& place) {
    auto& options = setup.options;
    single_bytes(stream, options.monsters_remember, options.weapon_recoil, options.player_bobbing, setup.respawn,
                 setup.fast, setup.no_monsters);
    stream.number(options.seed, 4);
    single_bytes(stream, options.monster_infighting, options.dogs);
    monster_options(stream, options);
    int switches = index_of(Comp::Count);
    stream.number(switches);
    if (switches > index_of(Comp::Count)) {
        throw Refusal(place, fmt::format("it has {} compatibility switches, and only {} are known", switches,
                                         index_of(Comp::Count)));
    }
    for (const Comp comp : IdRange<Comp>{0, switches}) stream.number(options.comp[comp]);
}

/// All that follows the version and signature.
void header_fields(auto& stream, auto& demo) {
    constexpr int boom_player_slots = 32;
    auto& setup = demo.header;
    single_bytes(stream, setup.skill, demo.level.episode, demo.level.map);
    if (demo.version >= first_boom_version) {
        single_bytes(stream, setup.deathmatch, setup.viewer);
        demo.version == mbf21_version ? mbf21_options(stream, setup, demo.place)
                                      : boom_options(stream, setup, demo.version);
    } else if (demo.version != Demo::versionless) {
        single_bytes(stream, setup.deathmatch, setup.respawn, setup.fast, setup.no_monsters, setup.viewer);
    }
    for (auto& present : setup.players) stream.number(present);
    if (demo.version >= first_boom_version) stream.unused(boom_player_slots - max_players);
}

/// PrBoom+ once put this before the header of any demo played with UMAPINFO. It adds nothing that play needs.
void skip_extension(ByteReader& in, const Place& place) {
    constexpr std::string_view umapinfo{"PR+UM\0\1\1\0\010UMAPINFO", 18};
    constexpr std::size_t map_name_size = 8;
    const std::string_view found = as_text(in.take(umapinfo.size()));
    if (found.starts_with("\035DSDA")) throw Refusal(place, "dsda-doom's extended demo format cannot be played");
    if (found != umapinfo) throw Refusal(place, "it has an extended header (version 255) of an unknown kind");
    in.skip(map_name_size);
}

void read_signature(ByteReader& in, const Demo& demo, Diagnostics& diagnostics) {
    const std::string_view signature = as_text(in.take(boom_signature.size()));
    if (demo.version == mbf_version && signature == boom_signature) {
        throw Refusal(demo.place, "a demo of LxDoom (version 203) cannot be played");
    }
    const bool imitates_doom = demo.version != mbf21_version && in.u8() != 0 && demo.version != mbf_version;
    if (imitates_doom || demo.version < boom_version) {
        const std::string_view engine = imitates_doom ? "Boom in its compatibility mode" : format_of(demo);
        diagnostics.warn(demo.place, fmt::format("it was recorded by {}", engine),
                         "playing it as Boom 2.02, so it may go out of step");
    }
}

void check_header(Demo& demo) {
    game::Setup& setup = demo.header;
    const auto first_player = std::find(setup.players.begin(), setup.players.end(), true);
    if (first_player == setup.players.end()) throw Refusal(demo.place, "it is not a demo: its header has no players");
    if (setup.skill >= Skill::Count) {
        throw Refusal(demo.place, fmt::format("its header has skill {}, not 1 to 5", index_of(setup.skill) + 1));
    }
    if (setup.viewer >= max_players || !setup.players[setup.viewer])
        setup.viewer = first_player - setup.players.begin();
    // Doom's rules ask only whether it is 0 or 2.
    if (setup.deathmatch > Deathmatch::Altdeath) setup.deathmatch = Deathmatch::Classic;
}

int version_to_record(const game::Setup& setup, bool long_turns) {
    switch (setup.compatibility) {
    case Compatibility::Mbf21: return mbf21_version;
    case Compatibility::Mbf: return mbf_version;
    case Compatibility::Boom: return boom_version;
    default: break;
    }
    if (long_turns) return long_turns_version;
    if (setup.compatibility == Compatibility::Doom12 && setup.deathmatch == Deathmatch::Off) return Demo::versionless;
    return setup.compatibility == Compatibility::Doom1666 ? doom1666_version : doom19_version;
}

}  // namespace

void read_header(ByteReader& in, Demo& demo, Diagnostics& diagnostics) {
    demo.version = in.u8();
    if (demo.version == extension_marker) {
        skip_extension(in, demo.place);
        demo.version = in.u8();
    }
    // The oldest demos begin with the skill.
    if (demo.version < index_of(Skill::Count)) {
        demo.version = Demo::versionless;
        in.seek(in.position() - 1);
    }
    game::Setup& setup = demo.header;
    setup.compatibility = demo_format(demo).level;
    setup.options = rules::default_options(setup.compatibility);
    if (demo.version == mbf21_version) {
        // How play went before these two switches were added to the header.
        setup.options.comp[Comp::VoodooScroller] = true;
        setup.options.comp[Comp::ReservedLineFlag] = false;
    }
    if (demo.version >= first_boom_version) read_signature(in, demo, diagnostics);
    HeaderReader stream{in};
    header_fields(stream, demo);
    if (in.overran()) throw Refusal(demo.place, "it is cut short within its header");
    check_header(demo);
}

void write_header(ByteWriter& out, const Demo& demo) {
    if (demo.version != Demo::versionless) out.u8(demo.version);
    if (demo.version >= first_boom_version) {
        out.text(demo.version < mbf_version ? boom_signature : mbf_signature);
        if (demo.version != mbf21_version) out.u8(0);  // Not Boom's compatibility mode.
    }
    HeaderWriter stream{out};
    header_fields(stream, demo);
}

bool has_long_turns(const Demo& demo) {
    return demo_format(demo).long_turns;
}

std::string_view format_of(const Demo& demo) {
    return demo_format(demo).name;
}

Demo begin_demo(const game::Setup& setup, defs::LevelNumber level, bool long_turns, DemoFooter footer) {
    const bool numbered = setup.map.empty() || defs::parse_level_name(setup.map) == level;
    if (!numbered || std::max(level.episode, level.map) > UINT8_MAX) {
        throw Refusal({.map = setup.map.text()}, "a demo cannot begin in this map",
                      "its header holds only the numbers of ExMy or MAPxx, up to 255");
    }
    const int version = version_to_record(setup, long_turns);
    footer.rules = {.pistol_start = setup.pistol_start, .solo_net = setup.solo_net};
    if (version < first_boom_version) footer.rules.level = setup.compatibility;
    if (setup.compatibility == Compatibility::Doom12) {
        footer.rules.fast = setup.fast;
        footer.rules.respawn = setup.respawn;
        footer.rules.no_monsters = setup.no_monsters;
    }
    return {.version = version, .header = setup, .level = level, .footer = std::move(footer)};
}

}  // namespace gehenna::demo
