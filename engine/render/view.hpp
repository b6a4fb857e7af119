#pragma once

#include "core/angle.hpp"
#include "gfx/canvas.hpp"
#include "gfx/instructions.hpp"

namespace gehenna::render {

/// Where and how the world is drawn on a canvas.
///
/// A canvas 200 rows tall holds the classic picture, whose pixels are shown a fifth taller than wide. Any other has
/// square pixels, and the classic picture is fitted into it at 4:3. In both, the view widens to fill the rest.
struct View {
    static constexpr double min_field_of_view = 30, max_field_of_view = 150;
    /// A camera that looks further up or down is drawn as looking this far.
    static constexpr Angle max_pitch = 60_degrees;

    /// The part of the canvas to fill, with a level horizon across its middle: all of it, the part above the status
    /// bar, or a window. One narrower than the canvas shrinks the picture in proportion.
    gfx::Rect area;
    double field_of_view = 90;  ///< In degrees, across the 4:3 picture.
    /// At 200 rows, round directions to the steps of DOS Doom's tables, so as to pick the very texels that it does.
    bool classic_rounding = true;
    bool translucency = true;               ///< Off, Boom's translucent things and walls are solid.
    bool flashes_missing_textures = false;  ///< Otherwise they keep what the canvas held, and smear.
    bool stretches_skies = false;           ///< Short ones, so that there is more of them to look up at.
    bool swirls_liquids = false;            ///< In place of their animations.
    gfx::Instructions instructions = gfx::best_instructions();  ///< Lower it to test or time the other kernels.
};

}  // namespace gehenna::render
