#include "render/renderer.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

#include "render/overlay.hpp"

namespace gehenna::render {
namespace {

/// More than most frames show. Like every list here, it grows if it must and never shrinks.
constexpr int usual_lines_seen = 8192;

/// Sets a flag on leaving a scope, however it is left.
struct Signal {
    Beacon& flag;

    ~Signal() {
        flag.value = 1;
        flag.announce();
    }
};

void flash(const Strip& strip) {
    constexpr int tics_a_colour = 8;
    const Frame& frame = strip.frame;
    const gfx::Colour colour =
        frame.world.tic / tics_a_colour % 2 == 0 ? gfx::Colour{255, 0, 0} : gfx::Colour{255, 255, 0};
    frame.canvas.fill(intersection({strip.left, 0, strip_width, frame.canvas.height()}, frame.lens.area),
                      gfx::nearest(frame.graphics.palette(), colour));
}

}  // namespace

struct Renderer::State {
    /// What one thread draws with, apart from the others' cache lines.
    struct alignas(64) Painter {
        Walls walls;
        Planes planes;
        std::vector<LineId> lines_seen;
    };

    const gfx::Graphics& graphics;
    Workers& workers;
    Materials materials{graphics};
    const map::Map* map = nullptr;
    RenderBsp layout;
    Lens lens;

    std::int64_t frames_started = 0;
    std::optional<Frame> frame;  ///< From `start` to `finish`.
    Sprites sprites;
    Beacon sprites_ready;
    std::vector<Painter> painters{static_cast<std::size_t>(workers.threads())};
    std::vector<int> strip_order, strip_costs;
    std::vector<LineId> lines_seen;

    State(const gfx::Graphics& pictures, Workers& threads) : graphics(pictures), workers(threads) {}
    ~State() {
        if (frame) workers.drain();
    }

    /// The first task gathers the sprites, while other threads begin on the walls of theirs.
    void operator()(int task, int thread) {
        if (task > 0) return draw_strip({*frame, strip_order[task - 1]}, painters[thread]);
        const Signal signal{sprites_ready};
        sprites.gather(*frame);
    }

    void draw_strip(const Strip& strip, Painter& painter) {
        if (strip.frame.view.flashes_missing_textures) flash(strip);
        painter.walls.draw(strip, painter.planes, painter.lines_seen);
        painter.planes.draw(strip);
        sprites_ready.await_change(0);
        draw_overlay(strip, sprites, painter.walls);
        strip_costs[strip.index] = 2 * painter.walls.count() + static_cast<int>(sprites.in_strip(strip.index).size());
    }

    /// Threads take strips as they come free. With the last frame's dearest first, they finish together.
    void order_strips() {
        strip_costs.resize(strip_count(lens));
        strip_order.resize(strip_costs.size());
        std::iota(strip_order.begin(), strip_order.end(), 0);
        if (workers.threads() == 1) return;
        std::sort(strip_order.begin(), strip_order.end(),
                  [&](int a, int b) { return strip_costs[a] > strip_costs[b]; });
    }
};

Renderer::Renderer(const gfx::Graphics& graphics, Workers& workers)
    : state_(std::make_unique<State>(graphics, workers)) {}
Renderer::Renderer(Renderer&&) noexcept = default;
Renderer& Renderer::operator=(Renderer&&) noexcept = default;
Renderer::~Renderer() = default;

void Renderer::enter(const map::Map& map, const scene::World& world) {
    finish();
    state_->map = &map;
    state_->layout = RenderBsp(map);
    state_->lines_seen.clear();
    state_->lines_seen.reserve(usual_lines_seen);
    for (State::Painter& painter : state_->painters) painter.lines_seen.reserve(usual_lines_seen);
    state_->materials.prepare(map, world, state_->workers);
}

void Renderer::start(gfx::Canvas& canvas, const View& view, const scene::World& world, const scene::Camera& camera) {
    finish();
    State& state = *state_;
    state.lens.focus(canvas.bounds(), view);
    if (state.map == nullptr || state.lens.area.empty()) return;
    state.materials.animate(world.tic);
    state.frame.emplace(Frame{state.graphics, state.materials, *state.map, state.layout, world, state.lens, canvas,
                              view, camera, ++state.frames_started});
    state.sprites_ready.value = 0;
    state.order_strips();
    state.workers.start(1 + strip_count(state.lens), state);
}

void Renderer::finish() {
    State& state = *state_;
    if (!state.frame) return;
    state.workers.finish();
    state.frame.reset();
    state.lines_seen.clear();
    for (State::Painter& painter : state.painters) {
        state.lines_seen.insert(state.lines_seen.end(), painter.lines_seen.begin(), painter.lines_seen.end());
        painter.lines_seen.clear();
    }
}

std::span<const LineId> Renderer::lines_seen() const {
    return state_->lines_seen;
}

}  // namespace gehenna::render
