#pragma once

#include "core/bytes.hpp"
#include "core/diagnostics.hpp"

// A save's outer layer: its signature and version, then its header and its body, each compressed and checksummed.

namespace gehenna::save {

inline constexpr std::uint32_t save_version = 2;

enum class SavePart : std::uint8_t { Header, Body };

Bytes pack_save(ByteView header, ByteView body);

/// From 1 to `save_version`. Throws `Refusal`.
std::uint32_t version_of_save(ByteView file, const Place& place);

/// The header does not depend on what follows it. Throws `Refusal`.
Bytes unpack_save(ByteView file, SavePart part, const Place& place);

}  // namespace gehenna::save
