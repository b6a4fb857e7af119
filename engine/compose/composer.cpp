#include "compose/composer.hpp"

namespace gehenna::compose {
namespace {

constexpr Vec2 weapon_at_rest{1_units, 32_units};

/// Takes out what the player would rather not see.
scene::Camera steadied(scene::Camera camera, const scene::Player& player, const Style& style) {
    const auto rest_of = [](int percent) { return Fixed::from_int(100 - percent) / 100; };
    camera.z -= camera.bob * rest_of(style.bobbing);
    if (camera.weapon_bobs) {
        const bool centered = style.centers_weapon && player.attacking;
        const Fixed unwanted = rest_of(centered ? 0 : style.weapon_bobbing.value_or(style.bobbing));
        for (scene::WeaponSprite& sprite : camera.weapon) sprite.offset -= (sprite.offset - weapon_at_rest) * unwanted;
    }
    if (style.ui.reduced_flashing) camera.extra_light = 0;
    return camera;
}

}  // namespace

Composer::Composer(std::shared_ptr<const game::Content> content, Workers& workers)
    : content_(std::move(content)),
      graphics_(content_->archive, content_->defs),
      art_(graphics_),
      display_(art_),
      renderer_(graphics_, workers),
      palette_(graphics_.palette()) {}

Composer::~Composer() {
    if (frame_ && frame_->has_view) renderer_.finish();
}

void Composer::start(gfx::Canvas& canvas, const SceneHistory& scenes, const Shot& shot, const Style& style) {
    const bool view_alone = shot.bare && scenes.scene().phase == scene::Phase::Level;
    const gfx::Rect area = view_alone ? canvas.bounds() : display_.view_area(canvas, scenes.scene(), style.ui);
    map_ = scenes.map();
    const Frame frame{.canvas = &canvas,
                      .scene = &scenes.scene(),
                      .viewer = shot.viewer,
                      .camera = steadied(shot.camera ? *shot.camera : scenes.camera(shot.viewer, shot.share),
                                         scenes.scene().players[shot.viewer], style),
                      .style = style,
                      .intact = shot.intact,
                      .bare = shot.bare,
                      .has_view = !area.empty()};
    const Frame& kept = frame_.emplace(frame);
    if (kept.has_view) start_view(kept, area, scenes, shot.share);
}

void Composer::start_view(const Frame& frame, gfx::Rect area, const SceneHistory& scenes, Fixed share) {
    if (entered_ != map_) {
        renderer_.enter(*map_, scenes.scene().world);
        entered_ = map_;
    }
    const render::View viewport{.area = area,
                                .field_of_view = static_cast<double>(frame.style.field_of_view),
                                .translucency = frame.style.translucency,
                                .flashes_missing_textures = frame.style.flash_missing_textures,
                                .stretches_skies = frame.style.stretch_skies,
                                .swirls_liquids = frame.style.swirling_liquids};
    renderer_.start(*frame.canvas, viewport, scenes.world(share), frame.camera);
}

void Composer::finish() {
    if (!frame_) return;
    const ui::GameView view{*frame_->scene, *map_, frame_->viewer, &frame_->camera};
    if (std::exchange(frame_->has_view, false)) {
        renderer_.finish();
        display_.automap().see(view, renderer_.lines_seen());
    }
    if (frame_->bare) {
        display_.draw_between_levels(*frame_->canvas, view, frame_->style.ui);
    } else {
        display_.draw(*frame_->canvas, view, frame_->style.ui, frame_->intact);
    }
    palette_ = gfx::with_gamma(graphics_.palette(display_.palette(view, frame_->style.ui)), frame_->style.gamma);
    frame_.reset();
}

}  // namespace gehenna::compose
