#include "check/views.hpp"

#include "check/topics.hpp"
#include "core/workers.hpp"
#include "render/still_world.hpp"

namespace gehenna::check {
namespace {

constexpr int closest_spacing = 32;
constexpr int directions = 8;

std::vector<ViewSample> standing_spots(const Exploration& anyone, int spacing) {
    const MapAnalysis& analysis = anyone.survey().analysis;
    const reach::SectorMarks reached = anyone.sectors_reached();
    const Box box = map::extent_of(analysis.map);
    std::vector<ViewSample> spots;
    for (int y = box.bottom.to_int() + spacing / 2; y < box.top.to_int(); y += spacing) {
        for (int x = box.left.to_int() + spacing / 2; x < box.right.to_int(); x += spacing) {
            const Vec2 position{Fixed::from_int(x), Fixed::from_int(y)};
            const SectorId id = analysis.map.sector_at(position);
            const map::Sector& sector = analysis.map.sectors[id];
            if (reached[id] && sector.ceiling - sector.floor >= analysis.player().height &&
                analysis.is_inside(position))
                spots.push_back({position});
        }
    }
    return spots;
}

/// As a lone player finds it on Ultra-Violence.
scene::World populated_world(const MapAnalysis& analysis) {
    scene::World world = render::still_world(analysis.map);
    for (const map::Thing& thing : analysis.map.things) {
        const defs::Thing* definition = analysis.definition_of(thing);
        if (!definition || definition->flags.has(defs::ThingFlag::NoSector) ||
            !single_player_skills(thing).has(Skill::Hard))
            continue;
        const defs::State& state = analysis.content.defs.states[definition->spawn];
        const SectorId sector = analysis.map.sector_at(thing.position);
        world.actors.push_back({.number = static_cast<int>(world.actors.size()) + 1,
                                .position = thing.position,
                                .z = analysis.map.sectors[sector].floor,
                                .pose = {state.sprite, state.frame},
                                .sector = sector});
    }
    return world;
}

}  // namespace

ViewSamples sample_views(const Checker& checker, const Exploration& anyone, std::size_t most_spots) {
    const MapAnalysis& analysis = anyone.survey().analysis;
    int spacing = closest_spacing;
    std::vector<ViewSample> spots = standing_spots(anyone, spacing);
    while (spots.size() > most_spots) spots = standing_spots(anyone, spacing += spacing / 2);

    const scene::World world = populated_world(analysis);
    Workers(checker.threads).run(static_cast<int>(spots.size()), [&](int task, int) {
        auto& [position, most] = spots[task];
        for (int turn = 0; turn < directions; ++turn) {
            const scene::Camera camera =
                render::standing_camera(analysis.map, position, Angle::from_step(turn * Angle::steps / directions));
            const render::VanillaLoad load =
                render::measure_vanilla_load(checker.graphics, analysis.map, world, camera);
            most = {std::max(most.visplanes, load.visplanes), std::max(most.drawsegs, load.drawsegs),
                    std::max(most.sprites, load.sprites), std::max(most.openings, load.openings)};
        }
    });
    return {Fixed::from_int(spacing), std::move(spots)};
}

}  // namespace gehenna::check
