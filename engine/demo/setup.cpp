#include "demo/setup.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/splitting.hpp"
#include "core/text.hpp"
#include "map/load.hpp"

namespace gehenna::demo {
namespace {

using rules::Compatibility;

/// The levels that a header could mean, since several engines write the same one and play differently.
rules::LevelSet levels_for_header(Compatibility written) {
    using enum Compatibility;
    if (written == Doom1666 || written == Doom19) return rules::before(TasDoom);
    return written == Mbf ? rules::between(Mbf, PrBoom203) : rules::only(written);
}

/// Every other engine lets a huge map's blockmap overflow while a demo is recorded. Gehenna 1.0.0 did not.
bool has_blockmap_overflow(const std::optional<DemoFooter>& footer) {
    return !footer || footer->blockmap_overflows.value_or(footer->port != "Gehenna 1.0.0");
}

/// From a port's name such as "dsda-doom 0.27.5".
std::optional<int> dsda_release_of(const std::optional<DemoFooter>& footer) {
    std::string_view port = footer ? std::string_view(footer->port) : "";
    if (take_word(port) != "dsda-doom") return std::nullopt;
    const std::optional<int> major = parse_int(trim(take_until(port, '.')));
    const std::optional<int> minor = parse_int(take_until(port, '.'));
    if (!major || !minor) return std::nullopt;
    return rules::dsda_release(std::clamp(*major, 0, 99), std::clamp(*minor, 0, 99));
}

/// Why dsda-doom would record in its extended format, or nothing.
std::string_view need_for_extension(const game::Setup& setup, const game::Content& content, Diagnostics& diagnostics) {
    if (setup.options.jumping || setup.options.free_aim) return "jumping or vertical aim is on";
    const defs::LevelInfo info = content.defs.level(setup.map, setup.mapinfo);
    if (info.allows_jumping || info.allows_free_look) return "MAPINFO allows jumping or free look";
    if (content.map(setup.map, diagnostics)->format != map::Format::Doom) return "the map is in UDMF or Hexen's format";
    return {};
}

bool uses_mapinfo(const Demo& demo, defs::MapInfo::Use use) {
    const bool footer_says_so = demo.footer && demo.footer->rules.mapinfo;
    return use == defs::MapInfo::Use::Always || (use == defs::MapInfo::Use::OutsideDemos && footer_says_so);
}

Name first_map(defs::LevelNumber in_header, const defs::Definitions& defs, bool with_mapinfo) {
    return defs.numbered_map({defs::has_episodes(defs.edition) ? in_header.episode : 1, in_header.map}, with_mapinfo);
}

/// A header gives a map that MAPINFO defines by its levelnum.
defs::LevelNumber number_for_header(const game::Setup& setup, const defs::Definitions& defs) {
    const defs::LevelInfo level = defs.level(setup.map, setup.mapinfo);
    const defs::LevelNumber number = level.from_mapinfo ? defs::LevelNumber{1, level.levelnum} : level.number;
    if (!setup.mapinfo || first_map(number, defs, true) == setup.map) return number;
    throw Refusal({}, fmt::format("a demo cannot begin in {}", setup.map.view()),
                  "give it a LevelNum of its own in MAPINFO");
}

game::LevelChoice level_for_demo(const Demo& demo, defs::Edition edition, const game::RuleRequest& request,
                                 Diagnostics& diagnostics) {
    const Compatibility written = demo.header.compatibility;
    const auto fits = [&](Compatibility level) { return levels_for_header(written).has(level); };
    if (auto asked = game::level_asked_for(request, edition)) {
        if (fits(asked->level)) return *asked;
        diagnostics.warn(demo.place, fmt::format("it is a demo of {}", format_of(demo)), "ignoring -complevel");
    }
    const auto noted = demo.footer ? demo.footer->rules.level : std::nullopt;
    if (noted && fits(*noted) && levels_for_header(written) != rules::only(written)) {
        return {*noted, "the demo's footer says so"};
    }
    if (written == Compatibility::Doom19)
        return game::level_of_iwad(edition, "it goes with the demo's header and the IWAD");
    return {written, "the demo's header says so"};
}

}  // namespace

game::ChosenSetup demo_setup(const Demo& demo, const game::Content& content, const game::RuleRequest& request,
                             Diagnostics& diagnostics) {
    game::LevelChoice choice = level_for_demo(demo, content.defs.edition, request, diagnostics);
    game::Setup setup = demo.header;
    setup.compatibility = choice.level;
    setup.options.blockmap_overflows = has_blockmap_overflow(demo.footer);
    if (const std::optional<int> release = dsda_release_of(demo.footer)) setup.options.recorded_by_dsda = *release;
    setup.mapinfo = uses_mapinfo(demo, content.defs.mapinfo.use);
    setup.map = first_map(demo.level, content.defs, setup.mapinfo);
    if (!map::has_map(content.archive, setup.map)) {
        throw Refusal(demo.place, fmt::format("it begins in {}, which is not in the loaded files", setup.map.view()),
                      "load the IWAD and PWADs that it was recorded with");
    }
    const auto skills = std::ssize(setup.mapinfo ? content.defs.skills : content.defs.skills_without_mapinfo);
    if (index_of(setup.skill) >= skills) {
        throw Refusal(demo.place,
                      fmt::format("its header has skill {}, not 1 to {}", index_of(setup.skill) + 1, skills));
    }
    for (const game::RuleRequest& switches : {request, demo.footer ? demo.footer->rules : game::RuleRequest{}}) {
        if (demo.version == Demo::versionless) switches.apply_monster_switches(setup);
        switches.apply_player_switches(setup);
    }
    return {setup, std::move(choice.reason)};
}

Demo begin_recording(game::Setup setup, const game::Content& content, bool long_turns, DemoFooter footer,
                     Diagnostics& diagnostics) {
    if (setup.compatibility == Compatibility::PrBoom203) {
        diagnostics.warn({}, "no demo format holds complevel 12", "recording as MBF (complevel 11)");
        setup.compatibility = Compatibility::Mbf;
    }
    setup.options.blockmap_overflows = true;
    Demo demo = begin_demo(setup, number_for_header(setup, content.defs), long_turns, std::move(footer));
    const bool is_ours = demo.version == Demo::id24_version;
    if (is_ours)
        diagnostics.note({}, "Recording in Gehenna's own format, as ID24 has none: no other engine will play it");
    if (const std::string_view need = need_for_extension(setup, content, diagnostics); !need.empty()) {
        if (!is_ours) diagnostics.note({}, fmt::format("Recording in dsda-doom's extended format, as {}", need));
        demo.extension = demo.extension.value_or(Extension{});
        demo.header.options.recorded_by_dsda = rules::matched_dsda_release;
    }
    return demo;
}

}  // namespace gehenna::demo
