#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/diagnostics.hpp"

namespace gehenna::settings {

/// Any other kind of TOML value is `std::monostate`.
using Value = std::variant<std::monostate, bool, std::int64_t, double, std::string, std::vector<std::string>>;

/// As TOML writes it.
std::string to_toml(const Value& value);

/// A TOML text that is changed in place, so that its comments, its order and what we do not know all stay.
class Document {
public:
    struct Entry {
        std::string section;  ///< Empty at the top level.
        std::string key;
        Value value;
        int line = 0;
    };

    /// Lines that are not TOML are skipped, with a warning. Throws `Refusal` if there are a great many.
    Document(std::string_view text, const Place& place, Diagnostics& diagnostics);

    /// What is wrong with the text that was given, if anything: "has lines that are not TOML". `text` is then only what
    /// could be made of it, and must not replace it.
    std::string_view fault() const { return fault_; }
    const std::string& text() const { return text_; }
    /// By line.
    const std::vector<Entry>& entries() const { return entries_; }
    const Entry* find(std::string_view section, std::string_view key) const;

    /// The comment is written only with a key that is new.
    void set(std::string_view section, std::string_view key, const Value& value, std::string_view comment);
    /// Does nothing if it is there.
    void add_section(std::string_view section, std::string_view comment);

private:
    void splice(std::size_t from, std::size_t to, std::string_view replacement);

    std::string text_;
    std::string_view fault_;
    std::vector<Entry> entries_;
};

}  // namespace gehenna::settings
