#pragma once

#include <cstdint>

#include "core/ids.hpp"

namespace gehenna::rules {

/// The engine whose play is matched. The numbers are those of -complevel.
enum class Compatibility : std::uint8_t {
    Doom12 = 0,
    Doom1666 = 1,
    Doom19 = 2,
    Ultimate = 3,
    Final = 4,
    DosDoom = 5,
    TasDoom = 6,
    BoomCompatibilityMode = 7,
    Boom201 = 8,
    Boom = 9,
    LxDoom = 10,
    Mbf = 11,
    PrBoom203 = 12,
    PrBoom210 = 13,
    PrBoom212 = 14,
    PrBoom23 = 15,
    PrBoom240 = 16,
    PrBoomPlus = 17,
    Mbf21 = 21,
    Id24 = 24,
};

/// Some compatibility levels. One made by `since` also holds the levels that are yet to be added.
struct LevelSet {
    std::uint32_t bits = 0;

    constexpr bool has(Compatibility level) const { return (bits >> index_of(level) & 1) != 0; }
    constexpr bool operator==(const LevelSet&) const = default;
    constexpr LevelSet operator|(LevelSet other) const { return {bits | other.bits}; }
    constexpr LevelSet operator&(LevelSet other) const { return {bits & other.bits}; }
};

inline constexpr LevelSet never;

constexpr LevelSet only(Compatibility level) {
    return {1U << index_of(level)};
}
constexpr LevelSet before(Compatibility level) {
    return {only(level).bits - 1};
}
constexpr LevelSet since(Compatibility level) {
    return {~before(level).bits};
}
/// Both ends included.
constexpr LevelSet between(Compatibility first, Compatibility last) {
    return since(first) & (before(last) | only(last));
}

/// id's own programs, and the ports that kept their play: DOSDoom and TASDoom.
inline constexpr LevelSet vanilla = before(Compatibility::BoomCompatibilityMode);
/// Boom in any mode, and all that descend from it.
inline constexpr LevelSet boom_family = since(Compatibility::BoomCompatibilityMode);
inline constexpr LevelSet mbf_family = since(Compatibility::Mbf);

/// The levels that have the map and DeHackEd features which `engine` introduced.
constexpr LevelSet with_features_of(Compatibility engine) {
    return engine == Compatibility::Boom ? boom_family : since(engine);
}

}  // namespace gehenna::rules
