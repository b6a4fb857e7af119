#pragma once

#include <array>
#include <cstdint>

namespace gehenna::defs::action {

/// Starts or stops an ACS script.
struct Script {
    enum class Kind : std::uint8_t { Execute, ExecuteAlways, ExecuteWithResult, Suspend, Terminate };
    Kind kind{};
    int number = 0;        ///< Negative for one with a name.
    int level_number = 0;  ///< Unless 0 or this level's, it waits until that level is entered.
    std::array<int, 4> arguments{};
};

/// Runs the LIGHTNING scripts. There is no flash.
struct Lightning {};

/// It lasts until the level ends. `NoTarget`, `Invulnerable` and the frozen ones act only in a level with scripts.
struct SetPlayerProperty {
    enum class Property : std::int32_t { Frozen = 0, NoTarget = 1, Fly = 3, TotallyFrozen = 4, Invulnerable = 5 };
    bool everyone = false;  ///< And not only the activator.
    bool on = false;
    Property property{};
};

}  // namespace gehenna::defs::action
