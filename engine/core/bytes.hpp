#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/name.hpp"

namespace gehenna {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

inline std::string_view as_text(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}
inline ByteView as_bytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

/// Reads little-endian values. Past the end it yields zeros and remembers, so a parser checks once a record.
class ByteReader {
public:
    explicit ByteReader(ByteView bytes) : bytes_(bytes) {}

    bool overran() const { return overran_; }
    std::size_t position() const { return position_; }
    std::size_t remaining() const { return bytes_.size() - position_; }

    void seek(std::size_t position) {
        overran_ |= position > bytes_.size();
        position_ = std::min(position, bytes_.size());
    }
    /// The next `count` bytes, or as many as are left.
    ByteView take(std::size_t count) {
        overran_ |= count > remaining();
        const ByteView taken = bytes_.subspan(position_, std::min(count, remaining()));
        position_ += taken.size();
        return taken;
    }
    void skip(std::size_t count) { take(count); }

    std::uint8_t u8() { return read<std::uint8_t>(); }
    std::uint16_t u16() { return read<std::uint16_t>(); }
    std::uint32_t u32() { return read<std::uint32_t>(); }
    std::uint64_t u64() { return read<std::uint64_t>(); }
    std::int8_t i8() { return static_cast<std::int8_t>(u8()); }
    std::int16_t i16() { return static_cast<std::int16_t>(u16()); }
    std::int32_t i32() { return static_cast<std::int32_t>(u32()); }
    Name name() { return as_text(take(8)); }

    std::uint64_t big_endian(std::size_t size) {
        std::uint64_t value = 0;
        for (const std::uint8_t byte : take(size)) value = value << 8 | byte;
        return value;
    }

private:
    template <class T>
    T read() {
        if (remaining() < sizeof(T)) [[unlikely]] {
            skip(sizeof(T));
            return 0;
        }
        const std::uint8_t* first = &bytes_[position_];
        position_ += sizeof(T);
        T value = 0;
        for (std::size_t i = 0; i < sizeof(T); ++i) value |= static_cast<T>(T{first[i]} << (8 * i));
        return value;
    }

    ByteView bytes_;
    std::size_t position_ = 0;
    bool overran_ = false;
};

/// Appends little-endian values, keeping the low bits of each.
struct ByteWriter {
    Bytes bytes;

    void u8(std::uint64_t value) { write(value, 1); }
    void u16(std::uint64_t value) { write(value, 2); }
    void u32(std::uint64_t value) { write(value, 4); }
    void u64(std::uint64_t value) { write(value, 8); }
    void big_endian(std::uint64_t value, int size) {
        while (size-- > 0) u8(value >> (8 * size));
    }
    void append(ByteView more) { bytes.insert(bytes.end(), more.begin(), more.end()); }
    void text(std::string_view more) { append(as_bytes(more)); }
    void name(Name name) {
        text(name.view());
        write(0, 8 - name.view().size());
    }

private:
    void write(std::uint64_t value, std::size_t size) {
        for (std::size_t i = 0; i < size; ++i) bytes.push_back(static_cast<std::uint8_t>(value >> (8 * i)));
    }
};

}  // namespace gehenna
