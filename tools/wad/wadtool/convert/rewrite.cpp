#include "core/text.hpp"
#include "loading/iwads.hpp"
#include "map/load.hpp"
#include "system/files.hpp"
#include "wad/writer.hpp"
#include "wadtool/convert/map_rewriter.hpp"
#include "wadtool/input_files.hpp"
#include "wadtool/program.hpp"
#include "wadtool/report.hpp"

// `convert` and `nodes`: both copy a WAD, with each map's lumps made anew.

namespace gehenna::wadtool {
namespace {

using map::Format;

bool needs_rewriting(const wad::Archive& archive, const map::MapLumps& lumps, RewriteRequest request) {
    Diagnostics told_when_rewritten;
    return lumps.format != request.format ||
           (request.to_dsda && map::read_document(archive, lumps, told_when_rewritten).dialect != "dsda");
}

/// The input may be a zip, if only one WAD in it has maps.
int source_with_maps(const wad::Archive& archive, const InputFiles& inputs) {
    const Place place{inputs.own.front().string()};
    std::optional<int> source;
    for (const LumpId marker : map::list_maps(archive)) {
        if (!inputs.owns(archive, marker)) continue;
        if (source && source != archive[marker].source)
            throw Refusal(place, "has maps in several WADs", "name one of those");
        source = archive[marker].source;
    }
    if (!source) throw Refusal(place, "has no maps");
    return *source;
}

std::filesystem::path output_of(const options::Arguments& arguments, const InputFiles& inputs,
                                const wad::Source& source) {
    if (!arguments.has("--in-place")) {
        std::filesystem::path output = required_output(arguments);
        inputs.protect_from(output);
        return output;
    }
    if (arguments.has("--output")) throw Refusal({}, "--in-place and -o cannot both be given");
    if (source.label != source.path)
        throw Refusal({source.label}, "cannot be replaced where it is", "name a new WAD with -o");
    return source.path;
}

Result rewrite(const options::Arguments& arguments, RewriteRequest request, Diagnostics& diagnostics) {
    const InputFiles inputs = find_input_files(arguments, arguments.bare, IwadNeed::Named);
    const wad::Archive archive = inputs.open(diagnostics);
    const int source = source_with_maps(archive, inputs);
    const std::filesystem::path output = output_of(arguments, inputs, archive.sources()[source]);

    std::vector<wad::NamedBytes> out;
    std::vector<RewrittenMap> maps;
    for (int index = 0; index < archive.size(); ++index) {
        const LumpId id{index};
        if (archive[id].source != source) continue;
        if (map::is_map_marker(archive, id)) {
            const map::MapLumps lumps = map::completed_lumps_at(archive, id);
            if (needs_rewriting(archive, lumps, request)) {
                maps.push_back(rewrite_map(archive, lumps, request, out, diagnostics));
                index += lumps.own.count;
                continue;
            }
            maps.push_back({lumps.name, word_for(lumps.format)});
        }
        const ByteView bytes = archive.required_bytes(id);
        out.push_back({archive[id].name, {bytes.begin(), bytes.end()}});
    }
    system::write_file(
        output, wad::write_wad(out, loading::is_iwad(inputs.own.front()) ? wad::WadKind::Iwad : wad::WadKind::Pwad));
    if (system::is_standard_output(output)) return {};
    return {arguments.has("--json") ? rewritten_as_json(maps, diagnostics.take()) : rewritten_as_text(maps)};
}

}  // namespace

Result run_convert(const options::Arguments& arguments, Diagnostics& diagnostics) {
    if (!arguments.has("--to")) throw Refusal({}, "convert needs a format", "give --to udmf, --to dsda or --to doom");
    const std::string word = lower_case(arguments.text("--to").value_or(""));
    if (word != "udmf" && word != "dsda" && word != "doom") arguments.refuse("--to", "udmf, dsda or doom");
    return rewrite(arguments, {.format = word == "doom" ? Format::Doom : Format::Udmf, .to_dsda = word == "dsda"},
                   diagnostics);
}

Result run_nodes(const options::Arguments& arguments, Diagnostics& diagnostics) {
    return rewrite(arguments, {.extended = arguments.has("--extended")}, diagnostics);
}

}  // namespace gehenna::wadtool
