#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/bytes.hpp"

// The part of CBOR (RFC 8949) that saves use: integers, strings, and lists and records of known length.

namespace gehenna::save::cbor {

/// CBOR's major types.
enum class Kind : std::uint8_t { Natural, Negative, Bytes, Text, List, Record };

class Writer {
public:
    /// Begins a list or record of `count` items, or a string of `count` bytes.
    void begin(Kind kind, std::uint64_t count);
    void integer(std::int64_t value);
    void string(Kind kind, std::string_view text);
    /// Adds a value that is already encoded.
    void append(ByteView value) { bytes_.insert(bytes_.end(), value.begin(), value.end()); }

    Bytes take() { return std::move(bytes_); }

private:
    Bytes bytes_;
};

/// Thrown for what no save would hold. `path` grows as it passes up through the records: "level.actors.type".
struct Damage {
    std::string what;
    std::string path;
};

/// Throws `Damage`.
[[noreturn, gnu::cold]] void reject(const char* what, const char* path = "");

class Reader {
public:
    explicit Reader(ByteView bytes) : in_(bytes) {}

    /// The count that `Writer::begin` was given, which is no more than the bytes that remain.
    std::uint64_t begin(Kind kind);
    std::int64_t integer();
    std::string_view string(Kind kind);
    /// Passes over one value of any kind, and returns it still encoded.
    ByteView skip();
    Kind next_kind() const { return Reader(*this).head().kind; }

    /// Accounts for memory about to be filled, so that a small file cannot claim a great deal.
    void charge(std::uint64_t bytes);

private:
    struct Head {
        Kind kind;
        std::uint64_t number;
    };
    Head head();

    ByteReader in_;
    std::uint64_t memory_left_ = std::uint64_t{512} << 20;
};

}  // namespace gehenna::save::cbor
