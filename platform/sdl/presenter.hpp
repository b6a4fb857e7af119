#pragma once

#include <memory>

#include "core/workers.hpp"
#include "gfx/present.hpp"
#include "gfx/shares.hpp"

struct SDL_Window;

namespace gehenna::sdl {

struct Picture {
    const gfx::Canvas& canvas;
    const gfx::ScreenPalette& palette;
    int fresh_rows;  ///< From the top. The rest are as in the last picture.
};

/// One way of getting a canvas into a window.
class Presenter {
public:
    virtual ~Presenter() = default;

    /// The window's pixels.
    virtual gfx::Rect bounds() = 0;
    /// Returns whether `present` now waits for the monitor.
    virtual bool set_vsync(bool vsync) = 0;
    /// Readies the picture to be shown stretched over `area`, with black around it. Returns false if SDL fails.
    virtual bool prepare(Picture picture, gfx::Rect area, Workers& workers) = 0;
    /// Shows what was prepared. It needs neither the canvas nor the workers.
    virtual void present() = 0;
    /// The graphics device was reset, and has lost what it held.
    virtual void forget_texture() {}

protected:
    void convert(Picture picture, void* pixels, int pitch, Workers& workers);

private:
    gfx::Shares parts_;
};

/// Through the graphics card. Null if there is none, or only a program that imitates one.
std::unique_ptr<Presenter> accelerated_presenter(SDL_Window* window);
/// Converts straight into the window's own pixels, unless the picture must be stretched.
std::unique_ptr<Presenter> surface_presenter(SDL_Window* window);

}  // namespace gehenna::sdl
