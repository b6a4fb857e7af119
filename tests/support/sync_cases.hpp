#pragma once

#include <filesystem>
#include <fstream>
#include <stdexcept>

#include "defs/load.hpp"
#include "demo/setup.hpp"
#include "game/choose_compatibility.hpp"
#include "game/game.hpp"
#include "support/wad_sketch.hpp"
#include "system/files.hpp"
#include "system/open.hpp"

// The demos in tests/fixtures/demos. tests/fixtures/README.md says how to add one.

namespace gehenna::test {

/// A row of cases.tsv.
struct SyncCase {
    std::string name;
    Iwad iwad{};
    std::string complevel;  ///< Empty if the demo says.
    int tics = 0;
    std::filesystem::path folder = GEHENNA_FIXTURES "/demos";

    std::string file(const char* extension) const { return (folder / (name + extension)).string(); }
    bool has(const char* extension) const { return std::filesystem::exists(file(extension)); }
};

inline std::vector<SyncCase> sync_cases() {
    std::ifstream table(GEHENNA_FIXTURES "/demos/cases.tsv");
    std::string heading, iwad;
    std::getline(table, heading);
    std::vector<SyncCase> cases;
    for (SyncCase row; table >> row.name >> iwad >> row.complevel >> row.tics;) {
        row.iwad = iwad == "freedoom1" ? Iwad::Freedoom1 : iwad == "freedm" ? Iwad::FreeDm : Iwad::Freedoom2;
        if (row.complevel == "-") row.complevel.clear();
        cases.push_back(row);
    }
    if (!table.eof() || cases.empty()) throw std::runtime_error("cases.tsv is missing, or has a faulty row");
    return cases;
}

inline SyncCase sync_case(std::string_view name) {
    for (const SyncCase& row : sync_cases()) {
        if (row.name == name) return row;
    }
    throw std::runtime_error("cases.tsv has no case " + std::string(name));
}

/// A demo with all that it needs.
struct LoadedDemo {
    std::shared_ptr<const game::Content> content;
    game::Setup setup;
    std::vector<scene::Commands> tics;

    game::Game played_to(int tic) const {
        Diagnostics diagnostics;
        game::Game game(content, setup, diagnostics);
        while (game.tic() < tic) step(game);
        return game;
    }
    bool is_over(const game::Game& game) const { return game.tic() >= std::ssize(tics); }
    void step(game::Game& game) const {
        Diagnostics diagnostics;
        game.step(tics.at(game.tic()), diagnostics);
    }
};

inline LoadedDemo load_demo(const SyncCase& row) {
    Diagnostics diagnostics;
    wad::Archive archive;
    archive.add(system::open_file_or_folder(iwad_path(row.iwad)), diagnostics);
    if (row.has(".wad")) archive.add(system::open_file_or_folder(row.file(".wad")), diagnostics);
    std::vector<defs::PatchFile> patches;
    if (row.has(".deh")) {
        patches.push_back({row.file(".deh"), std::string(as_text(system::read_file(row.file(".deh"), mebibyte)))});
    }
    defs::Definitions defs = defs::load_definitions(archive, patches, defs::PatchLumps::Apply, diagnostics);
    const auto content = std::make_shared<const game::Content>(std::move(archive), std::move(defs));

    demo::Demo demo = demo::read_demo(system::read_file(row.file(".lmp"), mebibyte), {}, diagnostics);
    const game::RuleRequest request{.level = rules::parse_compatibility(row.complevel)};
    const game::Setup setup = demo::demo_setup(demo, *content, request, diagnostics).setup;
    demo.tics.resize(std::min<std::size_t>(demo.tics.size(), row.tics));
    return {content, setup, std::move(demo.tics)};
}

}  // namespace gehenna::test
