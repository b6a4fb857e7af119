#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "loading/load.hpp"
#include "options/arguments.hpp"

namespace gehenna::wadtool {

/// The files that a command is about, and those loaded beneath them.
struct InputFiles {
    loading::Files files;  ///< All of them.
    std::vector<std::filesystem::path> own;

    bool owns(const wad::Archive& archive, LumpId lump) const;
    /// In load order.
    std::vector<LumpId> lumps(const wad::Archive& archive) const;
    /// Each once, in load order.
    std::vector<Name> maps(const wad::Archive& archive) const;

    /// The lumps alone, with no definitions.
    wad::Archive open(Diagnostics& diagnostics) const;
    /// Throws `Refusal` if `output` is one of the files.
    void protect_from(const std::filesystem::path& output) const;
};

/// Without `Found`, there is an IWAD only if one was named.
enum class IwadNeed : bool { Named, Found };

/// Throws `Refusal` for a file that is nowhere.
InputFiles find_input_files(const options::Arguments& arguments, std::span<const std::string> names, IwadNeed need);

/// The value of --output. Throws `Refusal` if there is none.
std::filesystem::path required_output(const options::Arguments& arguments);

}  // namespace gehenna::wadtool
