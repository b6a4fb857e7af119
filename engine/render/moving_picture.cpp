#include "render/moving_picture.hpp"

#include "gfx/assemble.hpp"
#include "gfx/fire.hpp"
#include "gfx/warp.hpp"

namespace gehenna::render {
namespace {

template <class Paint>
void once_a_tic(std::atomic<int>& painted, int tic, std::mutex& mutex, Paint paint) {
    if (painted == tic) return;
    const std::lock_guard lock(mutex);
    if (painted == tic) return;
    paint();
    painted = tic;
}

}  // namespace

const gfx::Texture& MovingPicture::texture(int tic) {
    const gfx::Texture& still = graphics_.texture(id_);
    if (still.width * still.height > largest_area) return still;
    once_a_tic(texture_tic_, tic, mutex_, [&] {
        if (texture_tic_ == never) texture_ = still;
        if (const defs::Fire* fire = graphics_.definitions().skies.fires.find(id_)) {
            if (texture_tic_ == never || texture_tic_ / fire->tics_a_step != tic / fire->tics_a_step)
                gfx::paint_fire(texture_, *fire, tic);
        } else {
            gfx::paint_warp(texture_, still, warp_, tic);
        }
    });
    return texture_;
}

const gfx::Flat& MovingPicture::flat(int tic) {
    const gfx::Texture& picture = texture(tic);
    once_a_tic(flat_tic_, tic, mutex_, [&] {
        if (!flat_) flat_ = std::make_unique<gfx::Flat>();
        *flat_ = gfx::flat_from_picture(picture);
    });
    return *flat_;
}

}  // namespace gehenna::render
