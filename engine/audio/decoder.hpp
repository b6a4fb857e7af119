#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>
#include <vector>

#include "audio/stream.hpp"
#include "core/bytes.hpp"

// What the decoders of recordings share. Everything else calls `open_recording`.

namespace gehenna::audio {

struct Tag {
    std::string key, value;
};

class Decoder : public Stream {
public:
    /// In frames, as far as the file tells.
    virtual std::int64_t length() const = 0;
    virtual bool seek(std::int64_t frame) = 0;
    virtual std::vector<Tag> tags() const = 0;
    /// May leave the stream anywhere.
    virtual bool is_cut_off() = 0;
};

// Each gives null for what it cannot read. `bytes` must outlive the decoder.
std::unique_ptr<Decoder> open_with_sndfile(ByteView bytes);
/// libsndfile stops an MP3 where it guessed that it would end, and finds none behind padding.
std::unique_ptr<Decoder> open_with_mpg123(ByteView bytes);

/// The comments of an Ogg or FLAC file, of which libsndfile shows only those that it knows.
std::vector<Tag> read_vorbis_comments(ByteView bytes);

/// Bytes, as the file that a C library wants. Its functions take that library's `void*`.
struct MemoryFile {
    ByteView bytes;
    std::int64_t position = 0;

    static MemoryFile& of(void* file) { return *static_cast<MemoryFile*>(file); }
    static std::int64_t length(void* file) { return std::ssize(of(file).bytes); }
    static std::int64_t tell(void* file) { return of(file).position; }
    static std::int64_t seek(std::int64_t offset, int whence, void* file) {
        const std::int64_t from = whence == SEEK_CUR ? tell(file) : whence == SEEK_END ? length(file) : 0;
        return of(file).position = std::clamp<std::int64_t>(from + offset, 0, length(file));
    }
    static std::int64_t read(void* into, std::int64_t wanted, void* file) {
        const std::int64_t count = std::clamp<std::int64_t>(wanted, 0, length(file) - tell(file));
        std::copy_n(of(file).bytes.begin() + tell(file), count, static_cast<std::uint8_t*>(into));
        of(file).position += count;
        return count;
    }
};

}  // namespace gehenna::audio
