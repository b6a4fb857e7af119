#include <fmt/core.h>

#include "map/binary.hpp"
#include "map/limits.hpp"

namespace gehenna::map {
namespace {

/// Unsigned, as large maps need, except for the one value that means none.
int read_side_index(ByteReader& in) {
    const int index = in.u16();
    return index == 0xFFFF ? -1 : index;
}

Document::Vertex read_vertex(ByteReader& in) {
    Document::Vertex vertex;
    vertex.x = in.i16();
    vertex.y = in.i16();
    return vertex;
}

Document::Side read_side(ByteReader& in) {
    Document::Side side{.x_offset = in.i16(), .y_offset = in.i16()};
    for (const SidePart part : {SidePart::Upper, SidePart::Lower, SidePart::Middle}) side.textures[part] = in.name();
    side.sector = in.u16();
    return side;
}

Document::Sector read_sector(ByteReader& in) {
    return {in.i16(), in.i16(), in.name(), in.name(), in.i16(), in.i16(), in.i16()};
}

Document::Line read_doom_line(ByteReader& in) {
    Document::Line line{.from = in.u16(),
                        .to = in.u16(),
                        .flags = Flags<LineFlag>::from_bits(in.u16()),
                        .special = in.i16(),
                        .id = in.i16()};
    line.args[0] = line.id;
    line.front = read_side_index(in);
    line.back = read_side_index(in);
    return line;
}

Document::Thing read_doom_thing(ByteReader& in) {
    Document::Thing thing;
    thing.x = in.i16();
    thing.y = in.i16();
    thing.angle = in.i16();
    thing.type = in.i16();
    thing.set_all_options(Flags<ThingOption>::from_bits(in.u16()));
    return thing;
}

void keep_flag(Extras& extras, const char* key, bool is_set) {
    if (is_set) extras.push_back({key, "true"});
}

/// Hexen's lines have no field for an id, so some specials give one in an argument.
void take_line_id(Document::Line& line) {
    enum : std::uint8_t {
        PolyobjStartLine = 1,
        PolyobjExplicitLine = 5,
        LineSetIdentification = 121,
        TranslucentLine = 208,
        TeleportLine = 215,
        ScrollTextureModel = 222,
    };
    switch (line.special) {
    case PolyobjStartLine: line.id = line.args[3]; break;
    case PolyobjExplicitLine: line.id = line.args[4]; break;
    case TranslucentLine:
    case TeleportLine:
    case ScrollTextureModel: line.id = line.args[0]; break;
    case LineSetIdentification:
        line.id = line.args[0] + 256 * line.args[4];
        line.special = 0;
        line.args = {};
        break;
    default: break;
    }
}

Document::Line read_hexen_line(ByteReader& in) {
    constexpr int use_through = 6, impact_or_missile_cross = 7;
    constexpr const char* triggers[] = {"playercross", "playeruse",    "monstercross", "impact",
                                        "playerpush",  "missilecross", "playeruse",    "impact"};

    Document::Line line{.from = in.u16(), .to = in.u16()};
    const unsigned bits = in.u16();
    line.flags.bits = bits & 0x1FF;
    line.flags.set(LineFlag::BlocksPlayers, (bits & 0x4000) != 0);
    line.special = in.u8();
    for (int& arg : line.args) arg = in.u8();
    line.front = read_side_index(in);
    line.back = read_side_index(in);

    take_line_id(line);
    const int trigger = bits >> 10 & 7;
    // A script may give a special to a line that has an id.
    const bool may_act = line.special != 0 || line.id != 0;
    line.flags.set(LineFlag::PassesUse, trigger == use_through);
    keep_flag(line.extras, "repeatspecial", (bits & 0x200) != 0);
    keep_flag(line.extras, triggers[trigger], may_act);
    keep_flag(line.extras, "missilecross", may_act && trigger == impact_or_missile_cross);
    keep_flag(line.extras, "monsteractivate", (bits & 0x2000) != 0);
    keep_flag(line.extras, "blockeverything", (bits & 0x8000) != 0);
    return line;
}

Document::Thing read_hexen_thing(ByteReader& in) {
    Document::Thing thing{.id = in.i16()};
    thing.x = in.i16();
    thing.y = in.i16();
    thing.height = in.i16();
    thing.angle = in.i16();
    thing.type = in.i16();
    const unsigned bits = in.u16();
    thing.special = in.u8();
    for (int& arg : thing.args) arg = in.u8();

    thing.set_all_options(Flags<ThingOption>::from_bits(bits & 0xF));
    thing.options.set(ThingOption::NotSingle, (bits & 0x100) == 0);
    thing.options.set(ThingOption::NotCoop, (bits & 0x200) == 0);
    thing.options.set(ThingOption::NotDeathmatch, (bits & 0x400) == 0);
    thing.options.set(ThingOption::Friend, (bits & 0x2000) != 0);
    keep_flag(thing.extras, "dormant", (bits & 0x10) != 0);
    keep_flag(thing.extras, "class1", (bits & 0x20) != 0);
    keep_flag(thing.extras, "class2", (bits & 0x40) != 0);
    keep_flag(thing.extras, "class3", (bits & 0x80) != 0);
    keep_flag(thing.extras, "translucent", (bits & 0x800) != 0);
    keep_flag(thing.extras, "invisible", (bits & 0x1000) != 0);
    keep_flag(thing.extras, "countsecret", (bits & 0x8000) != 0);
    return thing;
}

}  // namespace

Document read_binary(const wad::Archive& archive, const MapLumps& lumps, Diagnostics& diagnostics) {
    const bool hexen = lumps.format == Format::Hexen;
    // Hexen's format is used for Doom maps by ZDoom's family alone.
    Document document{.name = lumps.name, .format = lumps.format, .dialect = hexen ? "zdoom" : "doom"};

    const auto read = [&](auto& records, Record kind, MapLump lump, std::size_t record_size, auto read_record) {
        const Place& place = document.places[index_of(kind)] = place_of(archive, lumps, lump);
        const std::size_t size = archive[lumps.ids[lump]].size;
        const std::size_t count = size / record_size;
        if (count > max_records)
            throw Refusal(place, fmt::format("holds {} entries, over the limit of {}", count, max_records));
        if (size % record_size != 0) diagnostics.warn(place, "ends in the middle of an entry", "leaving that out");

        ByteReader in(archive.bytes(lumps.ids[lump]));
        if (in.remaining() != size) throw Refusal(place, "can no longer be read", "the file may have changed");
        records.reserve(count);
        for (std::size_t i = 0; i < count; ++i) records.push_back(read_record(in));
    };
    read(document.things, Record::Thing, MapLump::Things, hexen ? 20 : 10, hexen ? read_hexen_thing : read_doom_thing);
    read(document.lines, Record::Line, MapLump::Linedefs, hexen ? 16 : 14, hexen ? read_hexen_line : read_doom_line);
    read(document.sides, Record::Side, MapLump::Sidedefs, 30, read_side);
    read(document.vertices, Record::Vertex, MapLump::Vertexes, 4, read_vertex);
    read(document.sectors, Record::Sector, MapLump::Sectors, 26, read_sector);
    return document;
}

}  // namespace gehenna::map
