#pragma once

#include <filesystem>
#include <optional>

#include "game/content.hpp"
#include "loading/file_list.hpp"

// The files that ID24 loads without being named: those that GAMECONF asks for, and id24res.wad.

namespace gehenna::loading {

/// `files`, with the IWAD that the GAMECONF lumps of `archive` ask for, and each lump's PWADs before its own file.
/// Nothing if that changes nothing. Throws `Refusal` for a PWAD or patch that is nowhere.
std::optional<Files> with_gameconf_files(const Files& files, const wad::Archive& archive, Diagnostics& diagnostics);

/// id24res.wad, or else Freedoom's stand-in for it, unless the IWAD has ID24's art itself. If it is nowhere and the
/// files lack that art though they place ID24's things, says what to get.
std::optional<std::filesystem::path> find_id24_resources(const Files& files, const game::Content& content,
                                                         Diagnostics& diagnostics);

}  // namespace gehenna::loading
