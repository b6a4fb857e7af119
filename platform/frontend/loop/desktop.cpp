#include "frontend/loop/desktop.hpp"

#include "core/text.hpp"
#include "gfx/canvas.hpp"

namespace gehenna::frontend {

sdl::Window& Desktop::window() {
    if (window_) return *window_;
    options::Size size = options_.geometry.value_or(options::Size{});
    // The classic picture's pixels can only be given their shape in a larger window.
    if (gfx::has_tall_pixels(size.width, size.height)) size = {960, 720};
    return window_.emplace(size.width, size.height, video_.full_screen);
}

sdl::Inputs& Desktop::inputs() {
    return inputs_ ? *inputs_ : inputs_.emplace(window(), options_.mouse, options_.gamepad);
}

void Desktop::name_after(const loading::Files& files) {
    const std::filesystem::path& last = files.files.empty() ? files.iwad : files.files.back();
    window().set_title(printable(last.filename().string()) + " - Gehenna");
}

}  // namespace gehenna::frontend
