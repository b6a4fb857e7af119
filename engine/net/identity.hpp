#pragma once

#include <string>
#include <string_view>

#include "net/messages.hpp"

namespace gehenna::game {
class Content;
}

// How a client says what it has loaded, and how two such statements differ.

namespace gehenna::net {

/// A `Hello` that tells of the loaded files. The caller adds who is speaking, and in what role.
Hello describe_files(const game::Content& content);

/// "Doom II". Empty for a game that is not Doom.
std::string_view name_of(Iwad iwad);

/// What a player has that the host has not, or the reverse: "lacks mm.wad; has another version of a.deh".
/// Empty if they agree, as far as can be told.
std::string describe_mismatch(const Hello& player, const Hello& host);
std::string describe_mismatch(const Digests& player, const Digests& host);

}  // namespace gehenna::net
