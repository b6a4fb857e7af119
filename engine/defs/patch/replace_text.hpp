#pragma once

#include <string_view>

#include "defs/patch/context.hpp"
#include "wad/archive.hpp"

// Text blocks, which replaced any string in Doom's executable.

namespace gehenna::defs::patch {

/// Replaces a message, or renames a sprite, a sound, a song, a lump or a series of lumps such as "STTNUM%d".
void replace_text(Context& context, SourceLine origin, std::string_view from, std::string_view to);

/// Warns of, and undoes, each renaming that leads from something that exists to nothing. Needs the textures.
void check_renamed_lumps(Context& context, const wad::Archive& archive);

}  // namespace gehenna::defs::patch
