#include "demo/header.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "demo/extended_header.hpp"

namespace gehenna::demo {
namespace {

using rules::Comp;
using rules::Compatibility;

constexpr int doom1666_version = 106, doom19_version = 109, tasdoom_version = 110, long_turns_version = 111;
constexpr int first_boom_version = 200, boom201_version = 201, boom_version = 202;
constexpr int mbf_version = 203, mbf21_version = 221;
constexpr std::string_view boom_signature = "\035Boom\346";
constexpr std::string_view mbf_signature{"\035MBF\346\0", 6};

struct DemoFormat {
    int version;
    std::string_view name;
    Compatibility level;
    CommandFormat commands{};
};

/// From Boom on, a level is recorded in the last format that has it.
constexpr DemoFormat demo_formats[] = {
    {Demo::versionless, "Doom 1.2", Compatibility::Doom12},
    {104, "Doom 1.4", Compatibility::Doom1666},
    {105, "Doom 1.5", Compatibility::Doom1666},
    {doom1666_version, "Doom 1.666", Compatibility::Doom1666},
    {107, "Doom 1.7", Compatibility::Doom19},
    {108, "Doom 1.8", Compatibility::Doom19},
    {doom19_version, "Doom 1.9", Compatibility::Doom19},
    {tasdoom_version, "TASDoom", Compatibility::TasDoom, {.buttons_first = true}},
    {long_turns_version, "Doom 1.91 (longtics)", Compatibility::Doom19, {.long_turns = true}},
    {first_boom_version, "Boom 2.00", Compatibility::Boom201},
    {first_boom_version, "Boom 2.00", Compatibility::BoomCompatibilityMode},
    {boom201_version, "Boom 2.01", Compatibility::Boom201},
    {boom201_version, "Boom 2.01", Compatibility::BoomCompatibilityMode},
    {boom_version, "Boom 2.02", Compatibility::Boom},
    {boom_version, "Boom 2.02", Compatibility::BoomCompatibilityMode},
    {mbf_version, "MBF", Compatibility::Mbf},
    {mbf_version, "LxDoom", Compatibility::LxDoom},
    {210, "PrBoom 2.1.0", Compatibility::PrBoom210},
    {211, "PrBoom 2.1.2 to 2.2.6", Compatibility::PrBoom212},
    {212, "PrBoom 2.3", Compatibility::PrBoom23},
    {213, "PrBoom 2.4.0", Compatibility::PrBoom240},
    {214, "PrBoom+", Compatibility::PrBoomPlus, {.long_turns = true}},
    {mbf21_version, "MBF21", Compatibility::Mbf21, {.long_turns = true}},
    {Demo::id24_version, "ID24 (Gehenna's format)", Compatibility::Id24, {.long_turns = true, .many_weapons = true}},
};

/// The one with the demo's version and level, or else the first with its version.
const DemoFormat& demo_format(const Demo& demo) {
    const DemoFormat* found = nullptr;
    for (const DemoFormat& format : demo_formats) {
        if (format.version != demo.version) continue;
        if (found == nullptr || format.level == demo.header.compatibility) found = &format;
    }
    if (found != nullptr) return *found;
    throw Refusal(demo.place, fmt::format("it is not a demo of any known version: its first byte is {}", demo.version));
}

/// The switches in the headers of MBF and PrBoom, after the ones that MBF21's header also starts with.
constexpr Comp prboom_switches[] = {Comp::MoveBlock,  Comp::Respawn,  Comp::Sound,     Comp::Tag666,      Comp::Soul,
                                    Comp::MaskedAnim, Comp::OuchFace, Comp::MaxHealth, Comp::Translucency};
constexpr int mbf_switch_count = index_of(Comp::ZeroTags) + 1;
constexpr int mbf21_switch_count = index_of(Comp::ReservedLineFlag) + 1;

// Each header's layout is written once, for a stream that either reads or writes. Its numbers are big-endian.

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
    constexpr int boom_size = 14, mbf_size = 26 + mbf_switch_count + std::ssize(prboom_switches);
    const bool is_mbf = rules::mbf_family.has(setup.compatibility);
    auto& options = setup.options;
    single_bytes(stream, options.monsters_remember, options.variable_friction, options.weapon_recoil,
                 options.allow_pushers);
    stream.unused(1);
    single_bytes(stream, options.player_bobbing, setup.respawn, setup.fast, setup.no_monsters, options.demo_insurance);
    stream.number(options.seed, 4);
    if (is_mbf) {
        single_bytes(stream, options.monster_infighting, options.dogs);
        stream.unused(2);
        monster_options(stream, options);
        for (const Comp comp : IdRange<Comp>{0, mbf_switch_count}) stream.number(options.comp[comp]);
        for (const Comp comp : prboom_switches) {
            rules::levels_with(comp).has(setup.compatibility) ? stream.number(options.comp[comp]) : stream.unused(1);
        }
    }
    stream.unused((version == first_boom_version ? 256 : 64) - (is_mbf ? mbf_size : boom_size));
}

void mbf21_options(auto& stream, auto& setup, const Place& place) {
    auto& options = setup.options;
    single_bytes(stream, options.monsters_remember, options.weapon_recoil, options.player_bobbing, setup.respawn,
                 setup.fast, setup.no_monsters);
    stream.number(options.seed, 4);
    single_bytes(stream, options.monster_infighting, options.dogs);
    monster_options(stream, options);
    int switches = mbf21_switch_count;
    stream.number(switches);
    if (switches > mbf21_switch_count) {
        throw Refusal(place, fmt::format("it has {} compatibility switches, and only {} are known", switches,
                                         mbf21_switch_count));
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
        demo.version >= mbf21_version ? mbf21_options(stream, setup, demo.place)
                                      : boom_options(stream, setup, demo.version);
    } else if (demo.version != Demo::versionless) {
        single_bytes(stream, setup.deathmatch, setup.respawn, setup.fast, setup.no_monsters, setup.viewer);
    }
    for (auto& present : setup.players) stream.number(present);
    if (demo.version >= first_boom_version) stream.unused(boom_player_slots - max_players);
}

/// The signature is followed by a byte that is set in Boom's compatibility mode, and is unused from MBF on.
bool has_mode_byte(Compatibility level) {
    return level != Compatibility::LxDoom && level < Compatibility::Mbf21;
}

/// Reads the signature, which with the version gives the level.
Compatibility read_level(ByteReader& in, const Demo& demo) {
    const Compatibility usual = demo_format(demo).level;
    if (demo.version < first_boom_version) return usual;
    const bool signed_as_boom = as_text(in.take(boom_signature.size())) == boom_signature;
    const Compatibility level = demo.version == mbf_version && signed_as_boom ? Compatibility::LxDoom : usual;
    const bool imitates_doom = has_mode_byte(level) && in.u8() != 0 && demo.version < mbf_version;
    return imitates_doom ? Compatibility::BoomCompatibilityMode : level;
}

void check_header(Demo& demo) {
    game::Setup& setup = demo.header;
    const auto first_player = std::find(setup.players.begin(), setup.players.end(), true);
    if (first_player == setup.players.end()) throw Refusal(demo.place, "it is not a demo: its header has no players");
    if (index_of(setup.skill) >= max_skills) {
        throw Refusal(demo.place, fmt::format("its header has skill {}, which no game has", index_of(setup.skill) + 1));
    }
    if (setup.viewer >= max_players || !setup.players[setup.viewer])
        setup.viewer = first_player - setup.players.begin();
    // Doom's rules ask only whether it is 0 or 2.
    if (setup.deathmatch > Deathmatch::Altdeath) setup.deathmatch = Deathmatch::Classic;
}

int version_to_record(const game::Setup& setup, bool long_turns) {
    if (rules::boom_family.has(setup.compatibility)) {
        const auto found = std::find_if(std::rbegin(demo_formats), std::rend(demo_formats),
                                        [&](const DemoFormat& format) { return format.level == setup.compatibility; });
        if (found != std::rend(demo_formats)) return found->version;
        throw Refusal({}, fmt::format("no demo format holds complevel {}", index_of(setup.compatibility)));
    }
    if (setup.compatibility == Compatibility::TasDoom) return tasdoom_version;
    if (long_turns) return long_turns_version;
    if (setup.compatibility == Compatibility::Doom12 && setup.deathmatch == Deathmatch::Off) return Demo::versionless;
    return setup.compatibility == Compatibility::Doom1666 ? doom1666_version : doom19_version;
}

}  // namespace

