#pragma once

#include <optional>

#include "defs/line_special.hpp"
#include "defs/sector_special.hpp"

// Each dialect's half of `resolve_line_special` and `resolve_sector_type`.

namespace gehenna::defs {

/// The manuals' shorthand for what sets off one of Doom's lines: walk, switch, gun or door; once or repeatedly.
enum class TriggerCode : std::uint8_t { W1, WR, S1, SR, G1, GR, D1, DR, Start };
enum class Activators : std::uint8_t { Players, Anyone, Monsters };

/// What one of Doom's numbers stands for.
struct DoomLine {
    LineAction action;
    TriggerCode code = TriggerCode::Start;
    Activators activators = Activators::Players;
    Lock lock = Lock::None;
};

inline constexpr int generalized_stairs_direction_bit = 8;

/// Decodes one of Boom's specials whose number is made of its parameters.
std::optional<DoomLine> decode_generalized(int number);

LineSpecial resolve_doom_line(int number, int tag);
SectorType resolve_doom_sector(int number);

LineSpecial resolve_hexen_line(const SpecialCall& call, const LineSettings& settings);
SectorType resolve_hexen_sector(int number);

}  // namespace gehenna::defs
