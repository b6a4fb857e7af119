#pragma once

#include <map>

#include "scene/scene.hpp"

namespace gehenna::net {

/// Hides the jump when a prediction is corrected: each thing is still drawn where it was thought to be, and from there
/// drifts to where it is within a few tics.
class Smoothing {
public:
    /// Both are of the same tic.
    void correct(const scene::World& mistaken, const scene::World& corrected);
    /// Once a tic, after any correction.
    void fade();
    void clear() { errors_.clear(); }

    void apply(scene::Scene& scene) const;

private:
    struct Error {
        Vec2 position;
        Fixed z;
        bool jumps = false;  ///< It is another thing, or too far off, so not even one frame may show it on its way.
        bool is_new = true;
    };

    std::map<int, Error> errors_;  ///< By the actor's number.
};

}  // namespace gehenna::net