void read_header(ByteReader& in, Demo& demo) {
    const auto check_length = [&] {
        if (in.overran()) throw Refusal(demo.place, "it is cut short within its header");
    };
    demo.version = in.u8();
    const bool is_ours = demo.version == extension_marker && read_id24_prefix(in, demo.place, demo.extension);
    if (demo.version == extension_marker) {
        if (!is_ours) demo.extension = read_extension(in, demo.place);
        demo.version = in.u8();
        check_length();
    }
    if (is_ours && demo.version != Demo::id24_version) throw Refusal(demo.place, "its header is damaged");
    if (!is_ours && demo.version == Demo::id24_version) {
        throw Refusal(demo.place, "it is another engine's ID24 demo",
                      "ID24 has no agreed demo format, so only Gehenna's own can be played");
    }
    // The oldest demos begin with the skill.
    if (demo.version < index_of(Skill::Count)) {
        demo.version = Demo::versionless;
        in.seek(in.position() - 1);
    }
    game::Setup& setup = demo.header;
    setup.compatibility = read_level(in, demo);
    setup.options = rules::default_options(setup.compatibility);
    setup.options.use_from_behind = demo.version == boom201_version;
    if (demo.extension) setup.options.recorded_by_dsda = rules::matched_dsda_release;
    setup.options.jumping = setup.options.free_aim = demo.extension && demo.extension->casual;
    if (demo.version == mbf21_version) {
        // How play went before these two switches were added to the header.
        setup.options.comp[Comp::VoodooScroller] = true;
        setup.options.comp[Comp::ReservedLineFlag] = false;
    }
    HeaderReader stream{in};
    header_fields(stream, demo);
    check_length();
    check_header(demo);
}

