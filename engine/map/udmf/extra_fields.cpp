#include "map/udmf/extra_fields.hpp"

#include <algorithm>
#include <limits>

#include "core/text.hpp"
#include "map/udmf/scanner.hpp"

namespace gehenna::map::udmf {
namespace {

int truncated(double number) {
    using Range = std::numeric_limits<int>;
    return static_cast<int>(std::clamp<double>(number, Range::min(), Range::max()));
}

}  // namespace

const Extra* ExtraFields::find(std::string_view key) const {
    // Of two with one key, the later counts.
    const auto found =
        std::find_if(extras_.rbegin(), extras_.rend(), [&](const Extra& extra) { return extra.key == key; });
    return found == extras_.rend() ? nullptr : &*found;
}

void ExtraFields::warn(std::string what, std::string remedy) const {
    diagnostics_.warn(document_.place(kind_, index_), std::move(what), std::move(remedy));
}

bool ExtraFields::flag(std::string_view key) const {
    const Extra* extra = find(key);
    if (extra == nullptr) return false;
    const std::optional<bool> value = flag_in(extra->literal);
    if (!value) warn(extra->key + " must be true or false", "ignoring it");
    return value.value_or(false);
}

std::optional<std::string> ExtraFields::text(std::string_view key) const {
    const Extra* extra = find(key);
    if (extra == nullptr) return std::nullopt;
    std::optional<std::string> value = string_in(extra->literal);
    if (!value) warn(extra->key + " must be in double quotes", "ignoring it");
    return value;
}

std::optional<double> ExtraFields::number(std::string_view key) const {
    const Extra* extra = find(key);
    if (extra == nullptr) return std::nullopt;
    const std::optional<double> value = number_in(extra->literal);
    if (!value) warn(extra->key + " must be a number", "ignoring it");
    return value;
}

int ExtraFields::whole(std::string_view key, int usual) const {
    return truncated(number(key).value_or(usual));
}

std::optional<Fixed> ExtraFields::fixed(std::string_view key) const {
    const std::optional<double> value = number(key);
    return value ? std::optional{Fixed{truncated(*value * Fixed::one)}} : std::nullopt;
}

Vec2 ExtraFields::pair(std::string_view x_key, std::string_view y_key, Fixed usual) const {
    const auto single = [&](std::string_view key) {
        const double units = std::clamp(number(key).value_or(usual.to_double()), -32768.0, 32768.0);
        return Fixed{truncated(double{static_cast<float>(units)} * Fixed::one)};
    };
    const Fixed x = single(x_key);
    return {x, single(y_key)};
}

}  // namespace gehenna::map::udmf
