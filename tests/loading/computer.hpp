#pragma once

#include "support/scratch.hpp"
#include "support/variable.hpp"
#include "support/wad_sketch.hpp"

namespace gehenna::loading {

namespace fs = std::filesystem;

/// A computer of its own, with a folder of WADs.
struct Computer {
    test::Scratch disk;
    test::Variable home{"HOME", disk.path()};
    test::DataHome data{disk.path() / ".local/share"};
    test::Variable wads{"DOOMWADDIR", disk.path() / "wads"};
    test::Variable more_wads{"DOOMWADPATH",
                             std::string("/nowhere") + test::between_folders + (disk.path() / "more").string()};
    Diagnostics diagnostics;

    fs::path add_maps(const fs::path& file, std::initializer_list<Name> names) const {
        test::WadSketch pwad;
        for (const Name name : names) {
            test::MapSketch sketch(name);
            sketch.room({0, 0}, {128, 128});
            pwad.map(sketch);
        }
        return disk.write(file, pwad.bytes());
    }
};

}  // namespace gehenna::loading
