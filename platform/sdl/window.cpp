#include "sdl/window.hpp"

#include <SDL.h>

#include <string_view>
#include <utility>

#include "core/diagnostics.hpp"
#include "gfx/canvas.hpp"
#include "gfx/emblem.hpp"

namespace gehenna::sdl {
namespace {

constexpr int usual_refresh_rate = 60;
constexpr int least_width = 320, least_height = 200;

[[noreturn]] void refuse_display(const std::string& reason) {
    throw Refusal({}, "cannot open a window (" + reason + ")", "to play a demo without one, add -headless or -nodraw");
}

/// With no display, SDL falls back on drivers that show nothing. Those are only for someone who asks for them.
bool fell_back_to_nothing() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return !SDL_GetHint(SDL_HINT_VIDEODRIVER) && (driver == "offscreen" || driver == "dummy");
}

WindowSize size_on_desktop(WindowSize remembered) {
    SDL_Rect desktop{0, 0, 1600, 900};
    SDL_GetDisplayUsableBounds(0, &desktop);
    const bool fits = remembered.width <= desktop.w && remembered.height <= desktop.h;
    if (fits && remembered.width >= least_width && remembered.height >= least_height) return remembered;
    const int height = std::max(240, std::min(desktop.h, desktop.w * 9 / 16) * 4 / 5 / 18 * 18);
    return {height * 16 / 9, height, remembered.maximised};
}

void set_icon(SDL_Window* window) {
    constexpr int scale = 4, side = gfx::emblem_size * scale;
    const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> icon(
        SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_ARGB8888), SDL_FreeSurface);
    if (!icon) return;
    for (int x = 0; x < gfx::emblem_size; ++x) {
        for (int y = 0; y < gfx::emblem_size; ++y) {
            const SDL_Rect dot{x * scale, y * scale, scale, scale};
            if (const std::optional<gfx::Colour> colour = gfx::emblem_at(x, y))
                SDL_FillRect(icon.get(), &dot, SDL_MapRGB(icon->format, colour->red, colour->green, colour->blue));
        }
    }
    SDL_SetWindowIcon(window, icon.get());
}

SDL_Window* open_window(const Subsystem& video, WindowSize size, WindowSize remembered, bool full_screen) {
    if (!video.started()) refuse_display(SDL_GetError());
    if (fell_back_to_nothing()) refuse_display("there is no display");
    if (size.width == 0) size = size_on_desktop(remembered);
    // X11 takes a window's own pixels directly, where SDL would send them through OpenGL. Wayland has no such way, and
    // there the hint must stay unset: SDL takes any other value for the name of a renderer.
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "x11") SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | (size.maximised ? SDL_WINDOW_MAXIMIZED : 0) |
                         (full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_Window* window =
        SDL_CreateWindow("Gehenna", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height, flags);
    if (!window) refuse_display(SDL_GetError());
    return window;
}

gfx::Rect fitted(const gfx::Canvas& canvas, gfx::Rect window) {
    const int width = canvas.width();
    const int height = gfx::has_tall_pixels(width, canvas.height()) ? canvas.height() * 6 / 5 : canvas.height();
    gfx::Rect area = window;
    if (window.width * height > window.height * width) {
        area.width = window.height * width / height;
    } else {
        area.height = window.width * height / width;
    }
    area.x = (window.width - area.width) / 2;
    area.y = (window.height - area.height) / 2;
    return area;
}

}  // namespace

Window::Window(int width, int height, bool full_screen, Diagnostics& diagnostics, WindowSize remembered)
    : diagnostics_(diagnostics),
      video_(SDL_INIT_VIDEO),
      window_(open_window(video_, {width, height}, remembered, full_screen), SDL_DestroyWindow),
      presenter_(accelerated_presenter(window_.get())),
      accelerated_(presenter_ != nullptr),
      full_screen_(full_screen),
      size_(remembered) {
    if (!accelerated_) do_without_graphics_card();
    SDL_SetWindowMinimumSize(window_.get(), least_width, least_height);
    set_icon(window_.get());
}

Window::~Window() = default;

void Window::do_without_graphics_card() {
    // The renderer must go before the window can have a surface.
    presenter_ = surface_presenter(window_.get());
    accelerated_ = synchronised_ = false;
    if (bounds().empty()) refuse_display(SDL_GetError());
}

void Window::note_size() {
    const Uint32 flags = SDL_GetWindowFlags(window_.get());
    if (full_screen_ || (flags & SDL_WINDOW_FULLSCREEN) != 0) return;
    size_.maximised = (flags & SDL_WINDOW_MAXIMIZED) != 0;
    if (!size_.maximised) SDL_GetWindowSize(window_.get(), &size_.width, &size_.height);
}

void Window::set_title(std::string_view title) {
    if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), std::string(title).c_str());
}

void Window::set_full_screen(bool full_screen) {
    if (std::exchange(full_screen_, full_screen) == full_screen) return;
    SDL_SetWindowFullscreen(window_.get(), full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::set_vsync(bool vsync) {
    if (std::exchange(vsync_, vsync) != vsync) synchronised_ = presenter_->set_vsync(vsync);
}

void Window::capture_mouse(bool captured) {
    if (std::exchange(captured_, captured) != captured) SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
}

bool Window::minimised() const {
    return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

int Window::refresh_rate() const {
    SDL_DisplayMode mode{};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : usual_refresh_rate;
}

void Window::prepare(const gfx::Canvas& canvas, const gfx::Palette& palette, Workers& workers, int kept_rows) {
    note_size();
    canvas_ = canvas.bounds();
    const gfx::Rect last_area = std::exchange(area_, fitted(canvas, bounds()));
    if (palette_.set(palette) || area_ != last_area) kept_rows = 0;
    if (area_.empty() || presenter_->prepare({canvas, palette_, canvas.height() - kept_rows}, area_, workers)) return;

    const std::string reason = SDL_GetError();
    if (!accelerated_) throw Refusal({}, "cannot draw in the window (" + reason + ")");
    diagnostics_.warn({}, "the graphics card cannot show the picture (" + reason + ")", "going on without it");
    do_without_graphics_card();
    prepare(canvas, palette, workers);
}

std::pair<int, int> Window::on_canvas(int x, int y) const {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window_.get(), &width, &height);
    if (area_.empty() || width == 0 || height == 0) return {};
    // On a dense display, the pointer's units are larger than pixels.
    const gfx::Rect pixels = bounds();
    return {(x * pixels.width / width - area_.x) * canvas_.width / area_.width,
            (y * pixels.height / height - area_.y) * canvas_.height / area_.height};
}

}  // namespace gehenna::sdl
