#include "wadtool/program.hpp"

#include "loading/load.hpp"
#include "options/shared_options.hpp"

namespace gehenna::wadtool {
namespace {

using options::Option;
using options::OptionGroup;
using options::Takes;

constexpr Option json_option{"--json", Takes::Nothing, "", "Report as JSON"};
constexpr Option wad_output_option{"--output", Takes::One, "FILE", "The WAD to write", "-o"};
constexpr Option in_place_option{"--in-place", Takes::Nothing, "", "Replace FILE itself"};
constexpr Option level_option{"-complevel", Takes::One, "vanilla|boom|mbf|mbf21|id24|N",
                              "Report features that this engine lacks. By default, the one in a COMPLVL lump", "-cl"};
constexpr Option vanilla_option{"--vanilla", Takes::Nothing, "",
                                "Also check DOS Doom's limits, sampling views across each map"};

constexpr Option list_options[] = {json_option};
constexpr Option extract_options[] = {
    {"--output", Takes::One, "DIR", "The folder to fill; - writes one lump to standard output", "-o"},
    {"--raw", Takes::Nothing, "", "Write each lump as it is stored"},
    json_option,
};
constexpr Option check_options[] = {
    {"--map", Takes::List, "MAP", "Check only these maps"},
    level_option,
    vanilla_option,
    {"--strict", Takes::Nothing, "", "Exit 1 on warnings too"},
    {"--only", Takes::List, "RULE", "Report only the problems of these rules, such as trap"},
    {"--ignore", Takes::List, "RULE", "Leave out the problems of these rules"},
    {"--accepted", Takes::One, "FILE", "Leave out the problems that this file lists"},
    {"--accept-all", Takes::Nothing, "", "First write every problem that is found to the --accepted file"},
    {"--totals", Takes::Nothing, "", "List the monsters, health and ammunition of each skill"},
    {"--sarif", Takes::One, "FILE", "Also write the problems as SARIF, for code review; - is standard output"},
    json_option,
};
constexpr Option map_options[] = {
    {"--output", Takes::One, "FILE", "The picture to write: a .png or an .svg", "-o"},
    {"--size", Takes::One, "N", "The plan's longer side, in pixels. By default, 1600"},
    {"--bsp", Takes::Nothing, "", "Show how the nodes divide the floor"},
    {"--problems", Takes::Nothing, "", "Number the problems that check finds, and list them"},
    {"--reach", Takes::Nothing, "", "Colour and number the floor by the order in which it opens"},
    {"-skill", Takes::One, "1-5", "The skill for --reach. By default, 4"},
    {"--visplanes", Takes::Nothing, "", "Colour the floor by the most visplanes that DOS Doom needs there"},
    level_option,
    vanilla_option,
};
constexpr Option convert_options[] = {{"--to", Takes::One, "udmf|dsda|doom",
                                       "The format for every map. dsda is UDMF with action specials, to which Doom's "
                                       "are translated; doom translates them back"},
                                      wad_output_option,
                                      in_place_option,
                                      json_option};
constexpr Option nodes_options[] = {
    wad_output_option,
    in_place_option,
    {"--extended", Takes::Nothing, "", "Write XNOD, which is more exact, even where DOS Doom's format would do"},
    json_option};

template <const auto& options>
constexpr OptionGroup groups_with[] = {{"Options", options}, options::loading_group};

constexpr options::Command commands[] = {
    {"list", "FILE", "List every lump, with its type", groups_with<list_options>},
    {"extract", "FILE [LUMP...]", "Write lumps and textures as PNG, WAV, MIDI and text files",
     groups_with<extract_options>},
    {"check", "FILE...", "Report what is wrong with maps and their resources", groups_with<check_options>},
    {"map", "FILE MAP", "Draw a map's plan, with its things, keys and secrets", groups_with<map_options>},
    {"convert", "FILE", "Rewrite the maps in another format, saying what is lost", groups_with<convert_options>},
    {"nodes", "FILE", "Build the nodes and blockmap of every map", groups_with<nodes_options>},
};

constexpr options::Example examples[] = {
    {"gehenna-wad check mymap.wad -file textures.wad", "Check a map that uses a texture pack"},
    {"gehenna-wad check mega.wad --strict --accepted known.json", "Fail on any problem that is not known already"},
    {"gehenna-wad map mymap.wad MAP01 --visplanes -o plan.png", "See where DOS Doom would overflow"},
    {"gehenna-wad extract freedoom2.wad TITLEPIC D_RUNNIN -o out", "Write a picture and a song"},
    {"gehenna-wad convert mymap.wad --to udmf -o text.wad", "Turn binary maps into UDMF"},
};

constexpr options::Program wad_program{
    "gehenna-wad", "look into, check and convert Doom WADs",
    "Reads files exactly as the game does, and needs no display. FILE is loaded last, over the IWAD and any -file.\n"
    "Exits with 0 when done, 1 when check finds an error, and 2 for bad usage or input.",
    commands, examples};

}  // namespace

const options::Program& program() {
    return wad_program;
}

Result run(const options::Arguments& arguments, Diagnostics& diagnostics) {
    if (arguments.command == "list") return run_list(arguments, diagnostics);
    if (arguments.command == "extract") return run_extract(arguments, diagnostics);
    if (arguments.command == "check") return run_check(arguments, diagnostics);
    if (arguments.command == "map") return run_map(arguments, diagnostics);
    if (arguments.command == "convert") return run_convert(arguments, diagnostics);
    return run_nodes(arguments, diagnostics);
}

}  // namespace gehenna::wadtool
