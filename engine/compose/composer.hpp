#pragma once

#include <memory>
#include <optional>

#include "compose/scene_history.hpp"
#include "compose/style.hpp"
#include "render/renderer.hpp"
#include "ui/display.hpp"

namespace gehenna::compose {

/// Which picture of a game to draw.
struct Shot {
    int viewer = 0;
    Fixed share = 1_units;                ///< Of the way through the last tic.
    std::optional<scene::Camera> camera;  ///< In place of the viewer's own.
    bool intact = false;                  ///< The canvas is as the last frame left it, which saves some drawing.
    bool bare = false;  ///< For a thumbnail: no status bar, automap or messages, and a view that fills the canvas.
};

/// Makes whole frames of a game: the view, and around it the status bar, the automap and the screens between levels.
/// After each step, advance the scene history and call `display().tick`.
class Composer {
public:
    /// The workers must outlive it.
    Composer(std::shared_ptr<const game::Content> content, Workers& workers);
    Composer(const Composer&) = delete;
    Composer& operator=(const Composer&) = delete;
    ~Composer();

    /// Sets the other threads drawing. Until `finish`, the scene history may advance once, and nothing else may change.
    void start(gfx::Canvas& canvas, const SceneHistory& scenes, const Shot& shot, const Style& style);
    void finish();
    void draw(gfx::Canvas& canvas, const SceneHistory& scenes, const Shot& shot, const Style& style) {
        start(canvas, scenes, shot, style);
        finish();
    }
    /// The colours of the last frame.
    const gfx::Palette& palette() const { return palette_; }

    ui::Display& display() { return display_; }
    const ui::Art& art() const { return art_; }
    const gfx::Graphics& graphics() const { return graphics_; }

private:
    /// What `finish` needs of `start`.
    struct Frame {
        gfx::Canvas* canvas;
        const scene::Scene* scene;
        int viewer;
        scene::Camera camera;
        Style style;
        bool intact;
        bool bare;
        bool has_view;
    };

    void start_view(const Frame& frame, gfx::Rect area, const SceneHistory& scenes, Fixed share);

    std::shared_ptr<const game::Content> content_;
    gfx::Graphics graphics_;
    ui::Art art_;
    ui::Display display_;
    std::shared_ptr<const map::Map> map_, entered_;
    render::Renderer renderer_;
    std::optional<Frame> frame_;
    gfx::Palette palette_;
};

}  // namespace gehenna::compose
