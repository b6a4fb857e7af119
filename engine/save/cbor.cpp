#include "save/cbor.hpp"

namespace gehenna::save::cbor {
namespace {

constexpr int kind_shift = 5;
/// A first byte holds a number below this itself; this and the next three say that 1, 2, 4 or 8 bytes follow.
constexpr std::uint8_t one_byte_follows = 24;

}  // namespace

void Writer::begin(Kind kind, std::uint64_t count) {
    const int kind_bits = static_cast<int>(kind) << kind_shift;
    if (count < one_byte_follows) return bytes_.push_back(static_cast<std::uint8_t>(kind_bits | count));
    const int width = count > UINT32_MAX ? 3 : count > UINT16_MAX ? 2 : count > UINT8_MAX ? 1 : 0;
    bytes_.push_back(static_cast<std::uint8_t>(kind_bits | (one_byte_follows + width)));
    for (int i = (1 << width) - 1; i >= 0; --i) bytes_.push_back(static_cast<std::uint8_t>(count >> (8 * i)));
}

void Writer::integer(std::int64_t value) {
    value < 0 ? begin(Kind::Negative, ~value) : begin(Kind::Natural, value);
}

void Writer::string(Kind kind, std::string_view text) {
    begin(kind, text.size());
    bytes_.insert(bytes_.end(), text.begin(), text.end());
}

void reject(const char* what, const char* path) {
    throw Damage{what, path};
}

Reader::Head Reader::head() {
    const std::uint8_t first = in_.u8();
    Head head{static_cast<Kind>(first >> kind_shift), first & ((1U << kind_shift) - 1)};
    if (head.kind > Kind::Record || head.number > one_byte_follows + 3) reject("is of an unknown kind");
    if (head.number >= one_byte_follows)
        head.number = in_.big_endian(std::size_t{1} << (head.number - one_byte_follows));
    if (in_.overran() || (head.kind > Kind::Negative && head.number > in_.remaining())) reject("is cut short");
    return head;
}

std::uint64_t Reader::begin(Kind kind) {
    const Head found = head();
    if (found.kind != kind) reject("is of the wrong kind");
    return found.number;
}

std::int64_t Reader::integer() {
    const Head found = head();
    if (found.kind > Kind::Negative) reject("is not a number");
    return static_cast<std::int64_t>(found.kind == Kind::Negative ? ~found.number : found.number);
}

std::string_view Reader::string(Kind kind) {
    return as_text(in_.take(begin(kind)));
}

ByteView Reader::skip() {
    ByteReader start = in_;
    for (std::uint64_t values = 1; values > 0; --values) {
        const Head found = head();
        if (found.kind == Kind::Bytes || found.kind == Kind::Text) in_.skip(found.number);
        if (found.kind == Kind::List) values += found.number;
        if (found.kind == Kind::Record) values += 2 * found.number;
    }
    return start.take(in_.position() - start.position());
}

void Reader::charge(std::uint64_t bytes) {
    if (bytes > memory_left_) reject("is too large");
    memory_left_ -= bytes;
}

}  // namespace gehenna::save::cbor
