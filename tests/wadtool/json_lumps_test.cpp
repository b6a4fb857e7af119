#include "mod_folder.hpp"
#include "support/json_lump.hpp"

namespace gehenna::wadtool {
namespace {

TEST_CASE_FIXTURE(ModFolder, "check reports the mistakes in each of the screens' JSON lumps") {
    const WadSketch wad = WadSketch()
                              .map(sound_map())
                              .text("UMAPINFO", R"(map MAP01 { exitanim = "ANIM" endfinale = "END" })")
                              .text("SBARDEF", test::json_lump("statusbar", R"({"statusbars": [{"height": "tall"}]})"))
                              .text("DEMOLOOP", "{")
                              .text("ANIM", test::json_lump("interlevel", "{}"))
                              .text("END", test::json_lump("finale", R"({"type": 3})"));
    const std::string output = run("check", wad).output;
    for (const char* words : {"data.statusbars[0].height", "is not JSON", "data.backgroundimage", "data.type"}) {
        CHECK(output == Mentions{words});
    }
}

}  // namespace
}  // namespace gehenna::wadtool
