#pragma once

#include "core/diagnostics.hpp"
#include "wad/archive.hpp"

// The pictures and sounds of ID24's own things, which come in id24res.wad.

namespace gehenna::defs {

/// A picture by which a file with that art is known, or `LumpId::None` if none is loaded.
inline LumpId find_id24_art(const wad::Archive& archive) {
    return archive.find("GHULA1", wad::Namespace::Sprites);
}

/// What to say of any of them that is in no loaded file. It is the same for all, so it is said once.
inline Problem missing_id24_resources(const wad::Archive& archive) {
    if (find_id24_art(archive) != LumpId::None) {
        return {.what = "the loaded files have only some of the pictures and sounds of ID24's things",
                .remedy = "the others are invisible or silent"};
    }
    return {.what = "the pictures and sounds of ID24's things are missing",
            .remedy = "copy id24res.wad from Doom + Doom II to the folder that holds your IWAD"};
}

}  // namespace gehenna::defs
