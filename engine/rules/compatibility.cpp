#include "rules/compatibility.hpp"

#include "core/text.hpp"

namespace gehenna::rules {
namespace {

struct Spelling {
    Compatibility level;
    std::string_view title;
    std::array<std::string_view, 3> words;
};

constexpr std::array<Spelling, 8> spellings{{
    {Compatibility::Doom12, "Doom 1.2", {"1.2"}},
    {Compatibility::Doom1666, "Doom 1.666", {"1.666"}},
    {Compatibility::Doom19, "Doom 1.9", {"1.9", "doom2", "vanilla"}},
    {Compatibility::Ultimate, "Ultimate Doom", {"ultimate", "udoom"}},
    {Compatibility::Final, "Final Doom", {"final", "tnt", "plutonia"}},
    {Compatibility::Boom, "Boom", {"boom"}},
    {Compatibility::Mbf, "MBF", {"mbf"}},
    {Compatibility::Mbf21, "MBF21", {"mbf21"}},
}};

constexpr EnumArray<Comp, std::string_view> switch_names{
    {"telefrag",        "dropoff",   "vile",     "pain",       "skull",         "blazing",
     "doorlight",       "model",     "god",      "falloff",    "floors",        "skymap",
     "pursuit",         "doorstuck", "staylift", "zombie",     "stairs",        "infcheat",
     "zerotags",        "respawn",   "soul",     "ledgeblock", "friendlyspawn", "voodooscroller",
     "reservedlineflag"}};

}  // namespace

std::optional<Compatibility> parse_compatibility(std::string_view text) {
    for (const Spelling& spelling : spellings) {
        if (parse_int(text) == index_of(spelling.level)) return spelling.level;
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
    return std::string("comp_").append(switch_names[comp]);
}

Options default_options(Compatibility level) {
    Options options;
    options.comp[Comp::Zombie] = true;
    options.comp[Comp::FriendlySpawn] = true;
    if (level == Compatibility::Mbf21) {
        options.comp[Comp::Pursuit] = true;
        options.comp[Comp::LedgeBlock] = true;
        options.comp[Comp::ReservedLineFlag] = true;
    }
    return options;
}

}  // namespace gehenna::rules
