#pragma once

#include <memory>

#include "core/file.hpp"

namespace gehenna::wad {

bool has_zip_signature(const File& file);

/// Lists a zip or pk3. Each member is unpacked when it is opened. Throws `Refusal`.
std::unique_ptr<Folder> open_zip(std::unique_ptr<File> file);

}  // namespace gehenna::wad
