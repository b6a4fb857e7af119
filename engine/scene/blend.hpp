#pragma once

#include "scene/world.hpp"

// Pictures between tics. `share` runs from 0, at `from`, to 1, at `to`.

namespace gehenna::scene {

/// The world at any moment of one tic. It finds what moves once, and each frame changes only that.
class Blend {
public:
    /// Both must be of the same load of one level, and stay as they are until the last call of `at`.
    void span(const World& from, const World& to);
    /// `to`, with whatever moved smoothly put back part of the way. It holds until the next call.
    const World& at(Fixed share);

private:
    struct Mover {
        std::size_t index;
        Vec2 from, to;
        Fixed from_z, to_z;
    };

    void find_movers();

    const World* from_ = nullptr;
    const World* to_ = nullptr;
    World between_;
    std::vector<SectorId> sectors_;
    std::vector<SideId> sides_;
    std::vector<Mover> movers_;
};

/// `to` itself after a teleport, or where the two are different bodies' views.
Camera blend(const Camera& from, const Camera& to, Fixed share);

}  // namespace gehenna::scene
