#pragma once

#include <string_view>

#include "defs/patch/context.hpp"
#include "defs/patch_file.hpp"

namespace gehenna::defs::patch {

/// Applies a DeHackEd or BEX patch. If `source` is a file and not a lump, it may include others.
void apply(Context& context, const Place& source, std::string_view bytes,
           PatchFile::ReadIncluded read_included = nullptr);

}  // namespace gehenna::defs::patch
