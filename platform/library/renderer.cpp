#include "compose/composer.hpp"
#include "gfx/present.hpp"
#include "parts.hpp"
#include "system/cores.hpp"

namespace gehenna::v1 {

struct Renderer::Parts {
    static constexpr int least_width = 320, least_height = 200, most_width = 7680, most_height = 4320;

    std::shared_ptr<const game::Content> content;
    gfx::Canvas canvas;
    Workers workers;
    compose::Composer composer;
    compose::SceneHistory scenes;
    compose::Style style;

    Parts(const std::shared_ptr<const game::Content>& loaded, const View& view)
        : content(loaded),
          canvas(within(view.width, least_width, most_width, "width"),
                 within(view.height, least_height, most_height, "height")),
          workers(within(view.threads, 0, Workers::max_threads, "threads") == 0 ? system::usable_cores()
                                                                                : view.threads),
          composer(loaded, workers) {
        if (!view.status_bar) style.ui.screen_size = ui::Preferences::largest_screen;
    }
};

Renderer::Renderer(const Content& content, const View& view)
    : parts_(guarded([&] { return std::make_unique<Parts>(Access::parts(content).content, view); })) {}
Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;
Renderer::~Renderer() = default;

void Renderer::draw(const Game& game, std::span<std::uint32_t> pixels, int player) {
    const game::Game& shown = Access::parts(game).game;
    gfx::Canvas& canvas = parts_->canvas;
    if (shown.content() != parts_->content) throw Error("the game and the renderer must share their content");
    if (std::ssize(pixels) != canvas.width() * canvas.height()) throw Error("pixels must hold width times height");
    const std::vector<int> slots = player_slots(shown);
    const int viewer = slots[within(player, 0, static_cast<int>(slots.size()) - 1, "player")];

    // Nothing is left of earlier frames, so a picture depends on the game alone.
    canvas.fill(canvas.bounds(), 0);
    parts_->scenes.cut_to(shown);
    parts_->composer.display().reset();
    parts_->composer.display().tick({parts_->scenes.scene(), *parts_->scenes.map(), viewer});
    parts_->composer.draw(canvas, parts_->scenes, {.viewer = viewer}, parts_->style);
    const auto pitch = static_cast<std::ptrdiff_t>(canvas.width() * sizeof(std::uint32_t));
    gfx::present(canvas, gfx::screen_palette(parts_->composer.palette()), {pixels.data(), pitch});
}

}  // namespace gehenna::v1
