#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "gfx/graphics.hpp"

namespace gehenna::render {

/// A texture or flat that burns or warps. It is painted once a tic if it is in view, by the first thread to meet it.
/// While any thread uses it, all must ask for the same tic.
class MovingPicture {
public:
    /// Larger ones stand still, as painting them would hold up the frame.
    static constexpr int largest_area = 1024 * 1024;

    /// It burns if SKYDEFS says so, and otherwise warps.
    MovingPicture(const gfx::Graphics& graphics, TextureId id, defs::Warp warp)
        : graphics_(graphics), id_(id), warp_(warp) {}

    const gfx::Texture& texture(int tic);
    const gfx::Flat& flat(int tic);

private:
    static constexpr int never = -1;

    const gfx::Graphics& graphics_;
    TextureId id_;
    defs::Warp warp_;

    std::mutex mutex_;
    std::atomic<int> texture_tic_ = never, flat_tic_ = never;
    gfx::Texture texture_;
    std::unique_ptr<gfx::Flat> flat_;
};

}  // namespace gehenna::render
