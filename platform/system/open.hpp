#pragma once

#include <filesystem>
#include <memory>

#include "core/file.hpp"

// Opening files for the engine, which reads them piece by piece as it needs them. These throw `Refusal`.

namespace gehenna::system {

/// Pipes and devices are refused, as reading one could block for ever.
std::unique_ptr<File> open_file(const std::filesystem::path& path);

/// A folder is listed with all that is below it.
FileOrFolder open_file_or_folder(const std::filesystem::path& path);

}  // namespace gehenna::system
