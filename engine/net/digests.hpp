#pragma once

#include "game/content.hpp"
#include "net/messages.hpp"

namespace gehenna::net {

/// What Chocolate Doom would compute for the same files. If ours differed, it would warn its player.
Digests digests_of(const game::Content& content);

}  // namespace gehenna::net
