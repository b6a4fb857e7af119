#pragma once

#include "core/bytes.hpp"
#include "core/diagnostics.hpp"

// A save's outer layer: its signature and version, then its header and its body, each compressed and checksummed.

namespace gehenna::save {

enum class SavePart : std::uint8_t { Header, Body };

Bytes pack_save(ByteView header, ByteView body);

/// The header does not depend on what follows it. Throws `Refusal`.
Bytes unpack_save(ByteView file, SavePart part, const Place& place);

}  // namespace gehenna::save
