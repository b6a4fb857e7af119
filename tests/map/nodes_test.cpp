#include "map/nodes/nodes.hpp"

#include <zlib.h>

#include <cmath>
#include <numbers>
#include <random>

#include "fixtures.hpp"
#include "map/assemble.hpp"
#include "map/load.hpp"
#include "map/nodes/divider.hpp"
#include "map/nodes/outline.hpp"
#include "map/nodes/writer.hpp"

namespace gehenna::map {
namespace {

int depth_of(const Bsp& bsp, Branch branch) {
    if (branch.is_subsector()) return 0;
    const auto& children = bsp.nodes[branch.node()].children;
    return 1 + std::max(depth_of(bsp, children[0]), depth_of(bsp, children[1]));
}

/// Calls `probe` with a point just off the middle of each side of each line, and the sector that the side faces.
template <class Probe>
void probe_sides(const Map& map, Probe probe) {
    for (const Line& line : map.lines) {
        if (!line.ray.delta) continue;
        const Divider divider = Divider::along(line.ray);
        const Spot middle = toward(divider.from, spot_of(line.ray.to()), 0.5);
        const auto beside = [&](double units) {
            return vec2_of(Spot{middle.x + divider.normal.x * units, middle.y + divider.normal.y * units});
        };
        probe(beside(0.125), line.front);
        if (line.back != SectorId::None) probe(beside(-0.125), line.back);
    }
}

int misplaced_sides(const Map& map) {
    int count = 0;
    probe_sides(map, [&](Vec2 point, SectorId sector) { count += map.sector_at(point) != sector; });
    return count;
}

/// How far any seg strays from its line, or behind another seg of its subsector: what shows as a slime trail.
double worst_stray(const Map& map) {
    double worst = 0;
    for (const Subsector& subsector : map.bsp.subsectors) {
        for (const SegId id : subsector.segs) {
            const Seg& seg = map.bsp.segs[id];
            const Ray& ray = map.lines[seg.line].ray;
            const Divider divider = Divider::through(spot_of(ray.from), spot_of(ray.to()));
            const double facing = is_on_back(map.lines[seg.line], seg) ? -1 : 1;
            worst = std::max(worst, std::abs(divider.offset_of(spot_of(seg.from))));
            for (const SegId other : subsector.segs)
                worst = std::max(worst, -facing * divider.offset_of(spot_of(map.bsp.segs[other].to)));
        }
    }
    return worst;
}

std::vector<test::Spot> circle(int corners, double radius) {
    std::vector<test::Spot> spots;
    for (int i = 0; i < corners; ++i) {
        const double angle = 2 * std::numbers::pi * i / corners;
        spots.push_back({static_cast<int>(radius * std::cos(angle)), static_cast<int>(radius * std::sin(angle))});
    }
    return spots;
}

MapSketch slanted_rooms() {
    MapSketch sketch;
    sketch.room({-400, -400}, {400, 400});
    sketch.polygon(circle(7, 200), {.floor = 8});
    sketch.polygon({{250, 260}, {333, 371}, {381, 255}}, {.floor = 16});
    return sketch;
}

Bytes compressed(const Bytes& nodes) {
    uLongf size = compressBound(nodes.size());
    Bytes packed(4 + size);
    std::copy_n(nodes.begin(), 4, packed.begin());
    packed[0] = 'Z';
    REQUIRE(compress(packed.data() + 4, &size, nodes.data() + 4, nodes.size() - 4) == Z_OK);
    packed.resize(4 + size);
    return packed;
}

/// A sketch, its nodes as built, and a WAD to store them in.
struct Built {
    MapSketch sketch = slanted_rooms();
    Map map = Outcome(sketch).map;
    std::vector<Vec2> vertices = vertex_positions(sketch.document);
    WadSketch wad = WadSketch().map(sketch);

    void store_doom_nodes() {
        const BinaryLumps lumps = write_doom_nodes(map, vertices).value();
        wad["VERTEXES"] = lumps[MapLump::Vertexes];
        for (const MapLump lump : {MapLump::Segs, MapLump::Ssectors, MapLump::Nodes})
            wad.lump(map_lump_names[lump], lumps[lump]);
    }

