#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

namespace gehenna {

/// The name of a lump, texture or flat: up to eight characters, in upper case.
class Name {
public:
    static constexpr std::size_t longest = 8;

    constexpr Name() = default;
    /// Reads up to a NUL or the eighth character, as old editors left junk after either.
    constexpr Name(std::string_view text) {
        for (std::size_t i = 0; i < text.size() && i < letters_.size() && text[i] != '\0'; ++i) {
            letters_[i] = text[i] >= 'a' && text[i] <= 'z' ? static_cast<char>(text[i] - 'a' + 'A') : text[i];
        }
    }
    constexpr Name(const char* text) : Name(std::string_view(text)) {}
    Name(const std::string& text) : Name(std::string_view(text)) {}

    constexpr bool empty() const { return letters_[0] == '\0'; }
    constexpr std::string_view view() const {
        std::size_t length = 0;
        while (length < letters_.size() && letters_[length] != '\0') ++length;
        return {letters_.data(), length};
    }
    std::string text() const { return std::string(view()); }
    constexpr std::uint64_t key() const { return std::bit_cast<std::uint64_t>(letters_); }

    constexpr bool operator==(const Name& other) const { return key() == other.key(); }
    constexpr bool operator<(const Name& other) const { return view() < other.view(); }

    struct Hash {
        std::size_t operator()(Name name) const { return name.key() * 0x9E3779B97F4A7C15U >> 16; }
    };

private:
    std::array<char, longest> letters_{};
};

}  // namespace gehenna
