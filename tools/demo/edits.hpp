#pragma once

#include <array>

#include "core/flags.hpp"
#include "demo/comparison.hpp"
#include "demo/pairing.hpp"

namespace gehenna::demotool {

/// How an edit is taken back, to see how the demo plays without it.
struct Undo {
    enum class Way : std::uint8_t {
        Impossible,  ///< The baseline does not hold enough.
        Needless,    ///< It only follows from other edits.
        Restore,     ///< `columns` of `record` get their old values.
        Delete,      ///< `record` was added.
        ReorderThings,
        ReorderLines,
        ReorderSectors,
        Patch,
        // The old ones are not kept, so new ones are built.
        BuildNodes,
        BuildBlockmap,
        ClearReject,
    };
    /// Edits to one map that have a link in common make no sense apart, such as two lines that share a moved vertex.
    struct Link {
        enum class Kind : std::uint8_t { Vertex, Sector, Tag, ThingFlags };

        Kind kind;
        std::array<int, 2> values{};

        auto operator<=>(const Link&) const = default;
    };

    Way way = Way::Impossible;
    RecordPair record;
    Flags<int> columns;
    bool reshapes = false;  ///< The map's nodes, blockmap and reject table will no longer fit it.
    std::string patch;      ///< In DeHackEd's words.
    std::vector<Link> links;

    bool is_possible() const { return way != Way::Impossible && way != Way::Needless; }
    bool rebuilds() const { return reshapes || way >= Way::BuildNodes; }
};

/// One way in which a run's inputs differ from its baseline's.
struct Edit {
    /// From the likeliest to change play to the least.
    enum class Kind : std::uint8_t { Rule, Thing, Line, Sector, PatchField, WholeMap, Appearance, File };

    Kind kind = Kind::File;
    std::string text;  ///< "MAP01 thing 57 (imp) moved from (0, 0) to (8, 0)"
    Name map;
    int number = -1;  ///< Of the thing (in the baseline, if it was there), line, sector or patch's block.
    std::vector<Vec2> positions;
    std::string block;  ///< For a patch's field.
    int tag = 0;        ///< For a line.
    Undo undo;
};

/// Those of the baseline's maps that can still be loaded.
std::vector<PairedMap> pair_maps(const Inputs& before, const Inputs& after);

std::vector<Edit> find_edits(const Inputs& before, const Inputs& after, std::span<const PairedMap> maps,
                             const defs::Definitions& defs);

/// The part of that which concerns one map's things, lines and sectors.
void find_record_edits(const PairedMap& map, const defs::Definitions& defs, std::vector<Edit>& edits);

/// Puts first the edits to what diverged, then the rest by their distance from it.
void sort_by_nearness(std::vector<Edit>& edits, const Divergence& divergence, const Inputs& inputs);

}  // namespace gehenna::demotool
