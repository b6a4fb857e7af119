#pragma once

#include "gfx/palette.hpp"
#include "loading/file_list.hpp"
#include "scene/thumbnail.hpp"

namespace gehenna::frontend {

/// The 4:3 middle of the title picture that those files would show, in the nearest colours of `palette`. Empty if it
/// cannot be read: why is left for when the game is loaded.
scene::Thumbnail read_title_picture(const loading::FileNames& names, const gfx::Palette& palette);

}  // namespace gehenna::frontend
