#pragma once

#include "save/save.hpp"

// Whether the loaded files are those that a game was saved with.

namespace gehenna::save {

std::vector<SavedFile> files_in_use(const game::Content& content);

/// A checksum of all that a level's state refers to by number: the map, the lists of textures and flats, and the
/// patches. While it holds, other changes to the files are harmless.
std::uint32_t level_basis(const game::Content& content, Name map);

/// Refuses or warns, as `read_save` describes.
void check_files(const SaveHeader& header, std::uint32_t basis, const game::Content& content, const Place& place,
                 Diagnostics& diagnostics);

}  // namespace gehenna::save
