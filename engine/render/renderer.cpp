#include "render/renderer.hpp"

#include <optional>

#include "gfx/shares.hpp"
#include "render/masked.hpp"

namespace gehenna::render {
namespace {

/// More than most frames show. Like every list here, it grows if it must and never shrinks.
constexpr int usual_lines_seen = 8192;

/// How it goes with a frame's sprites.
enum Gathering : std::uint8_t { UnderWay, Done, Failed };

/// Fills a strip with a colour that shows wherever a HOM would.
void flash(const Strip& strip) {
    constexpr int tics_a_colour = 8;
    const Frame& frame = strip.frame;
    const gfx::Colour colour =
        frame.world.tic / tics_a_colour % 2 == 0 ? gfx::Colour{255, 0, 0} : gfx::Colour{255, 255, 0};
    frame.canvas.fill(intersection({strip.left, 0, strip_width, frame.canvas.height()}, frame.projection.area),
                      gfx::nearest(frame.graphics.palette(), colour));
}

}  // namespace

struct Renderer::State {
    /// What one thread draws with, apart from the others' cache lines.
    struct alignas(64) ThreadState {
        Walls walls;
        Planes planes;
        std::vector<LineId> lines_seen;
    };

    const gfx::Graphics& graphics;
    Workers& workers;
    Materials materials{graphics};
    SpriteColours sprite_colours{graphics};
    const map::Map* map = nullptr;
    RenderBsp render_bsp;
    PolyobjectSegs polyobject_segs;
    Projection projection;

    std::int64_t frames_started = 0;
    std::optional<Frame> frame;  ///< From `start` to `finish`.
    Sprites sprites;
    std::atomic<int> batches_unclaimed = 0, batches_unplaced = 0;
    Beacon gathering;
    std::vector<ThreadState> threads{static_cast<std::size_t>(workers.threads())};
    gfx::Shares strips;
    std::vector<LineId> lines_seen;

    State(const gfx::Graphics& pictures, Workers& pool) : graphics(pictures), workers(pool) {}
    ~State() {
        if (frame) workers.drain();
    }

    void operator()(int /*task*/, int thread) {
        gather_sprites();
        draw_strip({*frame, strips.claim(thread)}, threads[thread]);
    }

    /// Places whatever batches are left. Whoever ends the last arranges them, while the others begin on walls.
    void gather_sprites() {
        try {
            while (batches_unclaimed > 0) {
                const int batch = --batches_unclaimed;
                if (batch < 0) return;
                sprites.place_batch(*frame, batch);
                if (--batches_unplaced > 0) continue;
                sprites.arrange(*frame);
                announce(Gathering::Done);
            }
        } catch (...) {
            announce(Gathering::Failed);
            throw;
        }
    }

    void announce(Gathering outcome) {
        gathering.value = outcome;
        gathering.announce();
    }

    void draw_strip(const Strip& strip, ThreadState& thread) {
        if (strip.frame.view.flashes_missing_textures) flash(strip);
        thread.walls.draw(strip, thread.planes, thread.lines_seen);
        thread.planes.draw(strip);
        gathering.await_change(Gathering::UnderWay);
        if (gathering.value == Gathering::Failed) return;
        draw_masked_and_weapon(strip, sprites, thread.walls);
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
    state_->render_bsp = RenderBsp(map, world.polyobjects);
    state_->polyobject_segs = {};
    state_->lines_seen.clear();
    state_->lines_seen.reserve(usual_lines_seen);
    for (State::ThreadState& thread : state_->threads) thread.lines_seen.reserve(usual_lines_seen);
    state_->materials.prepare(map, world, state_->workers);
}

void Renderer::start(gfx::Canvas& canvas, const View& view, const scene::World& world, const scene::Camera& camera) {
    finish();
    State& state = *state_;
    state.projection.focus(canvas.bounds(), view, camera.pitch);
    if (state.map == nullptr || state.projection.area.empty()) return;
    state.materials.animate(world.tic, view);
    state.frame.emplace(Frame{state.graphics, state.materials, state.sprite_colours, *state.map, state.render_bsp,
                              state.polyobject_segs, world, state.projection, canvas, view, camera,
                              ++state.frames_started});
    state.polyobject_segs.place(*state.map, state.render_bsp, world.polyobjects, state.frame->eye, state.projection);
    state.batches_unclaimed = state.batches_unplaced = state.sprites.begin(*state.frame);
    state.gathering.value = Gathering::UnderWay;
    state.strips.deal(strip_count(state.projection), state.workers.threads());
    state.workers.start(strip_count(state.projection), state);
}

void Renderer::finish() {
    State& state = *state_;
    if (!state.frame) return;
    state.workers.finish();
    state.frame.reset();
    state.lines_seen.clear();
    for (State::ThreadState& thread : state.threads) {
        state.lines_seen.insert(state.lines_seen.end(), thread.lines_seen.begin(), thread.lines_seen.end());
        thread.lines_seen.clear();
    }
}

std::span<const LineId> Renderer::lines_seen() const {
    return state_->lines_seen;
}

}  // namespace gehenna::render
