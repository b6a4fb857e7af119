#pragma once

#include <memory>
#include <span>

#include "core/workers.hpp"
#include "gfx/canvas.hpp"
#include "gfx/graphics.hpp"
#include "map/map.hpp"
#include "render/view.hpp"
#include "scene/world.hpp"

namespace gehenna::render {

/// Draws views of a level. The pixels do not depend on the number of threads, or on the processor.
class Renderer {
public:
    /// Both must outlive the renderer. Between frames the workers are free for other jobs.
    Renderer(const gfx::Graphics& graphics, Workers& workers);
    Renderer(Renderer&&) noexcept;
    Renderer& operator=(Renderer&&) noexcept;
    ~Renderer();

    /// Makes `map` the level to draw; it must live as long as it is drawn. Decodes the pictures that `world` shows or
    /// soon may, so that first sight of them causes no hitch.
    void enter(const map::Map& map, const scene::World& world);

    /// Begins a frame on the other threads and returns, so that the caller can run the next tic.
    /// Until `finish`, `world` must not change, and the canvas must be left alone, outside `view.area` too.
    /// `world` must belong to the map last entered.
    void start(gfx::Canvas& canvas, const View& view, const scene::World& world, const scene::Camera& camera);
    /// Joins in the drawing, and returns when the frame is whole.
    void finish();

    void draw(gfx::Canvas& canvas, const View& view, const scene::World& world, const scene::Camera& camera) {
        start(canvas, view, world, camera);
        finish();
    }

    /// The lines that the last finished frame showed, for the automap. One may be listed more than once.
    std::span<const LineId> lines_seen() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace gehenna::render
