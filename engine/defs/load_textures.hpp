#pragma once

#include "core/diagnostics.hpp"
#include "defs/definitions.hpp"
#include "wad/archive.hpp"

namespace gehenna::defs {

/// Lists the walls of TEXTURE1, TEXTURE2 and the TX_ namespace, and the flats, with their animations and switches.
/// Of `defs` it reads the edition, and what patches renamed.
Textures load_textures(const wad::Archive& archive, const Definitions& defs, Diagnostics& diagnostics);

/// From ANIMATED, or else the original's list.
void add_animations(Textures& textures, const wad::Archive& archive, const Definitions& defs, Diagnostics& diagnostics);
/// From SWITCHES, or else the original's list.
void add_switches(Textures& textures, const wad::Archive& archive, const Definitions& defs, Diagnostics& diagnostics);

/// Adds the animations and switches of every ANIMDEFS lump.
void read_animdefs(Textures& textures, const wad::Archive& archive, Diagnostics& diagnostics);

/// Boom's lumps end each name with a NUL.
inline Name read_terminated_name(ByteReader& reader) {
    const Name name = reader.name();
    reader.skip(1);
    return name;
}

}  // namespace gehenna::defs
