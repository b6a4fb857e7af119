#include <array>

#include "core/time.hpp"
#include "defs/specials/dialects.hpp"

namespace gehenna::defs {
namespace {

/// A generalized number. Bits 0-2 are always the trigger, and bits 3-4 the speed.
struct SpecialBits {
    int number;

    TriggerCode code() const { return static_cast<TriggerCode>(number & 7); }
    bool flag(int bit) const { return (number >> bit & 1) != 0; }
    /// The choice made by the bits from `first` up.
    template <class T, std::size_t Count>
    T pick(int first, const T (&choices)[Count]) const {
        return choices[(number >> first) % Count];
    }
    /// Each step of speed doubles `slowest`.
    Fixed speed(Fixed slowest) const { return slowest << (number >> 3 & 3); }
    Direction direction(int bit) const { return flag(bit) ? Direction::Up : Direction::Down; }
};

/// Floors and ceilings differ only in their goals.
template <class Move>
Move decode_plane(SpecialBits bits, const Goal (&goals)[8]) {
    using What = Change::What;
    const Direction direction = bits.direction(6);
    const int distance = bits.pick(7, {0, 0, 0, 0, 0, 0, 24, 32});
    return {.direction = direction,
            .goal = bits.pick(7, goals),
            .offset = Fixed::from_int(distance * static_cast<int>(direction)),
            .speed = bits.speed(1_units),
            .crushing = bits.flag(12) ? doom_crushing : Crushing{},
            .change = {bits.pick(10, {What::Nothing, What::FlatAndNoSpecial, What::Flat, What::FlatAndSpecial}),
                       bits.flag(5) ? Change::Model::Neighbour : Change::Model::Trigger}};
}

action::Door decode_door(SpecialBits bits) {
    return {.kind = static_cast<action::Door::Kind>(bits.number >> 5 & 3),
            .speed = bits.speed(2_units),
            .wait = bits.pick(8, {35, 150, 300, 1050})};
}

Lock decode_lock(SpecialBits bits) {
    using enum Lock;
    if (bits.flag(9)) return bits.pick(6, {AnyKey, Red, Blue, Yellow, Red, Blue, Yellow, EachColour});
    return bits.pick(6, {AnyKey, RedCard, BlueCard, YellowCard, RedSkull, BlueSkull, YellowSkull, EveryKey});
}

action::Lift decode_lift(SpecialBits bits) {
    using enum action::Lift::Kind;
    return {.kind = bits.pick(8, {DownWaitUp, DownWaitUp, DownWaitUp, Perpetual}),
            .goal = bits.pick(8, {Goal::LowestFloor, Goal::NextFloor, Goal::LowestCeiling, Goal::LowestFloor}),
            .speed = bits.speed(2_units),
            .wait = bits.pick(6, {1_seconds, 3_seconds, 5_seconds, 10_seconds})};
}

action::Stairs decode_stairs(SpecialBits bits) {
    return {.direction = bits.direction(generalized_stairs_direction_bit),
            .step = bits.pick(6, {4_units, 8_units, 16_units, 24_units}),
            .speed = bits.pick(3, {1_units / 4, 1_units / 2, 2_units, 4_units}),
            .ignores_flats = bits.flag(9),
            .alternates = true};
}

action::Crusher decode_crusher(SpecialBits bits) {
    using enum action::Crusher::Noise;
    const Fixed speed = bits.speed(1_units);
    return {.speed = speed, .slows = speed < 3_units, .noise = bits.flag(6) ? Silent : Grinds};
}

}  // namespace

std::optional<DoomLine> decode_generalized(int number) {
    if (number < 0x2F80 || number >= 0x8000) return std::nullopt;
    const SpecialBits bits{number};
    const auto special = [&](LineAction action, bool monsters_too, Lock lock = Lock::None) {
        return DoomLine{action, bits.code(), monsters_too ? Activators::Anyone : Activators::Players, lock};
    };
    using enum Goal;
    // With no change to make, a floor's or ceiling's model bit admits monsters.
    const bool plane_admits_monsters = bits.flag(5) && !bits.flag(10) && !bits.flag(11);
    if (number >= 0x6000) {
        return special(decode_plane<action::MoveFloor>(bits, {HighestFloor, LowestFloor, NextFloor, LowestCeiling,
                                                              OwnCeiling, ByShortestTexture, Here, Here}),
                       plane_admits_monsters);
    }
    if (number >= 0x4000) {
        return special(decode_plane<action::MoveCeiling>(bits, {HighestCeiling, LowestCeiling, NextCeiling,
                                                                HighestFloor, OwnFloor, ByShortestTexture, Here, Here}),
                       plane_admits_monsters);
    }
    if (number >= 0x3C00) return special(decode_door(bits), bits.flag(7));
    if (number >= 0x3800) {
        const auto kind = bits.flag(5) ? action::Door::Kind::Open : action::Door::Kind::OpenWaitClose;
        return special(action::Door{kind, bits.speed(2_units)}, false, decode_lock(bits));
    }
    if (number >= 0x3400) return special(decode_lift(bits), bits.flag(5));
    if (number >= 0x3000) return special(decode_stairs(bits), bits.flag(5));
    return special(decode_crusher(bits), bits.flag(5));
}

}  // namespace gehenna::defs
