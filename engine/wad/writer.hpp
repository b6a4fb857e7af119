#pragma once

#include <span>

#include "core/bytes.hpp"
#include "core/name.hpp"

namespace gehenna::wad {

struct NamedBytes {
    Name name;
    Bytes bytes;
};

enum class WadKind : std::uint8_t { Pwad, Iwad };

/// A WAD file that holds `lumps` in order.
Bytes write_wad(std::span<const NamedBytes> lumps, WadKind kind = WadKind::Pwad);

}  // namespace gehenna::wad
