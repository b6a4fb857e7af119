#include "demo/packing.hpp"

#include <new>
#include <utility>

#include "wad/compression.hpp"

namespace gehenna::demotool {
namespace {

[[noreturn]] void refuse_damaged(const Place& place) {
    throw Refusal(place, "this baseline is damaged", "restore it, or bless the demo again with -iwad");
}

}  // namespace

void Packer::put_number(std::int32_t number) {
    auto bits = static_cast<std::uint32_t>(number << 1 ^ number >> 31);
    for (; bits >= more_follows; bits >>= 7) bytes.push_back(static_cast<std::uint8_t>(bits | more_follows));
    bytes.push_back(static_cast<std::uint8_t>(bits));
}

void Packer::put(const std::string& text) {
    put(text.size());
    bytes.insert(bytes.end(), text.begin(), text.end());
}

void Packer::put(const Bytes& more) {
    put(more.size());
    bytes.insert(bytes.end(), more.begin(), more.end());
}

std::int32_t Unpacker::number(std::int32_t least, std::int32_t most) {
    const std::int32_t value = number();
    if (value < least || value > most) refuse();
    return value;
}

ByteView Unpacker::view() {
    const auto size = static_cast<std::size_t>(number());
    if (size > rest_.size()) refuse();
    return std::exchange(rest_, rest_.subspan(size)).first(size);
}

void Unpacker::get(Bytes& bytes) {
    const ByteView stored = view();
    bytes.assign(stored.begin(), stored.end());
}

void Unpacker::refuse() const {
    refuse_damaged(*place_);
}

Bytes deflated(ByteView bytes) {
    const Bytes packed = wad::deflate(bytes, wad::Effort::Thorough);
    ByteWriter block;
    block.bytes.reserve(4 + packed.size());
    block.u32(bytes.size());
    block.append(packed);
    return std::move(block.bytes);
}

Bytes inflated(ByteView block, const Place& place) {
    constexpr std::size_t largest_block = 256 * mebibyte;
    ByteReader reader(block);
    const std::size_t size = reader.u32();
    std::optional<Bytes> bytes = wad::inflate(reader.take(reader.remaining()), std::min(size, largest_block));
    if (!bytes || bytes->size() != size) refuse_damaged(place);
    return std::move(*bytes);
}

}  // namespace gehenna::demotool
