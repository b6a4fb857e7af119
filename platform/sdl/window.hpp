#pragma once

#include <memory>
#include <string_view>
#include <utility>

#include "core/diagnostics.hpp"
#include "sdl/presenter.hpp"
#include "sdl/subsystem.hpp"
#include "sdl/window_size.hpp"

namespace gehenna::sdl {

class Window {
public:
    /// With an empty size, it is as `remembered` if that fits the desktop, and otherwise takes most of the desktop.
    /// Throws `Refusal` if there is no display. The diagnostics must outlive it.
    Window(int width, int height, bool full_screen, Diagnostics& diagnostics, WindowSize remembered = {});
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    // Each is cheap when it changes nothing.
    void set_title(std::string_view title);
    void set_full_screen(bool full_screen);
    void set_vsync(bool vsync);
    /// Hides the pointer and keeps it in the window.
    void capture_mouse(bool captured);

    /// Its pixels.
    gfx::Rect bounds() const { return presenter_->bounds(); }
    /// As of the last picture.
    WindowSize size() const { return size_; }
    bool minimised() const;
    /// Whether `present` waits for the monitor.
    bool synchronised() const { return synchronised_; }
    int refresh_rate() const;

    /// Readies a picture, as large as fits in its true proportions. If the graphics card fails, the window goes on
    /// without it; if that fails too, it throws `Refusal`. The lowest `kept_rows` are as in the last picture.
    void prepare(const gfx::Canvas& canvas, const gfx::Palette& palette, Workers& workers, int kept_rows = 0);
    /// Shows it. The next may be drawn meanwhile.
    void present() { presenter_->present(); }
    /// After a reset of the graphics device.
    void forget_texture() { presenter_->forget_texture(); }
    /// A position of the pointer, on the canvas last shown.
    std::pair<int, int> on_canvas(int x, int y) const;

private:
    void do_without_graphics_card();
    void note_size();

    Diagnostics& diagnostics_;
    Subsystem video_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<Presenter> presenter_;
    bool accelerated_;
    bool full_screen_;
    bool vsync_ = false, synchronised_ = false, captured_ = false;
    WindowSize size_;
    gfx::Rect canvas_, area_;
    gfx::ScreenPalette palette_;
};

}  // namespace gehenna::sdl
