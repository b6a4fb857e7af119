#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/ids.hpp"
#include "core/sparse_table.hpp"

namespace gehenna::defs {

/// How a texture is wrapped round the view. The defaults are Doom's: 1024 texels go round.
struct SkyLayer {
    TextureId texture = TextureId::None;
    double horizon = 100;               ///< Its row at eye level.
    double scroll_x = 0, scroll_y = 0;  ///< Texels a second.
    double scale_x = 1, scale_y = 1;    ///< The size of a texel.
};

struct Sky {
    SkyLayer back;
    std::optional<SkyLayer> front;  ///< Colour 0 in it is see-through.
};

/// PlayStation Doom's flames. They take the place of a texture's pixels, wherever it is shown.
struct Fire {
    std::vector<std::uint8_t> colours;  ///< From cold to hot. Never empty.
    int tics_a_step = 1;
};

/// What SKYDEFS holds.
struct Skies {
    SparseTable<TextureId, Sky> by_texture;  ///< By that of the back layer.
    SparseTable<TextureId, Fire> fires;
    SparseTable<FlatId, TextureId> by_flat;  ///< Flats that show a sky, as F_SKY1 does.
};

}  // namespace gehenna::defs
