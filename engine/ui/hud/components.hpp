#pragma once

#include <fmt/format.h>

#include <array>
#include <span>
#include <string_view>

#include "defs/screens/status_bars.hpp"
#include "ui/hud/readings.hpp"

namespace gehenna::ui {

/// A few lines of text in changing inks, held without the heap.
class InkedText {
public:
    struct Piece {
        std::string_view text;
        Ink ink = Ink::Own;
    };

    InkedText() = default;
    InkedText(const InkedText&) = delete;
    InkedText& operator=(const InkedText&) = delete;

    /// `text` must outlive this.
    void add(std::string_view text, Ink ink = Ink::Own) { pieces_.at(count_++) = {text, ink}; }

    template <class... Values>
    void format(Ink ink, fmt::format_string<Values...> pattern, Values&&... values) {
        char* const start = letters_.data() + used_;
        const char* const end =
            fmt::format_to_n(start, letters_.size() - used_, pattern, std::forward<Values>(values)...).out;
        used_ += end - start;
        add({start, end}, ink);
    }

    std::span<const Piece> pieces() const { return {pieces_.data(), count_}; }

private:
    std::array<Piece, 12> pieces_;
    std::array<char, 96> letters_;
    std::size_t count_ = 0, used_ = 0;
};

/// Adds what a component says.
void write_component(InkedText& text, const defs::element::Readout& readout, const HudState& state);

std::string_view text_of(const defs::element::String& string, const defs::LevelInfo& level);

}  // namespace gehenna::ui
