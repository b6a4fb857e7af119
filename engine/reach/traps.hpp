#pragma once

#include <vector>

#include "reach/exploration.hpp"

namespace gehenna::reach {

/// A way for a player to be left alive with no way to the exit.
struct Trap {
    enum class Kind : std::uint8_t {
        OneWay,    ///< The player gets there, by a drop, a door or a teleporter, and cannot go on.
        OnlyOnce,  ///< The special is needed again, or was missed.
        ShutsWay,  ///< The special moves a sector for good.
    };

    Kind kind{};
    AreaId area{};
    SectorId from = SectorId::None;
    bool by_teleporter = false;
    bool off_route = false;  ///< It lies beyond a jump that leads to nothing of use.
    SpecialId special = SpecialId::None;
    std::optional<Key> key;  ///< One that was left behind, and would have got the player out.
};

/// `explored` has run with the usual effort, and exits. A pit that kills is no trap.
std::vector<Trap> find_traps(const Exploration& explored);

}  // namespace gehenna::reach
