#pragma once

#include <string>
#include <type_traits>
#include <vector>

#include "core/bytes.hpp"
#include "core/diagnostics.hpp"

// The values of a baseline as bytes. Fields are stored by position, so changing a list of them changes the format.

namespace gehenna::demotool {

template <class T>
concept Scalar = std::is_integral_v<T> || std::is_enum_v<T>;

/// Set in every byte of a number but its last.
inline constexpr std::uint32_t more_follows = 0x80;

/// Writes numbers in as few bytes as they need: seven bits to a byte, with the sign in the lowest.
class Packer {
public:
    Bytes bytes;

    template <class... Values>
    void operator()(const Values&... values) {
        (put(values), ...);
    }

private:
    void put_number(std::int32_t number);
    void put(const std::string& text);
    void put(const Bytes& more);
    void put(Name name) { put(name.text()); }

    template <Scalar T>
    void put(T value) {
        put_number(static_cast<std::int32_t>(value));
    }
    template <class T>
    void put(const std::vector<T>& items) {
        put(items.size());
        for (const T& item : items) put(item);
    }
    template <class T>
    requires std::is_class_v<T>
    void put(const T& record) { record.visit_fields(*this); }
};

/// Reads what `Packer` wrote. Throws `Refusal` at anything else.
class Unpacker {
public:
    /// Both must outlive it.
    Unpacker(ByteView bytes, const Place& place) : rest_(bytes), place_(&place) {}

    template <class... Values>
    void operator()(Values&... values) {
        (get(values), ...);
    }

    bool done() const { return rest_.empty(); }
    std::int32_t number() {
        constexpr std::size_t longest = 5;
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < std::min(longest, rest_.size()); ++i) {
            bits |= (rest_[i] & ~more_follows) << (7 * i);
            if (rest_[i] >= more_follows) continue;
            rest_ = rest_.subspan(i + 1);
            return static_cast<std::int32_t>(bits >> 1 ^ (0 - (bits & 1)));
        }
        refuse();
    }
    std::int32_t number(std::int32_t least, std::int32_t most);
    /// A string or `Bytes`, in place.
    ByteView view();
    [[noreturn]] void refuse() const;

private:
    void get(std::string& text) { text = as_text(view()); }
    void get(Bytes& bytes);
    void get(Name& name) { name = as_text(view()); }

    template <Scalar T>
    void get(T& value) {
        value = static_cast<T>(number());
    }
    /// Grows item by item, so that a false count runs out of bytes before it runs out of memory.
    template <class T>
    void get(std::vector<T>& items) {
        for (int count = number(0, most_items); count > 0; --count) get(items.emplace_back());
    }
    template <class T>
    requires std::is_class_v<T>
    void get(T& record) { record.visit_fields(*this); }

    static constexpr int most_items = 1 << 22;

    ByteView rest_;
    const Place* place_;
};

/// The size of `bytes`, then their zlib stream.
Bytes deflated(ByteView bytes);
/// Throws `Refusal`.
Bytes inflated(ByteView block, const Place& place);

}  // namespace gehenna::demotool
