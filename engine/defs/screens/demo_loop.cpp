#include "defs/screens/demo_loop.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/time.hpp"
#include "defs/screens/references.hpp"

namespace gehenna::defs {
namespace {

std::vector<TitleStep> stock_demo_loop(const References& references) {
    constexpr int page_tics = 200, episodic_title_tics = 170;
    const Definitions& defs = references.defs();
    const bool episodic = has_episodes(defs.edition);
    const TitleStep title{"TITLEPIC", episodic ? episodic_title_tics : 11_seconds,
                          defs.song(episodic ? "D_INTRO" : "D_DM2TTL")};
    const auto page = [&](Name name) { return references.has_picture(name) ? TitleStep{name, page_tics} : title; };
    const auto demo = [&](Name name) { return TitleStep{.demo = defs.renamed(name)}; };
    const TitleStep third_page = !episodic ? title : page(defs.edition < Edition::Ultimate ? "HELP2" : "CREDIT");
    return {title, demo("DEMO1"), page("CREDIT"), demo("DEMO2"), third_page, demo("DEMO3"), demo("DEMO4")};
}

TitleStep read_title_step(const wad::JsonValue& entry, const References& references, const wad::Archive& archive) {
    const wad::JsonValue lump = entry["primarylump"].required();
    TitleStep step{.melts_away = entry["outrowipe"].integer_in(0, 1, 1) == 1};
    if (entry["type"].integer_in(0, 1) == 0) {
        step.page = references.picture(lump);
        step.tics = std::max(1, entry["duration"].required().tics());
        step.music = references.song(entry["secondarylump"]);
    } else if (step.demo = lump.name(); archive.find(step.demo) == LumpId::None) {
        lump.warn(fmt::format("there is no demo {}", step.demo.view()), "leaving it out");
    }
    return step;
}

}  // namespace

std::vector<TitleStep> read_demo_loop(const Definitions& defs, const wad::Archive& archive, Diagnostics& diagnostics) {
    const References references(defs, &archive, diagnostics);
    std::vector<TitleStep> steps;
    const auto read = [&](const wad::JsonValue& data) {
        for (const wad::JsonValue& entry : data["entries"].required().items()) {
            steps.push_back(read_title_step(entry, references, archive));
        }
    };
    const bool used = wad::read_json(archive, archive.find("DEMOLOOP"), {"demoloop"}, diagnostics, read);
    return used ? steps : stock_demo_loop(references);
}

}  // namespace gehenna::defs
