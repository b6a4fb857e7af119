#pragma once

#include <array>
#include <functional>
#include <limits>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostics.hpp"
#include "core/name.hpp"
#include "wad/archive.hpp"

// ID24's JSON lumps: an envelope of "type", "version" and "metadata" around the "data" that a reader wants.

namespace gehenna::wad {

inline constexpr std::size_t largest_json_lump = 2 << 20;
inline constexpr std::size_t longest_json_list = 10'000;
inline constexpr int deepest_json_value = 100;

/// A value in a JSON lump, which knows its path: "data.skies[2].name". It is valid while its lump is being read.
///
/// One that is missing or null reads as the fallback. One of the wrong type or out of range does too, with a warning,
/// unless it is `required`.
class JsonValue {
public:
    JsonValue(const nlohmann::json& root, const Place& lump, Diagnostics& diagnostics)
        : value_(&root), lump_(&lump), diagnostics_(&diagnostics) {}

    /// False if it is missing or null.
    explicit operator bool() const { return value_ != nullptr; }
    /// The same value, for which any mistake is a `Refusal`, as is being missing or an empty list.
    JsonValue required() const;

    JsonValue operator[](std::string_view key) const;
    std::vector<JsonValue> items() const;

    bool is_text() const;
    bool boolean(bool fallback = false) const;
    int integer(int fallback = 0) const {
        return integer_in(std::numeric_limits<int>::min(), std::numeric_limits<int>::max(), fallback);
    }
    int integer_in(int least, int most, int fallback = 0) const;
    double number_in(double least, double most, double fallback = 0) const;
    std::string text(std::string_view fallback = {}) const;
    /// Of a lump, texture or flat.
    Name name() const;
    /// A time in seconds, of up to an hour, as the nearest number of tics.
    int tics() const;
    /// An enumeration that is numbered from 0 to `last`.
    template <class Enum>
    Enum choice(Enum last, Enum fallback = {}) const {
        return static_cast<Enum>(integer_in(0, static_cast<int>(last), static_cast<int>(fallback)));
    }

    Place place() const { return lump_->at(path_); }
    void warn(std::string what, std::string remedy = {}) const;
    /// Throws `Refusal`.
    [[noreturn]] void refuse(std::string what) const;

private:
    JsonValue inner(const nlohmann::json* value, std::string path) const;
    /// Whether there is a value that `fits`. Reports one that does not.
    bool usable(bool fits, std::string_view wanted, std::string_view fallback) const;
    void report_mistake(std::string_view wanted, std::string_view fallback) const;

    const nlohmann::json* value_;
    const Place* lump_;
    Diagnostics* diagnostics_;
    std::string path_;
    int depth_ = 0;
    bool required_ = false;
};

struct JsonFormat {
    std::string_view type;
    std::array<int, 3> newest_version = {1, 0, 0};
};

using JsonReader = std::function<void(const JsonValue& data)>;

/// Checks the envelope and calls `read`. If either ends in a `Refusal`, warns that the lump is ignored and returns
/// false, so `read` should store its result last.
bool read_json(std::string_view bytes, const Place& place, const JsonFormat& format, Diagnostics& diagnostics,
               const JsonReader& read);
/// Returns false, with no warning, for `LumpId::None`.
bool read_json(const Archive& archive, LumpId lump, const JsonFormat& format, Diagnostics& diagnostics,
               const JsonReader& read);

}  // namespace gehenna::wad
