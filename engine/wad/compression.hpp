#pragma once

#include <optional>

#include "core/bytes.hpp"

// zlib streams.

namespace gehenna::wad {

enum class Effort : bool { Quick, Thorough };

Bytes deflate(ByteView bytes, Effort effort);

/// Nothing if the stream is damaged, or holds more than `limit` bytes. Memory is taken only as they arrive.
std::optional<Bytes> inflate(ByteView stream, std::size_t limit);

}  // namespace gehenna::wad
