#include <fmt/core.h>

#include <cmath>
#include <map>

#include "map/binary.hpp"

namespace gehenna::map {
namespace {

/// Writes one record after another, and counts what would not fit.
class RecordWriter {
public:
    explicit RecordWriter(const Document& document) : document_(document) {}

    template <class Item>
    Bytes write_all(Record kind, const std::vector<Item>& items) {
        kind_ = kind;
        for (index_ = 0; index_ < items.size(); ++index_) {
            write(items[index_]);
            for (const Extra& extra : items[index_].extras) lose("the field " + extra.key);
        }
        return std::exchange(out_.bytes, {});
    }

    void report(Diagnostics& diagnostics) const {
        for (const auto& [what, loss] : losses_) {
            diagnostics.warn(loss.first, "Doom's format cannot hold " + what.second,
                             loss.count > 1 ? fmt::format("lost here and in {} more", loss.count - 1) : "lost");
        }
    }

private:
    struct Loss {
        Place first;
        int count = 0;
    };

    void lose(std::string what) {
        Loss& loss = losses_[{kind_, std::move(what)}];
        if (loss.count++ == 0) loss.first = document_.place(kind_, index_);
    }

    void word(double value) {
        const double held = std::clamp(std::round(value), -32768.0, 32767.0);
        if (held != value) lose(held == std::round(value) ? "a fraction" : "a number beyond 16 bits");
        out_.u16(static_cast<int>(held));
    }

    void write(const Document::Vertex& vertex) {
        word(vertex.x);
        word(vertex.y);
    }

    void write(const Document::Line& line) {
        out_.u16(line.from);
        out_.u16(line.to);
        out_.u16(line.flags.bits);
        const bool acts = line.special != 0 && document_.has_doom_specials();
        if (line.special != 0 && !acts) lose(fmt::format("a special of the {} namespace", document_.dialect));
        word(acts ? line.special : 0);

        const int id = line.id == -1 && line.args[0] != -1 ? 0 : line.id;
        const int tag = acts || (id == 0 && document_.has_doom_specials()) ? line.args[0] : id;
        if (id != 0 && id != tag) lose("an id that differs from arg0");
        if (acts && line.args != Document::Args{tag}) lose("arguments after arg0");
        word(tag);
        out_.u16(line.front);
        out_.u16(line.back);
    }

    void write(const Document::Side& side) {
        word(side.x_offset);
        word(side.y_offset);
        for (const SidePart part : {SidePart::Upper, SidePart::Lower, SidePart::Middle}) out_.name(side.textures[part]);
        out_.u16(side.sector);
    }

    void write(const Document::Sector& sector) {
        word(sector.floor);
        word(sector.ceiling);
        out_.name(sector.floor_flat);
        out_.name(sector.ceiling_flat);
        word(sector.light);
        const bool acts = sector.special != 0 && document_.has_doom_specials();
        if (sector.special != 0 && !acts) lose(fmt::format("a special of the {} namespace", document_.dialect));
        word(acts ? sector.special : 0);
        word(sector.tag);
    }

    void write(const Document::Thing& thing) {
        word(thing.x);
        word(thing.y);
        word(thing.angle);
        word(thing.type);
        out_.u16(thing.all_options().bits);

        Document::Thing held;
        held.set_all_options(thing.all_options());
        if (held.skills != thing.skills) lose("skill 1 apart from 2, or 4 apart from 5");
        if (thing.height != 0) lose("a thing's height");
        if (thing.id != 0) lose("a thing's id");
        if (thing.special != 0 || thing.args != Document::Args{}) lose("a thing's special or arguments");
    }

    const Document& document_;
    ByteWriter out_;
    Record kind_ = Record::Thing;
    std::size_t index_ = 0;
    std::map<std::pair<Record, std::string>, Loss> losses_;
};

void check_numbering(const Document& document, Record kind, std::size_t count) {
    constexpr std::size_t most = 0xFFFF;
    if (count <= most) return;
    throw Refusal(document.place(kind),
                  fmt::format("has {} of {}, and Doom's format can number only {}", count, record_names[kind], most));
}

}  // namespace

BinaryLumps write_binary(const Document& document, Diagnostics& diagnostics) {
    check_numbering(document, Record::Line, document.lines.size());
    check_numbering(document, Record::Side, document.sides.size());
    check_numbering(document, Record::Vertex, document.vertices.size());
    check_numbering(document, Record::Sector, document.sectors.size());

    RecordWriter writer(document);
    BinaryLumps lumps;
    lumps[MapLump::Things] = writer.write_all(Record::Thing, document.things);
    lumps[MapLump::Linedefs] = writer.write_all(Record::Line, document.lines);
    lumps[MapLump::Sidedefs] = writer.write_all(Record::Side, document.sides);
    lumps[MapLump::Vertexes] = writer.write_all(Record::Vertex, document.vertices);
    lumps[MapLump::Sectors] = writer.write_all(Record::Sector, document.sectors);
    writer.report(diagnostics);

    const Place& text = document.place(Record::Line);
    for (const Extra& extra : document.extras)
        diagnostics.warn(text, "Doom's format cannot hold the field " + extra.key, "lost");
    for (const Document::Block& block : document.blocks)
        diagnostics.warn(text, "Doom's format cannot hold the block " + block.kind, "lost");
    return lumps;
}

}  // namespace gehenna::map
