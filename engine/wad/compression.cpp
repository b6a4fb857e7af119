#include "wad/compression.hpp"

#include <zlib.h>

#include <memory>
#include <new>

namespace gehenna::wad {

Bytes deflate(ByteView bytes, Effort effort) {
    uLongf size = compressBound(bytes.size());
    Bytes stream(size);
    const int level = effort == Effort::Quick ? Z_BEST_SPEED : Z_DEFAULT_COMPRESSION;
    if (compress2(stream.data(), &size, bytes.data(), bytes.size(), level) != Z_OK) throw std::bad_alloc();
    stream.resize(size);
    return stream;
}

std::optional<Bytes> inflate(ByteView stream, std::size_t limit) {
    z_stream state{.next_in = const_cast<Bytef*>(stream.data()), .avail_in = static_cast<uInt>(stream.size())};
    const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&state, inflateEnd);
    Bytes bytes;
    int status = inflateInit(&state);
    // The byte to spare lets zlib reach the end of a stream that fills the limit.
    while (status == Z_OK && state.total_out <= limit) {
        bytes.resize(std::min(2 * bytes.size() + 8 * stream.size(), limit + 1));
        state.next_out = bytes.data() + state.total_out;
        state.avail_out = static_cast<uInt>(bytes.size() - state.total_out);
        status = ::inflate(&state, Z_NO_FLUSH);
    }
    if (status != Z_STREAM_END || state.total_out > limit) return std::nullopt;
    bytes.resize(state.total_out);
    return bytes;
}

}  // namespace gehenna::wad
