#include "demo/footer.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/splitting.hpp"
#include "core/text.hpp"
#include "demo/signature.hpp"
#include "wad/archive.hpp"
#include "wad/writer.hpp"

namespace gehenna::demo {
namespace {

constexpr std::size_t longest_footer_text = 16384;

constexpr std::pair<std::string_view, bool game::RuleRequest::*> footer_switches[] = {
    {"-solo-net", &game::RuleRequest::solo_net},      {"-pistolstart", &game::RuleRequest::pistol_start},
    {"-respawn", &game::RuleRequest::respawn},        {"-fast", &game::RuleRequest::fast},
    {"-nomonsters", &game::RuleRequest::no_monsters}, {"-coop_spawns", &game::RuleRequest::coop_spawns},
    {"-debug_mapinfo", &game::RuleRequest::mapinfo},
};

/// Options of other ports that change play.
constexpr std::string_view foreign_switches[] = {"-chain_episodes", "-emulate"};

/// The settings of PrBoom+ that a footer may hold, as "-set overrun_spechit_emulate=0".
constexpr std::pair<std::string_view, bool rules::Overflows::*> overflow_settings[] = {
    {"overrun_spechit_emulate", &rules::Overflows::spechit},
    {"overrun_reject_emulate", &rules::Overflows::reject},
    {"overrun_intercept_emulate", &rules::Overflows::intercepts},
    {"overrun_donut_emulate", &rules::Overflows::donut},
    {"overrun_missedbackside_emulate", &rules::Overflows::missing_back_side},
};
/// Ours, which other ports pass over.
constexpr std::string_view blockmap_setting = "overrun_blockmap_emulate";

/// Does nothing until `setting` is whole: there may be spaces around its equals sign.
void read_setting(std::string_view setting, DemoFooter& footer) {
    const std::string_view name = take_until(setting, '=');
    const std::optional<int> value = parse_int(setting);
    if (!value) return;
    rules::Overflows& overflows = footer.rules.overflows;
    for (const auto& [known, field] : overflow_settings) {
        if (name != known) continue;
        overflows.*field = *value != 0;
        // PrBoom+ gives a donut what MS-DOS 6.22 had at address 0.
        if (field == &rules::Overflows::donut && *value != 0) overflows.donut_height = 0x199257;
    }
    if (name == blockmap_setting) footer.blockmap_overflows = *value != 0;
}

std::string_view footer_text(const wad::Archive& footer, Name lump) {
    const std::string_view text = as_text(footer.bytes(footer.find(lump))).substr(0, longest_footer_text);
    return trim(text.substr(0, text.find('\0')));
}

std::string without_folders(const std::string& path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

void read_footer_options(std::string_view line, DemoFooter& footer, const Place& place, Diagnostics& diagnostics) {
    const auto cannot_honour = [&](const std::string& words) {
        diagnostics.warn(place.at("footer"), fmt::format("recorded with {}, which is not supported", words),
                         "the demo may go out of step");
    };
    std::string option, setting;
    for (const std::string& word : split_quoted(line)) {
        if (word.starts_with('-')) {
            option = lower_case(word);
            setting.clear();
            for (const auto& [name, field] : footer_switches) footer.rules.*field |= option == name;
            for (const std::string_view name : foreign_switches) {
                if (option == name) cannot_honour(option);
            }
        } else if (option == "-iwad") {
            footer.iwad = without_folders(word);
        } else if (option == "-file") {
            footer.files.push_back(without_folders(word));
        } else if (option == "-deh") {
            footer.patches.push_back(without_folders(word));
        } else if (option == "-set") {
            read_setting(setting += word, footer);
        } else if (option == "-spechit") {
            const std::optional<int> address = parse_int(word);
            if (!address) cannot_honour("-spechit " + word);
            if (address.value_or(0) != 0) footer.rules.overflows.spechit_address = address.value_or(0);
        } else if (option == "-timer") {
            footer.rules.time_limit = std::clamp(parse_int(word).value_or(0), 0, game::Setup::longest_time_limit);
        } else if (option == "-complevel") {
            footer.rules.level = rules::parse_compatibility(word);
            if (!footer.rules.level) cannot_honour("-complevel " + word);
        }
    }
}

std::string footer_options(const DemoFooter& footer) {
    std::string line;
    const auto add_files = [&](std::string_view option, std::span<const std::string> names) {
        if (!names.empty()) line += fmt::format("{} ", option);
        for (std::string name : names) {
            std::erase(name, '"');
            line += fmt::format("\"{}\" ", name);
        }
    };
    if (!footer.iwad.empty()) add_files("-iwad", {&footer.iwad, 1});
    add_files("-file", footer.files);
    add_files("-deh", footer.patches);
    if (footer.rules.level) line += fmt::format("-complevel {} ", index_of(*footer.rules.level));
    for (const auto& [name, field] : footer_switches) {
        if (footer.rules.*field) line += fmt::format("{} ", name);
    }
    if (footer.rules.time_limit != 0) line += fmt::format("-timer {} ", footer.rules.time_limit);
    const rules::Overflows& overflows = footer.rules.overflows;
    if (overflows.spechit_address != rules::Overflows{}.spechit_address) {
        line += fmt::format("-spechit {} ", overflows.spechit_address);
    }
    for (const auto& [name, field] : overflow_settings) {
        if (!(overflows.*field)) line += fmt::format("-set {}=0 ", name);
    }
    if (footer.blockmap_overflows) line += fmt::format("-set {}={:d} ", blockmap_setting, *footer.blockmap_overflows);
    return line;
}

}  // namespace

std::optional<DemoFooter> read_footer(ByteView body, ByteView tail, const Place& place, Diagnostics& diagnostics) {
    const std::size_t start = as_text(tail).find("PWAD");
    if (start == std::string_view::npos) return std::nullopt;

    wad::Archive lumps;
    try {
        Diagnostics ignored;
        lumps.add("footer.wad", Bytes(tail.begin() + start, tail.end()), ignored);
    } catch (const Refusal&) {
        diagnostics.warn(place, "its footer is damaged", "ignoring the footer");
        return std::nullopt;
    }
    DemoFooter footer{.port = std::string(footer_text(lumps, "PORTNAME"))};
    read_footer_options(footer_text(lumps, "CMDLINE"), footer, place, diagnostics);
    footer.signature = check_signature(body, footer_text(lumps, "FEATURES"));
    return footer;
}

Bytes write_footer(const DemoFooter& footer) {
    const auto lump = [](Name name, std::string_view text) {
        return wad::NamedBytes{name, Bytes(text.begin(), text.end())};
    };
    // People and scripts read footers as text, so each part is on a line of its own.
    const wad::NamedBytes lumps[] = {lump({}, "\n"), lump("PORTNAME", footer.port), lump({}, "\n"),
                                     lump("CMDLINE", footer_options(footer)), lump({}, "\n")};
    return wad::write_wad(lumps);
}

}  // namespace gehenna::demo
