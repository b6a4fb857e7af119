#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "check/topics.hpp"
#include "check/views.hpp"

namespace gehenna::check {
namespace {

using map::MapLump;

/// Of any one kind of record.
constexpr std::size_t most_entries = 32768;

void dos_error(Diagnostics& found, Place place, std::string what) {
    found.add(problem(Rule::DosLimit, std::move(place), std::move(what), "DOS Doom cannot play that"));
}

void check_dos_lumps(const MapAnalysis& analysis, Diagnostics& found) {
    const map::Map& map = analysis.map;
    if (map.format != map::Format::Doom) return dos_error(found, map.place, "the map is not in Doom's format");
    const wad::Archive& archive = analysis.content.archive;
    const auto bytes = [&](MapLump lump) { return archive.bytes(analysis.lumps.ids[lump]); };
    const auto place = [&](MapLump lump) { return map::place_of(archive, analysis.lumps, lump); };

    if (bytes(MapLump::Segs).empty() || as_text(bytes(MapLump::Nodes)).starts_with("xNd4"))
        dos_error(found, place(MapLump::Nodes), "there are no nodes in Doom's own format");
    const std::pair<MapLump, std::size_t> counts[] = {{MapLump::Linedefs, analysis.document.lines.size()},
                                                      {MapLump::Sidedefs, analysis.document.sides.size()},
                                                      {MapLump::Vertexes, analysis.document.vertices.size()},
                                                      {MapLump::Sectors, analysis.document.sectors.size()},
                                                      {MapLump::Segs, map.bsp.segs.items.size()}};
    for (const auto& [lump, count] : counts) {
        if (count > most_entries)
            dos_error(found, place(lump), fmt::format("has {} entries, over {}", count, most_entries));
    }
    if (bytes(MapLump::Blockmap).empty()) {
        dos_error(found, place(MapLump::Blockmap), "is absent or empty");
    } else if (*std::max_element(map.blockmap.starts.begin(), map.blockmap.starts.end()) >= most_entries) {
        dos_error(found, place(MapLump::Blockmap), "is over 64 KiB");
    }
    if (map.reject.bits.size() * 8 < analysis.document.sectors.size() * analysis.document.sectors.size()) {
        found.add(problem(Rule::RejectShort, place(MapLump::Reject), "is too short",
                          "in DOS Doom, monsters may fail to see"));
    }
}

void check_dos_names(const MapAnalysis& analysis, Diagnostics& found) {
    const defs::Textures& textures = analysis.content.defs.textures;
    const map::Map& map = analysis.map;
    const auto lacks_texture = [&](const map::Side& side) {
        return std::count(side.textures.begin(), side.textures.end(), textures.missing_wall) > 0;
    };
    const auto lacks_flat = [&](const map::Sector& sector) {
        return sector.floor_flat == textures.missing_flat || sector.ceiling_flat == textures.missing_flat;
    };
    const auto is_unknown = [&](const map::Thing& thing) {
        return thing.type > 0 && !map::is_player_start(thing.type) && !analysis.definition_of(thing) &&
               !single_player_skills(thing).empty();
    };
    if (std::any_of(map.sides.begin(), map.sides.end(), lacks_texture))
        dos_error(found, map.place, "a texture is not defined");
    if (std::any_of(map.sectors.begin(), map.sectors.end(), lacks_flat))
        dos_error(found, map.place, "a flat is not defined");
    if (const auto thing = std::find_if(map.things.begin(), map.things.end(), is_unknown); thing != map.things.end()) {
        dos_error(found, analysis.place(*thing), fmt::format("thing type {} is unknown", thing->type));
    }
}

/// Whether some column is made of several patches.
bool is_layered(const defs::Texture& texture, const gfx::Graphics& graphics) {
    std::vector<std::pair<int, int>> spans;
    spans.reserve(texture.patches.size());
    for (const defs::TexturePatch& patch : texture.patches) {
        spans.emplace_back(std::max(patch.x, 0), std::min(patch.x + graphics.picture(patch.lump).width, texture.width));
    }
    std::erase_if(spans, [](auto span) { return span.first >= span.second; });
    std::sort(spans.begin(), spans.end());
    return std::adjacent_find(spans.begin(), spans.end(), [](auto a, auto b) { return b.first < a.second; }) !=
           spans.end();
}

void check_dos_lines(const MapAnalysis& analysis, const gfx::Graphics& graphics, Diagnostics& found) {
    constexpr int most_scrollers = 64;
    constexpr std::size_t most_lifts = 30;
    int scrollers = 0;
    std::set<TextureId> seen{TextureId::None};
    for (const LineId id : analysis.map.lines.ids()) {
        const map::Line& line = analysis.map.lines[id];
        const defs::LineSpecial& special = analysis.map.line_specials[id];
        if (special.as<defs::action::Scroll>() && special.origin == defs::Origin::Doom &&
            ++scrollers == most_scrollers + 1)
            dos_error(found, analysis.place(id), fmt::format("over {} walls scroll", most_scrollers));
        if (special.as<defs::action::Lift>() && analysis.tagged(line.tag).size() > most_lifts) {
            dos_error(found, analysis.place(id),
                      fmt::format("starts {} lifts at once, over {}", analysis.tagged(line.tag).size(), most_lifts));
        }
        if (line.back_side == SideId::None) continue;
        for (const SideId side : {line.front_side, line.back_side}) {
            const TextureId middle = analysis.map.sides[side].textures[map::SidePart::Middle];
            const defs::Texture& texture = analysis.content.defs.textures.walls[middle];
            if (!seen.insert(middle).second || !is_layered(texture, graphics)) continue;
            found.add(problem(Rule::Medusa, analysis.place(id),
                              fmt::format("{} has patches over each other, on a two-sided line", texture.name.view()),
                              "DOS Doom draws the Medusa effect"));
        }
    }
}

struct ViewLimit {
    int render::VanillaLoad::*table;
    std::string_view name;
    Severity severity;
    const char* effect;
};

constexpr auto view_limits = std::to_array<ViewLimit>({
    {&render::VanillaLoad::visplanes, "visplanes", Severity::Error, "DOS Doom quits"},
    {&render::VanillaLoad::openings, "openings", Severity::Error, "DOS Doom may crash"},
    {&render::VanillaLoad::drawsegs, "drawsegs", Severity::Warning, "DOS Doom leaves far walls undrawn"},
    {&render::VanillaLoad::sprites, "sprites", Severity::Warning, "DOS Doom leaves some undrawn"},
});

void check_dos_views(const Checker& checker, const Exploration& anyone, Diagnostics& found) {
    const MapAnalysis& analysis = anyone.survey().analysis;
    // One view of an open map costs as much as the map is large. One that DOS Doom cannot load gets only a glance.
    constexpr std::size_t spots_of_oversized_map = 200;
    const bool oversized = analysis.map.bsp.segs.items.size() > most_entries;
    const std::vector<ViewSample> spots =
        sample_views(checker, anyone, oversized ? spots_of_oversized_map : usual_view_spots).spots;
    for (const ViewLimit& limit : view_limits) {
        const int most = render::vanilla_limits.*limit.table;
        const auto over = std::count_if(spots.begin(), spots.end(),
                                        [&](const ViewSample& spot) { return spot.load.*limit.table > most; });
        if (over == 0) continue;
        const ViewSample& worst = *std::max_element(
            spots.begin(), spots.end(),
            [&](const ViewSample& a, const ViewSample& b) { return a.load.*limit.table < b.load.*limit.table; });
        Place place = analysis.map.place;
        place.position = worst.position;
        found.add(as(limit.severity, problem(Rule::DosView, place,
                                             fmt::format("a view needs {} {}, and {} of {} spots need over {}",
                                                         worst.load.*limit.table, limit.name, over, spots.size(), most),
                                             limit.effect)));
    }
}

}  // namespace

void check_dos_limits(const Checker& checker, const Exploration& anyone, Diagnostics& found) {
    const MapAnalysis& analysis = anyone.survey().analysis;
    check_dos_lumps(analysis, found);
    check_dos_names(analysis, found);
    check_dos_lines(analysis, checker.graphics, found);
    check_dos_views(checker, anyone, found);
}

}  // namespace gehenna::check
