#include <array>

#include "defs/specials/dialects.hpp"

// ZDoom's sector types, which gather Doom's, Heretic's, Hexen's and Strife's. The type is in the low eight bits of the
// number, and Boom's switches are above them.

namespace gehenna::defs {
namespace hexen_sectors {

using enum SectorEffect;
using enum SectorFlag;

constexpr int type_mask = 255;
enum Bit : std::uint8_t { DamageBits = 8, SecretBit = 10, FrictionBit, PushBit };

constexpr int first_wind = 40, first_scroller = 201, first_carrier = 225, last_carrier = 244;
constexpr std::array compass{0_degrees, 90_degrees, 270_degrees, 180_degrees};
constexpr std::array strengths{5, 10, 25, 30, 35};

Vec2 push_toward(Angle angle, int strength) {
    return direction(angle) * Fixed{2048 * strength};
}

SectorType hurting(SectorDamage damage, SectorFlags flags = {}, SectorEffect effect = None) {
    return {effect, {flags, damage}};
}

SectorType marked(SectorMarker marker, SectorEffect effect = None) {
    return {effect, {.marker = marker}};
}

/// Three strengths in each of eight directions.
SectorType scroller(int index) {
    struct Way {
        Angle angle;
        int x, y;  ///< Of the flat's offset.
    };
    constexpr std::array<Way, 8> ways{{{90_degrees, 0, 1},
                                       {0_degrees, -1, 0},
                                       {270_degrees, 0, -1},
                                       {180_degrees, 1, 0},
                                       {135_degrees, 1, 1},
                                       {45_degrees, -1, 1},
                                       {315_degrees, -1, -1},
                                       {225_degrees, 1, -1}}};
    const Way& way = ways[index / 3];
    const Fixed speed = 1_units / 2 << index % 3;
    return {.special = {.push = push_toward(way.angle, strengths[index % 3])},
            .flat_scroll = {speed * way.x, speed * way.y}};
}

/// Five strengths in each of four directions. Only those to the east move the flat.
SectorType carrier(int index) {
    return {.special = {.push = push_toward(compass[index / 5], strengths[index % 5])},
            .flat_scroll = {index < 5 ? -(1_units / 2 << index) : Fixed{}, {}}};
}

SectorType plain_type(int type) {
    if (const int wind = type - first_wind; wind >= 0 && wind < 12)
        return {.special = {.flags = Wind, .push = push_toward(compass[wind / 3], strengths[wind % 3])}};
    if (type >= first_scroller && type < first_carrier) return scroller(type - first_scroller);
    if (type >= first_carrier && type <= last_carrier) return carrier(type - first_carrier);
    switch (type) {
    case 0: return {};
    case 1: return {PhasedLight};
    case 2: return marked(SectorMarker::SequenceStart, LightSequence);
    case 3: return marked(SectorMarker::OddLight);
    case 4: return marked(SectorMarker::EvenLight);
    case 26: return marked(SectorMarker::OddStair);
    case 27: return marked(SectorMarker::EvenStair);
    case 65: return {Flicker};
    case 66: return {FastStrobe};
    case 67: return {SlowStrobe};
    case 68: return hurting(damage_by_severity[3], {}, FastStrobe);
    case 69: return hurting(damage_by_severity[2]);
    case 71: return hurting(damage_by_severity[1]);
    case 72: return {Glow};
    case 74: return {DoorCloses};
    case 75: return hurting({.amount = 20}, {IgnoresSuit, EndsGodMode, EndsLevel});
    case 76: return {SlowStrobeInStep};
    case 77: return {FastStrobeInStep};
    case 78: return {DoorOpens};
    case 79: return {Ice, {Friction}};
    case 80: return hurting(damage_by_severity[3]);
    case 81: return {Fire};
    case 82: return hurting({.amount = 5}, IgnoresSuit);
    case 83: return hurting({.amount = 8}, IgnoresSuit);
    case 84:
        return {.effect = FastStrobe,
                .special = {.flags = IgnoresSuit, .damage = {.amount = 5}, .push = push_toward(0_degrees, 28)},
                .flat_scroll = {-4_units, {}}};
    case 85: return hurting({.amount = 4});
    case 104: return hurting(damage_by_severity[1], {}, FastStrobe);
    case 105: return hurting({.amount = 2}, Hazard);
    case 115: return hurting({.amount = 10000, .interval = 1}, IgnoresSuit);
    case 116: return hurting({.amount = 4}, Hazard);
    case 118: return {.special = {CurrentByTag}};
    case 195: return {Hidden};
    case 196: return hurting({.amount = -1});
    default: return {.known = false};
    }
}

}  // namespace hexen_sectors

SectorType resolve_hexen_sector(int number) {
    using namespace hexen_sectors;
    const auto has = [&](Bit bit) { return (number >> bit & 1) != 0; };
    SectorSpecial of_bits{.damage = damage_by_severity[number >> DamageBits & 3]};
    of_bits.flags.set(Secret, has(SecretBit));
    of_bits.flags.set(Friction, has(FrictionBit));
    of_bits.flags.set(Pushes, has(PushBit));
    SectorType type = plain_type(number & type_mask);
    type.special = combined(type.special, of_bits);
    type.counts_as_secret = has(SecretBit);
    return type;
}

}  // namespace gehenna::defs
