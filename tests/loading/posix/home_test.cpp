// What is found under the home folder. Windows has the registry for that.

#include <doctest/doctest.h>

#include "../computer.hpp"
#include "loading/file_list.hpp"
#include "loading/iwads.hpp"
#include "loading/search.hpp"

namespace gehenna::loading {
namespace {

TEST_CASE_FIXTURE(Computer, "files are found in the folder that Doom's engines share") {
    const fs::path patch = disk.write(".local/share/games/doom/MOD.BEX", "");
    CHECK(FileSearch().find("mod", FileKind::Patch) == patch);
}

TEST_CASE_FIXTURE(Computer, "IWADs are found in all of Steam's libraries, and the one that suits the maps is chosen") {
    disk.write(".steam/root/steamapps/libraryfolders.vdf",
               "\"libraryfolders\"\n{\n\"1\" {\n\t\"path\"\t\t\"" + (disk.path() / "big disk").string() + "\"\n}}");
    const fs::path doom2 = disk.write("big disk/steamapps/common/Doom 2/base/DOOM2.WAD", "");
    const fs::path doom = disk.write(".steam/root/steamapps/common/Ultimate Doom/base/DOOM.WAD", "");
    add_maps("wads/episode.wad", {"E2M1"});
    CHECK(find_iwads().at(0).title == "Doom II: Hell on Earth");
    CHECK(find_files({}).iwad == doom2);
    CHECK(find_files({.files = {"episode"}}).iwad == doom);
}

TEST_CASE_FIXTURE(Computer, "the IWADs of Steam's other releases are found") {
    for (const char* folder :
         {"Doom 2/masterbase/doom2", "Doom 2/rerelease/DOOM II_Data/StreamingAssets", "DOOMEternal/base/classicwads"}) {
        const fs::path doom2 = disk.write(fs::path(".steam/root/steamapps/common") / folder / "DOOM2.WAD", "");
        CHECK(find_files({}).iwad == doom2);
        fs::remove(doom2);
    }
}

}  // namespace
}  // namespace gehenna::loading
