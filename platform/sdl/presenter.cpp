#include "sdl/presenter.hpp"

#include <SDL.h>

#include <string_view>
#include <utility>

namespace gehenna::sdl {
namespace {

template <class T, void (*release)(T*)>
struct Releaser {
    void operator()(T* resource) const { release(resource); }
};
template <class T, void (*release)(T*)>
using Owned = std::unique_ptr<T, Releaser<T, release>>;

SDL_Rect to_sdl(gfx::Rect rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

bool runs_on_processor(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    if ((info.flags & SDL_RENDERER_SOFTWARE) != 0) return true;
    if (!std::string_view(info.name).starts_with("opengl")) return false;
    constexpr unsigned gl_renderer = 0x1F01;
    const auto get_string = reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
    const char* name = get_string ? get_string(gl_renderer) : nullptr;
    return name && (SDL_strstr(name, "llvmpipe") || SDL_strstr(name, "softpipe"));
}

class AcceleratedPresenter : public Presenter {
public:
    explicit AcceleratedPresenter(Owned<SDL_Renderer, SDL_DestroyRenderer> renderer) : renderer_(std::move(renderer)) {}

    gfx::Rect bounds() override {
        gfx::Rect pixels;
        SDL_GetRendererOutputSize(renderer_.get(), &pixels.width, &pixels.height);
        return pixels;
    }

    bool set_vsync(bool vsync) override { return SDL_RenderSetVSync(renderer_.get(), vsync) == 0 && vsync; }

    void forget_texture() override {
        texture_.reset();
        locked_ = false;
    }

    bool prepare(Picture picture, gfx::Rect area, Workers& workers) override {
        const gfx::Canvas& canvas = picture.canvas;
        if (!texture_ || canvas.bounds() != texture_bounds_) {
            texture_bounds_ = canvas.bounds();
            texture_.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                             canvas.width(), canvas.height()));
            picture.fresh_rows = canvas.height();
        }
        const SDL_Rect fresh{0, 0, canvas.width(), std::max(picture.fresh_rows, 1)};
        void* pixels = nullptr;
        int pitch = 0;
        if (!texture_ || SDL_LockTexture(texture_.get(), &fresh, &pixels, &pitch) != 0) return false;
        convert(picture, pixels, pitch, workers);
        locked_ = true;
        target_ = to_sdl(area);

        // Big pixels stay sharp. At a small or uneven scale, filtering hides that some would be doubled.
        const bool sharp = area.height >= 2 * canvas.height() || area.height == canvas.height();
        SDL_SetTextureScaleMode(texture_.get(), sharp ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
        return true;
    }

    void present() override {
        if (!std::exchange(locked_, false)) return;
        SDL_UnlockTexture(texture_.get());
        SDL_RenderClear(renderer_.get());
        SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, &target_);
        SDL_RenderPresent(renderer_.get());
    }

private:
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    Owned<SDL_Texture, SDL_DestroyTexture> texture_;
    gfx::Rect texture_bounds_;
    SDL_Rect target_{};
    bool locked_ = false;
};

class SurfacePresenter : public Presenter {
public:
    explicit SurfacePresenter(SDL_Window* window) : window_(window) {}

    gfx::Rect bounds() override {
        const SDL_Surface* surface = SDL_GetWindowSurface(window_);
        return surface ? gfx::Rect{0, 0, surface->w, surface->h} : gfx::Rect{};
    }

    bool set_vsync(bool /*vsync*/) override { return false; }

    bool prepare(Picture picture, gfx::Rect area, Workers& workers) override {
        const gfx::Canvas& canvas = picture.canvas;
        SDL_Surface* surface = SDL_GetWindowSurface(window_);
        if (!surface) return false;
        if (!bounds().contains(area)) return true;  // It is being resized.
        // SDL replaces the surface when the window changes, and a new one lacks the mark.
        const bool is_new = std::exchange(surface->userdata, this) != this;
        if (std::exchange(last_area_, area) != area || is_new) {
            SDL_FillRect(surface, nullptr, 0);
            picture.fresh_rows = canvas.height();
        }

        const Uint32 format = surface->format->format;
        const bool fits = area.width == canvas.width() && area.height == canvas.height();
        if (fits && (format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888)) {
            auto* row = static_cast<std::byte*>(surface->pixels) + std::ptrdiff_t{area.y} * surface->pitch;
            convert(picture, row + area.x * sizeof(Uint32), surface->pitch, workers);
        } else {
            if (!unstretched_ || unstretched_->w != canvas.width() || unstretched_->h != canvas.height()) {
                unstretched_.reset(
                    SDL_CreateRGBSurfaceWithFormat(0, canvas.width(), canvas.height(), 32, SDL_PIXELFORMAT_RGB888));
                if (!unstretched_) return false;
                picture.fresh_rows = canvas.height();
            }
            convert(picture, unstretched_->pixels, unstretched_->pitch, workers);
            SDL_Rect target = to_sdl(area);
            SDL_BlitScaled(unstretched_.get(), nullptr, surface, &target);
        }
        return true;
    }

    void present() override { SDL_UpdateWindowSurface(window_); }

private:
    SDL_Window* window_;
    Owned<SDL_Surface, SDL_FreeSurface> unstretched_;
    gfx::Rect last_area_;
};

}  // namespace

void Presenter::convert(Picture picture, void* pixels, int pitch, Workers& workers) {
    const gfx::Screen screen{pixels, pitch, picture.fresh_rows};
    const int parts = gfx::present_parts(picture.canvas);
    parts_.deal(parts, workers.threads());
    workers.run(parts, [&](int, int thread) {
        gfx::present_part(picture.canvas, picture.palette, screen, parts_.claim(thread));
    });
}

std::unique_ptr<Presenter> accelerated_presenter(SDL_Window* window) {
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer(SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED));
    // One that the user asked for by name is used whatever it is.
    if (!renderer || (!SDL_GetHint(SDL_HINT_RENDER_DRIVER) && runs_on_processor(renderer.get()))) return nullptr;
    return std::make_unique<AcceleratedPresenter>(std::move(renderer));
}

std::unique_ptr<Presenter> surface_presenter(SDL_Window* window) {
    return std::make_unique<SurfacePresenter>(window);
}

}  // namespace gehenna::sdl
