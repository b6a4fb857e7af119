#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "map/document.hpp"

namespace gehenna::map::udmf {

/// Reads the values among one record's extras. One of the wrong type gets a warning, and counts as absent.
class ExtraFields {
public:
    ExtraFields(const Document& document, Record kind, std::size_t index, const Extras& extras,
                Diagnostics& diagnostics)
        : document_(document), kind_(kind), index_(index), extras_(extras), diagnostics_(diagnostics) {}

    bool flag(std::string_view key) const;
    std::optional<std::string> text(std::string_view key) const;
    std::optional<double> number(std::string_view key) const;
    // These round toward zero.
    int whole(std::string_view key, int usual = 0) const;
    std::optional<Fixed> fixed(std::string_view key) const;
    /// dsda-doom reads most fractions by way of single precision, and demos depend on it.
    Vec2 pair(std::string_view x_key, std::string_view y_key, Fixed usual = {}) const;

    void warn(std::string what, std::string remedy) const;

private:
    const Extra* find(std::string_view key) const;

    const Document& document_;
    Record kind_;
    std::size_t index_;
    const Extras& extras_;
    Diagnostics& diagnostics_;
};

}  // namespace gehenna::map::udmf
