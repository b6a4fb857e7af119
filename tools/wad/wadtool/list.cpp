#include "wadtool/input_files.hpp"
#include "wadtool/program.hpp"
#include "wadtool/report.hpp"

namespace gehenna::wadtool {

Result run_list(const options::Arguments& arguments, Diagnostics& diagnostics) {
    const InputFiles inputs = find_input_files(arguments, arguments.bare, IwadNeed::Named);
    const wad::Archive archive = inputs.open(diagnostics);
    const std::vector<TypedLump> lumps = detect_types(archive, inputs.lumps(archive));
    archive.report_unreadable(diagnostics);
    return {arguments.has("--json") ? lumps_as_json(archive, lumps) : lumps_as_text(archive, lumps)};
}

}  // namespace gehenna::wadtool