void write_header(ByteWriter& out, const Demo& demo) {
    if (demo.version != Demo::versionless) out.u8(demo.version);
    if (demo.version >= first_boom_version) {
        const Compatibility level = demo.header.compatibility;
        out.text(rules::mbf_family.has(level) ? mbf_signature : boom_signature);
        if (has_mode_byte(level)) out.u8(level == Compatibility::BoomCompatibilityMode ? 1 : 0);
    }
    HeaderWriter stream{out};
    header_fields(stream, demo);
}

CommandFormat command_format(const Demo& demo) {
    CommandFormat format = demo_format(demo).commands;
    format.extended = demo.extension.has_value();
    return format;
}

std::string_view format_of(const Demo& demo) {
    return demo_format(demo).name;
}

Demo begin_demo(const game::Setup& setup, defs::LevelNumber level, bool long_turns, DemoFooter footer) {
    const bool numbered = setup.map.empty() || setup.mapinfo || defs::parse_level_name(setup.map) == level;
    if (!numbered || std::max(level.episode, level.map) > UINT8_MAX) {
        throw Refusal({.map = setup.map.text()}, "a demo cannot begin in this map",
                      "its header holds only the numbers of ExMy or MAPxx, up to 255");
    }
    const int version = version_to_record(setup, long_turns);
    footer.rules = {.pistol_start = setup.pistol_start,
                    .solo_net = setup.solo_net,
                    .coop_spawns = setup.coop_spawns,
                    .time_limit = setup.time_limit,
                    .mapinfo = setup.mapinfo};
    footer.blockmap_overflows = setup.options.blockmap_overflows;
    if (rules::vanilla.has(setup.compatibility)) {
        footer.rules.level = setup.compatibility;
        footer.rules.overflows = setup.options.overflows;
    }
    if (setup.compatibility == Compatibility::Doom12) {
        footer.rules.fast = setup.fast;
        footer.rules.respawn = setup.respawn;
        footer.rules.no_monsters = setup.no_monsters;
    }
    Demo demo{.version = version, .header = setup, .level = level, .footer = std::move(footer)};
    if (setup.options.jumping || setup.options.free_aim) {
        // The format has one flag for the two.
        demo.extension = Extension{.casual = true};
        demo.header.options.jumping = demo.header.options.free_aim = true;
        demo.header.options.recorded_by_dsda = rules::matched_dsda_release;
    }
    return demo;
}

}  // namespace gehenna::demo
