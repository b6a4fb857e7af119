#include "ui/screens/episode_map.hpp"

#include <fmt/core.h>

#include <array>
#include <span>

#include "ui/draw/numbered.hpp"

namespace gehenna::ui {
namespace {

constexpr int mapped_episodes = 3;
constexpr int secret_level = 9;
constexpr int frames_in_loop = 3;
constexpr int tics_a_frame = 11;

/// Where each level stands on its episode's picture.
constexpr std::array<std::array<Point, secret_level>, mapped_episodes> level_sites{{
    {{{185, 164}, {148, 143}, {69, 122}, {209, 102}, {116, 89}, {166, 55}, {71, 56}, {135, 29}, {71, 24}}},
    {{{254, 25}, {97, 50}, {188, 64}, {128, 78}, {214, 92}, {133, 130}, {208, 136}, {148, 140}, {235, 158}}},
    {{{156, 168}, {48, 154}, {174, 95}, {265, 75}, {130, 48}, {279, 23}, {198, 48}, {140, 25}, {281, 136}}},
}};

/// Where the looping WIA pictures go, in the order of their numbers.
constexpr std::array<Point, 10> first_episode_lights{
    {{224, 104}, {184, 160}, {112, 136}, {72, 112}, {88, 96}, {64, 48}, {192, 40}, {136, 16}, {80, 16}, {64, 24}}};
constexpr std::array<Point, 6> third_episode_fires{{{104, 168}, {40, 136}, {160, 96}, {104, 80}, {120, 32}, {40, 0}}};

Name scenery(int episode, int number, int frame) {
    return fmt::format("WIA{}{:02}{:02}", episode - 1, number, frame);
}

void draw_loops(const Painter& painter, int episode, std::span<const Point> places, int tic) {
    constexpr int stagger = 7;
    for (int number = 0; number < static_cast<int>(places.size()); ++number) {
        const int frame = (tic + number * stagger) / tics_a_frame % frames_in_loop;
        painter.picture(scenery(episode, number, frame), places[number]);
    }
}

/// The second episode's tower grows with each level, and its secret fortress fades in.
void draw_tower(const Painter& painter, int next_level, int tics_past_counting) {
    constexpr Point tower{128, 136}, fortress{192, 144};
    constexpr int tower_at_secret = 4, fortress_number = 7;
    if (next_level < 2) return;
    painter.picture(scenery(2, next_level == secret_level ? tower_at_secret : next_level - 2, 0), tower);
    if (next_level == secret_level && tics_past_counting > 0) {
        const int frame = std::min(tics_past_counting / tics_a_frame, frames_in_loop - 1);
        painter.picture(scenery(2, fortress_number, frame), fortress);
    }
}

}  // namespace

bool has_episode_map(const Art& art, defs::LevelNumber level) {
    return has_episodes(art.defs().edition) && level.episode >= 1 && level.episode <= mapped_episodes &&
           level.map >= 1 && level.map <= secret_level && art.has(numbered("WIMAP", level.episode - 1));
}

void draw_episode_map(const Painter& painter, const EpisodeProgress& progress, int tic, int tics_past_counting) {
    painter.page(numbered("WIMAP", progress.episode - 1));
    if (progress.episode == 1) draw_loops(painter, 1, first_episode_lights, tic);
    if (progress.episode == 2) draw_tower(painter, progress.to, tics_past_counting);
    if (progress.episode == 3) draw_loops(painter, 3, third_episode_fires, tic);
}

void draw_progress(const Painter& painter, const EpisodeProgress& progress, bool pointer_lit) {
    const auto site = [&](int level) { return level_sites[progress.episode - 1][level - 1]; };
    const int last_done = progress.from == secret_level ? progress.to - 1 : progress.from;
    for (int level = 1; level <= last_done; ++level) painter.picture("WISPLAT", site(level));
    if (progress.secret_visited) painter.picture("WISPLAT", site(secret_level));
    if (!pointer_lit || progress.to == 0) return;

    const gfx::Rect rightward = area_of(painter.art.picture("WIURH0"), site(progress.to));
    painter.picture(rightward.right() < design_width ? "WIURH0" : "WIURH1", site(progress.to));
}

}  // namespace gehenna::ui
