#include <algorithm>

#include "compose/composer.hpp"
#include "gfx/present.hpp"
#include "parts.hpp"
#include "system/cores.hpp"

namespace gehenna::v1 {
namespace {

constexpr int least_side = 64, most_width = 7680, most_height = 4320;

/// Doom's screens need 320x200, so a smaller frame is drawn this many times as large, and averaged down.
int oversampling_for(const View& view) {
    constexpr int doom_width = 320, doom_height = 200;
    const int width = within(view.width, least_side, most_width, "width");
    const int height = within(view.height, least_side, most_height, "height");
    const int factor = std::max((doom_width + width - 1) / width, (doom_height + height - 1) / height);
    if (width * factor > most_width || height * factor > most_height)
        throw Error(fmt::format("a frame of {}x{} is too long and narrow", width, height));
    return factor;
}

void average_down(std::span<const std::uint32_t> large, int factor, std::span<std::uint32_t> small, int width) {
    constexpr std::uint32_t opaque = 0xFF000000, red_and_blue = 0x00FF00FF, green = 0x0000FF00;
    const int count = factor * factor;
    for (int at = 0; at < std::ssize(small); ++at) {
        const std::uint32_t* row = &large[(at / width * width * factor + at % width) * factor];
        std::uint32_t reds_and_blues = 0, greens = 0;
        for (int y = 0; y < factor; ++y) {
            for (const std::uint32_t pixel : std::span(row + y * width * factor, factor)) {
                reds_and_blues += pixel & red_and_blue;
                greens += pixel & green;
            }
        }
        small[at] = opaque | (reds_and_blues >> 16) / count << 16 | (greens / count & green) |
                    (reds_and_blues & 0xFFFF) / count;
    }
}

}  // namespace

struct Renderer::Parts {
    std::shared_ptr<const game::Content> content;
    View view;
    int oversampling;
    gfx::ScreenPalette palette;
    std::vector<std::uint32_t> oversampled;
    gfx::Canvas canvas;
    Workers workers;
    compose::Composer composer;
    compose::SceneHistory scenes;
    compose::Style style;

    Parts(const std::shared_ptr<const game::Content>& loaded, const View& wanted)
        : content(loaded),
          view(wanted),
          oversampling(oversampling_for(view)),
          canvas(view.width * oversampling, view.height * oversampling),
          workers(within(view.threads, 0, Workers::max_threads, "threads") == 0 ? system::usable_cores()
                                                                                : view.threads),
          composer(loaded, workers) {
        if (oversampling > 1) oversampled.resize(std::size_t{1} * canvas.width() * canvas.height());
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
    if (std::ssize(pixels) != parts_->view.width * parts_->view.height)
        throw Error("pixels must hold width times height");
    const std::vector<int> slots = shown.setup().present_players();
    const int viewer = slots[within(player, 0, static_cast<int>(slots.size()) - 1, "player")];

    // Nothing is left of earlier frames, so a picture depends on the game alone.
    canvas.fill(canvas.bounds(), 0);
    parts_->scenes.cut_to(shown);
    parts_->composer.display().reset();
    parts_->composer.display().tick({parts_->scenes.scene(), *parts_->scenes.map(), viewer});
    parts_->composer.draw(canvas, parts_->scenes, {.viewer = viewer}, parts_->style);
    const auto pitch = static_cast<std::ptrdiff_t>(canvas.width() * sizeof(std::uint32_t));
    const bool is_small = parts_->oversampling > 1;
    parts_->palette.set(parts_->composer.palette());
    gfx::present(canvas, parts_->palette, {is_small ? parts_->oversampled.data() : pixels.data(), pitch});
    if (is_small) average_down(parts_->oversampled, parts_->oversampling, pixels, parts_->view.width);
}

}  // namespace gehenna::v1
