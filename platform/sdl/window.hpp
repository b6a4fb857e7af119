#pragma once

#include <memory>
#include <string>

#include "sdl/presenter.hpp"
#include "sdl/subsystem.hpp"

namespace gehenna::sdl {

class Window {
public:
    /// With an empty size, it takes most of the desktop. Throws `Refusal` if there is no display.
    Window(int width, int height, bool full_screen);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    // Each is cheap when it changes nothing.
    void set_title(const std::string& title);
    void set_full_screen(bool full_screen);
    void set_vsync(bool vsync);
    /// Hides the pointer and keeps it in the window.
    void capture_mouse(bool captured);

    /// Its pixels.
    gfx::Rect bounds() const { return presenter_->bounds(); }
    bool minimised() const;
    /// Whether `present` waits for the monitor.
    bool synchronised() const { return synchronised_; }
    int refresh_rate() const;

    /// Readies a picture, as large as fits in its true proportions.
    void prepare(const gfx::Canvas& canvas, const gfx::Palette& palette, Workers& workers);
    /// Shows it. The next may be drawn meanwhile.
    void present() { presenter_->present(); }
    /// A position of the pointer, on the canvas last shown.
    std::pair<int, int> on_canvas(int x, int y) const;

private:
    Subsystem video_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<Presenter> presenter_;
    bool full_screen_;
    bool vsync_ = false, synchronised_ = false, captured_ = false;
    gfx::Rect canvas_, area_;
};

}  // namespace gehenna::sdl
