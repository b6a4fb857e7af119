#pragma once

#include <string>
#include <string_view>

#include "defs/patch_file.hpp"

namespace gehenna::loading {

/// Reads the file that the patch at `patch_path` includes, named in any letter case.
/// A patch is somebody else's file, so it reaches only its own folder and those below. Throws `Refusal`.
defs::PatchFile read_included(const std::string& patch_path, std::string_view name);

}  // namespace gehenna::loading
