#include "demo/footer.hpp"

#include <utility>

#include <fmt/core.h>

#include "core/splitting.hpp"
#include "core/text.hpp"
#include "wad/archive.hpp"
#include "wad/writer.hpp"

namespace gehenna::demo {
namespace {

constexpr std::size_t longest_footer_text = 16384;

constexpr std::pair<std::string_view, bool game::RuleRequest::*> footer_switches[] = {
    {"-solo-net", &game::RuleRequest::solo_net},      {"-pistolstart", &game::RuleRequest::pistol_start},
    {"-respawn", &game::RuleRequest::respawn},        {"-fast", &game::RuleRequest::fast},
    {"-nomonsters", &game::RuleRequest::no_monsters},
};

/// Options of other ports that change play.
constexpr std::string_view foreign_switches[] = {"-coop_spawns", "-chain_episodes", "-emulate", "-spechit"};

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
    std::string option;
    for (const std::string& word : split_quoted(line)) {
        if (word.starts_with('-')) {
            option = lower_case(word);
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
    return line;
}

}  // namespace

std::optional<DemoFooter> read_footer(ByteView tail, const Place& place, Diagnostics& diagnostics) {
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
