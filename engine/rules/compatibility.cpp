#include "rules/compatibility.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"

namespace gehenna::rules {
namespace {

using enum Compatibility;

struct Spelling {
    Compatibility level;
    std::string_view title;
    std::array<std::string_view, 3> words{};
};

constexpr Spelling spellings[] = {
    {Doom12, "Doom 1.2", {"1.2"}},
    {Doom1666, "Doom 1.666", {"1.666"}},
    {Doom19, "Doom 1.9", {"1.9", "doom2", "vanilla"}},
    {Ultimate, "Ultimate Doom", {"ultimate", "udoom"}},
    {Final, "Final Doom", {"final", "tnt", "plutonia"}},
    {DosDoom, "DOSDoom", {"dosdoom"}},
    {TasDoom, "TASDoom", {"tasdoom"}},
    {BoomCompatibilityMode, "Boom in its compatibility mode"},
    {Boom201, "Boom 2.01"},
    {Boom, "Boom", {"boom"}},
    {LxDoom, "LxDoom", {"lxdoom"}},
    {Mbf, "MBF", {"mbf"}},
    {PrBoom203, "PrBoom 2.03 beta"},
    {PrBoom210, "PrBoom 2.1.0"},
    {PrBoom212, "PrBoom 2.1.2 to 2.2.6"},
    {PrBoom23, "PrBoom 2.3"},
    {PrBoom240, "PrBoom 2.4.0"},
    {PrBoomPlus, "PrBoom+", {"prboom"}},
    {Mbf21, "MBF21", {"mbf21"}},
    {Id24, "ID24", {"id24"}},
};

struct Switch {
    Comp comp;
    std::string_view name;
    LevelSet levels;
    LevelSet set_by_default = never;
};

/// MBF21 took away most of the switches that PrBoom had added.
constexpr LevelSet prboom_since(Compatibility first) {
    return between(first, PrBoomPlus);
}

constexpr EnumArray<Comp, Switch> switches{{{
    {Comp::Telefrag, "telefrag", mbf_family},
    {Comp::Dropoff, "dropoff", mbf_family},
    {Comp::Vile, "vile", mbf_family},
    {Comp::Pain, "pain", mbf_family},
    {Comp::Skull, "skull", mbf_family},
    {Comp::Blazing, "blazing", mbf_family},
    {Comp::DoorLight, "doorlight", mbf_family},
    {Comp::Model, "model", mbf_family},
    {Comp::God, "god", mbf_family},
    {Comp::Falloff, "falloff", mbf_family},
    {Comp::Floors, "floors", mbf_family},
    {Comp::SkyMap, "skymap", mbf_family},
    {Comp::Pursuit, "pursuit", mbf_family, since(PrBoom203)},
    {Comp::DoorStuck, "doorstuck", mbf_family},
    {Comp::StayLift, "staylift", mbf_family},
    {Comp::Zombie, "zombie", mbf_family, since(Doom12)},
    {Comp::Stairs, "stairs", mbf_family},
    {Comp::InfCheat, "infcheat", mbf_family},
    {Comp::ZeroTags, "zerotags", mbf_family},
    {Comp::Respawn, "respawn", since(PrBoom210)},
    {Comp::Soul, "soul", since(PrBoom23)},
    {Comp::LedgeBlock, "ledgeblock", since(Mbf21), since(Mbf21)},
    {Comp::FriendlySpawn, "friendlyspawn", since(Mbf21), since(Doom12)},
    {Comp::VoodooScroller, "voodooscroller", since(Mbf21)},
    {Comp::ReservedLineFlag, "reservedlineflag", since(Mbf21), since(Mbf21)},
    {Comp::MoveBlock, "moveblock", prboom_since(PrBoom210)},
    {Comp::Sound, "sound", prboom_since(PrBoom212)},
    {Comp::Tag666, "666", prboom_since(PrBoom23)},
    {Comp::MaskedAnim, "maskedanim", prboom_since(PrBoom23)},
    {Comp::OuchFace, "ouchface", only(PrBoomPlus)},
    {Comp::MaxHealth, "maxhealth", only(PrBoomPlus)},
    {Comp::Translucency, "translucency", only(PrBoomPlus)},
}}};
static_assert(std::is_sorted(switches.items.begin(), switches.items.end(),
                             [](const Switch& a, const Switch& b) { return a.comp < b.comp; }),
              "each switch is in its place");

}  // namespace

std::vector<Compatibility> all_levels() {
    std::vector<Compatibility> levels;
    for (const Spelling& spelling : spellings) levels.push_back(spelling.level);
    return levels;
}

std::optional<Compatibility> level_numbered(int number) {
    for (const Spelling& spelling : spellings) {
        if (index_of(spelling.level) == number) return spelling.level;
    }
    return std::nullopt;
}

std::optional<Compatibility> parse_compatibility(std::string_view text) {
    if (const std::optional<int> number = parse_int(text)) return level_numbered(*number);
    for (const Spelling& spelling : spellings) {
        for (const std::string_view word : spelling.words) {
            if (!word.empty() && equal_ignoring_case(word, text)) return spelling.level;
        }
    }
    return std::nullopt;
}

std::string_view name_of(Compatibility level) {
    for (const Spelling& spelling : spellings) {
        if (spelling.level == level) return spelling.title;
    }
    return {};
}

std::string option_name(Comp comp) {
    return std::string("comp_").append(switches[comp].name);
}

LevelSet levels_with(Comp comp) {
    return switches[comp].levels;
}

void Overflows::take_changes(const Overflows& other) {
    const auto take = [&](auto... member) {
        ((this->*member = other.*member == Overflows{}.*member ? this->*member : other.*member), ...);
    };
    take(&Overflows::spechit, &Overflows::reject, &Overflows::intercepts, &Overflows::donut,
         &Overflows::missing_back_side, &Overflows::spechit_address, &Overflows::donut_height, &Overflows::donut_flat);
}

Options default_options(Compatibility level) {
    Options options{.use_from_behind = level == Boom201};
    for (const Comp comp : every<Comp>) options.comp[comp] = switches[comp].set_by_default.has(level);
    return options;
}

}  // namespace gehenna::rules
