#pragma once

#include "demo/demo.hpp"

// A first byte of 255 starts an extension, and an ordinary header follows that.

namespace gehenna::demo {

inline constexpr std::uint8_t extension_marker = 255;

/// Reads what follows the marker: dsda-doom's extension, or PrBoom+'s for UMAPINFO. Throws `Refusal`.
std::optional<Extension> read_extension(ByteReader& in, const Place& place);
/// `end_marker_at` is a position in the file.
void write_extension(ByteWriter& out, const Extension& extension, std::size_t end_marker_at, std::size_t tics);

/// Reads what follows the marker in Gehenna's own format for ID24. Returns false, having read nothing, for any other.
bool read_id24_prefix(ByteReader& in, const Place& place, std::optional<Extension>& extension);
void write_id24_prefix(ByteWriter& out, const std::optional<Extension>& extension);

}  // namespace gehenna::demo
