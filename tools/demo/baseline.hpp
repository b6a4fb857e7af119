#pragma once

#include <filesystem>

#include "demo/demo.hpp"
#include "demo/history.hpp"
#include "demo/inputs.hpp"
#include "demo/outcome.hpp"

// docs/demos.md describes the format. Every list of fields in it is fixed: a change needs a new version.

namespace gehenna::demotool {

inline constexpr std::string_view baseline_extension = ".baseline";

struct NeededFile {
    std::string path;  ///< From the baseline's folder; only the name, for one among the installed WADs.
    std::string fingerprint;

    GEHENNA_FIELDS(path, fingerprint)
};

/// The rules that were asked for on the command line.
struct AskedRules {
    static constexpr int unasked = -1, vanilla = -2;

    int complevel = unasked;
    bool fast = false, respawn = false, no_monsters = false, pistol_start = false, solo_net = false;

    GEHENNA_FIELDS(complevel, fast, respawn, no_monsters, pistol_start, solo_net)
};

/// The rest of them, which version 2 added.
struct MoreAskedRules {
    bool coop_spawns = false;
    int time_limit = 0;
    std::uint32_t spechit_address = rules::Overflows{}.spechit_address;
    int donut_height = rules::Overflows{}.donut_height, donut_flat = rules::Overflows{}.donut_flat;

    GEHENNA_FIELDS(coop_spawns, time_limit, spechit_address, donut_height, donut_flat)
};

/// What version 2 added about how the demo went.
struct Standards {
    std::vector<LevelTotals> totals;  ///< Empty if they are not known.
    bool survives = false;
    std::uint32_t asserted = 0;  ///< The bits of `Goals`.

    GEHENNA_FIELDS(totals, survives, asserted)
};

/// What is needed to play the demo again, and how that went.
struct Summary {
    NeededFile demo;
    bool demo_is_lump = false;
    NeededFile iwad;
    std::vector<NeededFile> files, patches;
    bool patch_lumps = true;
    AskedRules rules;
    int tics = 0;
    std::vector<Exit> exits;
    MoreAskedRules more_rules;
    Standards standards;

    GEHENNA_FIELDS(demo, demo_is_lump, iwad, files, patches, patch_lumps, rules, tics, exits, more_rules, standards)

    Goals asserted() const { return Goals::from_bits(standards.asserted); }
    game::RuleRequest request() const;
    void set_request(const game::RuleRequest& request);
};

struct Baseline {
    Place place;
    Summary summary;
    Bytes packed_inputs;  ///< Only a failure needs them.
    History history;

    Inputs inputs() const;
    void set_inputs(Inputs inputs);
};

Bytes write_baseline(const Baseline& baseline);
/// Throws `Refusal`.
Baseline read_baseline(const std::filesystem::path& path);

}  // namespace gehenna::demotool