    /// Widens the 16-bit words at `wide` of each record to 32 bits, moving any subsector bit with them.
    void widen(Name lump, std::size_t record_words, std::initializer_list<std::size_t> wide,
               std::string_view signature = {}) {
        ByteWriter out;
        out.text(signature);
        for (ByteReader in(wad[lump]); in.remaining() > 0;) {
            const bool widens = std::count(wide.begin(), wide.end(), in.position() / 2 % record_words) != 0;
            const unsigned word = in.u16();
            widens ? out.u32((word & 0x7FFF) | (word & 0x8000) << 16) : out.u16(word);
        }
        wad[lump] = out.bytes;
    }
};

TEST_CASE_FIXTURE(Built, "stored nodes of every format are used as they are") {
    // No builder would choose this, so it shows whose nodes were loaded.
    const Box mark = Box::around(at(0, 0), 1234_units);
    map.bsp.bounds[0][0] = mark;
    SUBCASE("Doom") {
        store_doom_nodes();
    }
    SUBCASE("DeePBSP") {
        store_doom_nodes();
        widen("SEGS", 6, {0, 1});
        widen("SSECTORS", 2, {1});
        widen("NODES", 14, {12, 13}, {"xNd4\0\0\0\0", 8});
    }
    SUBCASE("XNOD") {
        wad.lump("NODES", write_extended_nodes(map, vertices));
    }
    SUBCASE("ZNOD") {
        wad.lump("NODES", compressed(write_extended_nodes(map, vertices)));
    }
    SUBCASE("XGLN") {
        wad.lump("SSECTORS", write_gl_nodes(map, vertices));
    }
    SUBCASE("ZGL3, in UDMF") {
        map.bsp.nodes[0].partition.from.x.raw += 1;
        const Bytes nodes = compressed(write_gl_nodes(map, vertices));
        CHECK(as_text(nodes).starts_with("ZGL3"));
        wad = WadSketch().udmf(sketch);
        wad.lumps.insert(wad.lumps.end() - 1, {"ZNODES", nodes});
    }
    const Outcome outcome(wad);
    CHECK(outcome.said == "");
    CHECK(outcome.map.bsp.bounds[0][0].top == mark.top);
    CHECK(outcome.map.bsp.segs.size() == map.bsp.segs.size());
    CHECK(misplaced_sides(outcome.map) == 0);
}

TEST_CASE_FIXTURE(Built, "damaged nodes are named and built anew") {
    store_doom_nodes();
    const auto set_word = [&](Name lump, std::size_t at, int value) {
        std::copy_n(words({value}).begin(), 2, &wad[lump][at]);
    };
    const char* damage = "";
    SUBCASE("a cycle") {
        set_word("NODES", 24, static_cast<int>(map.bsp.nodes.size()) - 1);
        damage = "is reached twice";
    }
    SUBCASE("an absent child") {
        set_word("NODES", 24, 999), damage = "NODES: node 0 leads to node 999";
    }
    SUBCASE("an absent line") {
        set_word("SEGS", 6, 999), damage = "SEGS: seg 0 lies on linedef 999";
    }
    SUBCASE("an absent vertex") {
        set_word("SEGS", 0, 999), damage = "SEGS: seg 0 uses vertex 999";
    }
    SUBCASE("absent segs") {
        set_word("SSECTORS", 0, 999), damage = "SSECTORS: subsector 0";
    }
    SUBCASE("no nodes") {
        wad["NODES"].clear(), damage = "NODES: has no nodes";
    }
    SUBCASE("cut short") {
        wad["NODES"] = write_extended_nodes(map, vertices);
        wad["NODES"].pop_back();
        damage = "NODES: is cut short";
    }
    SUBCASE("not zlib") {
        wad["NODES"] = {'Z', 'N', 'O', 'D', 1, 2, 3}, damage = "NODES: cannot be unpacked";
    }
    const Outcome outcome(wad);
    CHECK(outcome.said == Mentions{damage});
    CHECK(misplaced_sides(outcome.map) == 0);
}

TEST_CASE_FIXTURE(Built, "the outlines of the subsectors tile the floor") {
    double area = 0;
    for (const std::vector<Edge>& outline : subsector_outlines(map)) {
        for (Spot last = spot_of(outline.back().from); const Edge& edge : outline) {
            const Spot point = spot_of(edge.from);
            area += (point.x * last.y - last.x * point.y) / 2;
            last = point;
        }
    }
    CHECK(area == doctest::Approx(800 * 800));
}

TEST_CASE("the builder copes with an unclosed sector") {
    MapSketch sketch = two_rooms();
    std::erase(sketch.document.lines, Document::Line(sketch[sketch.line_at({400, 192})]));
    CHECK(misplaced_sides(Outcome(sketch).map) == 0);
}

TEST_CASE("a self-referencing sector keeps its inside, and the walls around it keep theirs") {
    MapSketch sketch;
    const SectorId room = sketch.room({0, 0}, {512, 512});
    const SectorId bridge = sketch.room({200, 200}, {300, 300}, {.floor = 32});
    for (const Document::Line& line : sketch.document.lines) {
        if (line.back >= 0) sketch.document.sides[line.front].sector = index_of(bridge);
    }
    const Map map = Outcome(sketch).map;
    CHECK(map.sector_at(at(250, 250)) == bridge);
    for (const Vec2 outside : {at(250, 100), at(250, 400), at(100, 250), at(400, 250)})
        CHECK(map.sector_at(outside) == room);
}

TEST_CASE("a pillar of three thousand sides makes a shallow tree") {
    MapSketch sketch;
    sketch.room({-16000, -16000}, {16000, 16000});
    for (const test::Spot spot : circle(3000, 1e9))
        sketch.document.vertices.push_back({spot.x / 65536.0, spot.y / 65536.0});
    for (int i = 0; i < 3000; ++i) sketch.document.lines.push_back({4 + i, 4 + (i + 1) % 3000, 0});
    const Map map = Outcome(WadSketch().udmf(sketch)).map;
    CHECK(depth_of(map.bsp, map.bsp.root) < 128);
    CHECK(worst_stray(map) < 0.001);
}

TEST_CASE("lines that cross, overlap or have no length still give convex subsectors") {
    std::mt19937 random(1);
    for (int round = 0; round < 20; ++round) {
        MapSketch sketch = two_rooms();
        for (int i = 0; i < 12; ++i) sketch.document.vertices.push_back({random() % 16 * 31.0, random() % 16 * 17.0});
        const auto any_vertex = [&] { return static_cast<int>(random() % sketch.document.vertices.size()); };
        for (int i = 0; i < 60; ++i) sketch.document.lines.push_back({any_vertex(), any_vertex(), 0, i % 2 - 1});
        CHECK(worst_stray(Outcome(sketch).map) < 0.001);
    }
}

TEST_CASE("on Freedoom's maps, built nodes place every side as well as the stored ones") {
    for (const Iwad iwad : {Iwad::Freedoom1, Iwad::Freedoom2, Iwad::FreeDm}) {
        test::Loaded loaded = test::load(iwad);
        const std::vector<LumpId> markers = list_maps(loaded.archive);
        CHECK(markers.size() >= 32);
        for (const LumpId marker : markers) {
            Map map = loaded.map(loaded.archive[marker].name);
            const int as_stored = misplaced_sides(map);
            const int stored_segs = map.bsp.segs.size();
            map.bsp = build_nodes(map);
            INFO(map.place.file, " ", map.place.map);
            CHECK(misplaced_sides(map) <= as_stored);
            CHECK(worst_stray(map) < 0.001);
            CHECK(map.bsp.segs.size() < stored_segs * 1.2);
        }
        // Phase 1 has two faulty lines of its own.
        for (const Problem& problem : loaded.diagnostics.problems()) CHECK(problem.place.lump == "LINEDEFS");
        CHECK(loaded.diagnostics.problems().size() <= 2);
    }
}

}  // namespace
}  // namespace gehenna::map
