#include "wadtool/convert/map_rewriter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "map/assemble.hpp"
#include "map/blockmap.hpp"
#include "map/nodes/nodes.hpp"
#include "map/nodes/writer.hpp"
#include "map/udmf/udmf.hpp"
#include "wadtool/convert/translate.hpp"

namespace gehenna::wadtool {
namespace {

using map::Format;
using map::MapLump;

/// Node builders add theirs after the author's.
void drop_node_vertices(map::Document& document) {
    std::size_t used = 0;
    for (const map::Document::Line& line : document.lines)
        used = std::max<std::size_t>(used, std::max(line.from, line.to) + std::size_t{1});
    document.vertices.resize(std::min(used, document.vertices.size()));
}

/// As Doom's format will hold them, so that the nodes fit what is written.
void round_vertices(std::vector<Vec2>& vertices) {
    const auto whole = [](Fixed value) { return Fixed::from_int(static_cast<int>(std::round(value.to_double()))); };
    for (Vec2& vertex : vertices) vertex = {whole(vertex.x), whole(vertex.y)};
}

class MapRewriter {
public:
    MapRewriter(const wad::Archive& archive, const map::MapLumps& lumps, RewriteRequest request,
                Diagnostics& diagnostics)
        : archive_(archive),
          lumps_(lumps),
          request_(request),
          format_(request.format.value_or(lumps.format)),
          diagnostics_(diagnostics),
          document_(map::read_document(archive, lumps, diagnostics)) {
        if (lumps.format != Format::Udmf) drop_node_vertices(document_);
        vertices_ = map::vertex_positions(document_);
        if (format_ != Format::Udmf) round_vertices(vertices_);
        map_ = map::assemble_geometry(document_, vertices_, diagnostics);
        map_.bsp = map::build_nodes(map_);
        if (request.to_dsda) translate(defs::Dialect::Hexen, "dsda");
        if (request.format == Format::Doom && document_.specials_dialect()) translate(defs::Dialect::Doom, "doom");
    }

    RewrittenMap write(std::vector<wad::NamedBytes>& out) {
        out.push_back({lumps_.name, stored(lumps_.marker)});
        return {lumps_.name, word_for(format_), format_ == Format::Udmf ? write_udmf(out) : write_binary(out)};
    }

private:
    void translate(defs::Dialect to, const std::string& udmf_namespace) {
        const std::optional<defs::Dialect> from = document_.specials_dialect();
        if (!from)
            throw Refusal(map_.place,
                          fmt::format("the specials of the {} namespace cannot be translated", document_.dialect));
        if (*from != to) {
            Losses losses;
            if (to == defs::Dialect::Doom) {
                lines_to_doom_specials(document_, map_, losses);
            } else {
                lines_to_action_specials(document_, losses);
            }
            translate_sector_specials(document_, *from, to, losses);
            losses.report(diagnostics_);
        }
        translated_ = std::exchange(document_.dialect, udmf_namespace) != udmf_namespace;
    }

    Bytes stored(LumpId id) const { return {archive_.required_bytes(id).begin(), archive_.required_bytes(id).end()}; }

    /// Scripts and the like.
    std::vector<LumpId> other_lumps() const {
        std::vector<LumpId> others;
        for (const LumpId id : lumps_.own) {
            const Name name = archive_[id].name;
            const bool is_standard =
                std::find(map::map_lump_names.begin(), map::map_lump_names.end(), name) != map::map_lump_names.end();
            if (name == "BEHAVIOR" || (!is_standard && name != "ENDMAP" && !name.view().starts_with("GL_")))
                others.push_back(id);
        }
        return others;
    }

    /// The stored one if it is whole. Otherwise zeros, which reject nothing, unless they would swell the file.
    Bytes reject() const {
        constexpr std::size_t most_zeros = 1 << 20;
        const std::size_t size = (document_.sectors.size() * document_.sectors.size() + 7) / 8;
        if (archive_.bytes(lumps_.ids[MapLump::Reject]).size() >= size) return stored(lumps_.ids[MapLump::Reject]);
        return Bytes(size <= most_zeros && format_ != Format::Udmf ? size : 0);
    }

    std::string write_udmf(std::vector<wad::NamedBytes>& out) {
        const std::string text = lumps_.format == Format::Udmf && !translated_
                                     ? std::string(as_text(archive_.bytes(lumps_.ids[MapLump::Textmap])))
                                     : map::write_udmf(document_, diagnostics_);
        const Bytes nodes = map::write_gl_nodes(map_, vertices_);
        out.push_back({"TEXTMAP", {text.begin(), text.end()}});
        out.push_back({"ZNODES", nodes});
        if (Bytes bits = reject(); !bits.empty()) out.push_back({"REJECT", std::move(bits)});
        for (const LumpId id : other_lumps()) out.push_back({archive_[id].name, stored(id)});
        out.push_back({"ENDMAP"});
        return std::string(as_text(nodes).substr(0, 4));
    }

    map::BinaryLumps authored_lumps() {
        if (format_ != lumps_.format) return map::write_binary(document_, diagnostics_);
        map::BinaryLumps lumps;
        for (const MapLump lump : map::authored_lumps) lumps[lump] = stored(lumps_.ids[lump]);
        lumps[MapLump::Vertexes].resize(4 * vertices_.size());
        return lumps;
    }

    std::string write_binary(std::vector<wad::NamedBytes>& out) {
        map::BinaryLumps lumps = authored_lumps();
        auto plain = request_.extended ? std::nullopt : map::write_doom_nodes(map_, vertices_);
        if (plain) {
            for (const MapLump lump : {MapLump::Vertexes, MapLump::Segs, MapLump::Ssectors, MapLump::Nodes})
                lumps[lump] = std::move((*plain)[lump]);
        } else {
            lumps[MapLump::Nodes] = map::write_extended_nodes(map_, vertices_);
        }
        lumps[MapLump::Reject] = reject();
        lumps[MapLump::Blockmap] = map::write_blockmap(map::build_blockmap(map_, vertices_));
        if (lumps[MapLump::Blockmap].empty()) {
            diagnostics_.warn(map_.place, "its blockmap is too large to store",
                              "leaving it empty, for the engine to build");
        }

        for (const MapLump lump : IdRange<MapLump>{0, index_of(MapLump::Behavior)})
            out.push_back({map::map_lump_names[lump], std::move(lumps[lump])});
        for (const LumpId id : other_lumps()) {
            if (format_ == lumps_.format) {
                out.push_back({archive_[id].name, stored(id)});
            } else {
                diagnostics_.warn(map_.place, "Doom's format cannot hold the lump " + archive_[id].name.text(), "lost");
            }
        }
        return plain ? "doom" : "XNOD";
    }

    const wad::Archive& archive_;
    const map::MapLumps& lumps_;
    RewriteRequest request_;
    Format format_;
    Diagnostics& diagnostics_;
    map::Document document_;
    std::vector<Vec2> vertices_;
    map::Map map_;
    bool translated_ = false;
};

}  // namespace

std::string_view word_for(Format format) {
    return format == Format::Udmf ? "udmf" : format == Format::Hexen ? "hexen" : "doom";
}

RewrittenMap rewrite_map(const wad::Archive& archive, const map::MapLumps& lumps, RewriteRequest request,
                         std::vector<wad::NamedBytes>& out, Diagnostics& diagnostics) {
    return MapRewriter(archive, lumps, request, diagnostics).write(out);
}

}  // namespace gehenna::wadtool
