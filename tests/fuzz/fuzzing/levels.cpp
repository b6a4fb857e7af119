#include "fuzzing/arena.hpp"
#include "fuzzing/targets.hpp"
#include "map/assemble.hpp"
#include "map/blockmap.hpp"
#include "map/nodes/writer.hpp"

namespace gehenna::fuzzing {
namespace {

using test::WadSketch;

constexpr Name authored_names[] = {"THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SECTORS", "BEHAVIOR"};
constexpr Name built_names[] = {"VERTEXES", "SEGS", "SSECTORS", "NODES", "BLOCKMAP", "REJECT"};

/// One stray byte makes a map vast, and a hundred times as slow to start. So most runs stay near the origin.
void draw_in_vertices(WadSketch& wad) {
    for (wad::NamedBytes& lump : wad.lumps) {
        if (lump.name != "VERTEXES") continue;
        for (std::size_t high = 1; high < lump.bytes.size(); high += 2)
            lump.bytes[high] = static_cast<std::uint8_t>(static_cast<std::int8_t>(lump.bytes[high]) % 3);
    }
}

/// Every level is loaded, and one in `played_one_in` is played and drawn.
void play_level(WadSketch wad, ByteView input, std::size_t played_one_in = 1) {
    if (!is_rare(input)) draw_in_vertices(wad);
    Diagnostics diagnostics;
    const auto content = load_map_over_arena(wad.bytes(), diagnostics);
    const auto map = content->map("MAP01", diagnostics);
    if (!one_in(played_one_in, input)) return;
    // A TEXTMAP or a BLOCKMAP may still be vast.
    constexpr int many_cells = 128;
    if (map->blockmap.columns * map->blockmap.rows > many_cells && !is_rare(input)) return;
    game::Game game(content, arena_setup(input.size()), diagnostics);
    play(game, 24);
    static const gfx::Graphics graphics(arena_content()->archive, arena_content()->defs);
    draw(game, graphics);
}

void run_map(ByteView input) {
    play_level(split_into(WadSketch().lump("MAP01"), authored_names, input), input);
}

std::vector<Bytes> map_seeds() {
    const WadSketch doom = WadSketch().map(arena());
    WadSketch hexen = WadSketch(doom).lump("BEHAVIOR");
    hexen["THINGS"] = words_of({0, 64, 128, 0, 0, 1, 0x707, 0, 0, 0});
    ByteWriter lines;
    for (const auto& line : arena().document.lines) {
        lines.append(words_of(
            {line.from, line.to, static_cast<int>(line.flags.bits), line.special, 0, 0, line.front, line.back}));
    }
    hexen["LINEDEFS"] = lines.bytes;
    return {join_from(doom, std::span(authored_names).first(5)), join_from(hexen, authored_names)};
}

void run_nodes(ByteView input) {
    static const WadSketch without_vertices = [] {
        WadSketch wad = WadSketch().map(arena());
        std::erase_if(wad.lumps, [](const wad::NamedBytes& lump) { return lump.name == "VERTEXES"; });
        return wad;
    }();
    WadSketch wad = without_vertices;
    play_level(split_into(wad, built_names, input), input, 4);
}

std::vector<Bytes> node_seeds() {
    Diagnostics diagnostics;
    const auto built = arena_content()->map("MAP01", diagnostics);
    const std::vector<Vec2> vertices = map::vertex_positions(arena().document);
    WadSketch bare = WadSketch().map(arena()).lump("SEGS").lump("SSECTORS").lump("NODES");
    bare.lump("BLOCKMAP", map::write_blockmap(built->blockmap)).lump("REJECT", {0, 0});

    WadSketch doom = bare;
    if (const auto lumps = map::write_doom_nodes(*built, vertices)) {
        using enum map::MapLump;
        for (const auto lump : {Vertexes, Segs, Ssectors, Nodes}) doom[map::map_lump_names[lump]] = (*lumps)[lump];
    }
    return {join_from(doom, built_names),
            join_from(WadSketch(bare).lump("NODES", map::write_extended_nodes(*built, vertices)), built_names),
            join_from(WadSketch(bare).lump("SSECTORS", map::write_gl_nodes(*built, vertices)), built_names)};
}

void run_udmf(ByteView input) {
    play_level(WadSketch().lump("MAP01").text("TEXTMAP", as_text(input)).lump("ENDMAP"), input);
}

std::vector<Bytes> udmf_seeds() {
    test::MapSketch small;
    small.polygon({{0, 0}, {100, 300}, {300, 0}});
    small.player({100, 100}).extras = {{"comment", R"("a \" b" /* c */)"}, {"user_x", "0x1F"}};
    small.document.vertices[1].x = 100.125;
    return {WadSketch().udmf(arena())["TEXTMAP"], WadSketch().udmf(small)["TEXTMAP"]};
}

}  // namespace

std::vector<Target> level_targets() {
    return {{"map", run_map, map_seeds}, {"nodes", run_nodes, node_seeds}, {"udmf", run_udmf, udmf_seeds}};
}

}  // namespace gehenna::fuzzing
