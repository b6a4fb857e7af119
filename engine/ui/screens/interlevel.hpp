#pragma once

#include <vector>

#include "defs/screens/interlevel.hpp"
#include "scene/scene.hpp"
#include "ui/draw/painter.hpp"
#include "ui/random.hpp"

namespace gehenna::ui {

/// Plays the interlevel lump, if any, that a WAD puts behind the tally or the name of the next level.
class InterlevelPlayer {
public:
    /// Once for each tic of the game, whatever its phase.
    void tick(const scene::Scene& scene, const defs::Definitions& defs);
    /// Covers the canvas. Returns false, having drawn nothing, if there is no such lump.
    bool draw(const Painter& painter, const scene::Scene& scene) const;

private:
    struct Playing {
        const defs::Interlevel::Animation* animation = nullptr;
        std::size_t frame = 0;
        int tics_left = 0;  ///< 0 for a frame that stays.
    };

    void start(const defs::Interlevel& interlevel, const scene::Scene& scene, const defs::Definitions& defs);
    int duration(const defs::Interlevel::Frame& frame);

    Name lump_;
    bool entering_ = false;
    std::vector<Playing> playing_;
    Random random_;
};

}  // namespace gehenna::ui
