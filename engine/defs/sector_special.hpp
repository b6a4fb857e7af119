#pragma once

#include <string>

// What a sector's special number means to a map's author. Doom's number is in the low five bits, and Boom's and MBF21's
// switches are above them.

namespace gehenna::defs {

bool is_known_sector_special(int special);
bool is_secret_sector_special(int special);
/// Whether standing in the sector ends the level.
bool is_exit_sector_special(int special);

/// In plain words: "light glows, hurts by 5, secret".
std::string describe_sector_special(int special);

}  // namespace gehenna::defs
