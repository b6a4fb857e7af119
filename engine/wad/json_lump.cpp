#include "wad/json_lump.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "core/time.hpp"
#include "core/utf8.hpp"
#include "wad/json_error.hpp"

namespace gehenna::wad {
namespace {

/// A message quotes no more of a lump than this.
constexpr std::size_t longest_quotation = 160;

std::string shortened(std::string_view text) {
    return fmt::format("{}{}", text.substr(0, longest_quotation), text.size() > longest_quotation ? "..." : "");
}

std::string in_words(const nlohmann::json& value) {
    if (value.is_array()) return "a list";
    return value.is_object() ? "an object" : shortened(value.dump());
}

nlohmann::json parse_json(std::string_view bytes, const Place& place) {
    if (bytes.size() > largest_json_lump) {
        throw Refusal(place, fmt::format("is larger than the {} MiB that a JSON lump may be", largest_json_lump >> 20));
    }
    try {
        return nlohmann::json::parse(decode_text(bytes, place));
    } catch (const nlohmann::json::exception& error) {
        throw Refusal(place, "is not JSON: " + shortened(trim(json_error_text(error))));
    }
}

std::array<int, 3> version_in(const JsonValue& field) {
    const std::string text = field.text();
    std::string_view rest = text;
    std::array<int, 3> version{};
    for (int& part : version) {
        const std::size_t end = &part == &version.back() ? rest.size() : rest.find('.');
        const std::optional<int> number = parse_int(rest.substr(0, end));
        if (!number || end == std::string_view::npos) field.refuse("should be three numbers, such as \"1.0.0\"");
        part = *number;
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    return version;
}

/// "metadata" is for editors, and is not asked for: the standard's own status bar has none.
void check_envelope(const JsonValue& root, const JsonFormat& format) {
    const JsonValue type = root["type"].required();
    if (type.text() != format.type) {
        type.refuse(fmt::format(R"(should be "{}", not "{}")", format.type, shortened(type.text())));
    }
    const JsonValue version = root["version"].required();
    if (version_in(version) > format.newest_version) {
        version.refuse(fmt::format("{} is newer than {}, the last that this engine reads", shortened(version.text()),
                                   fmt::join(format.newest_version, ".")));
    }
}

}  // namespace

JsonValue JsonValue::required() const {
    if (!value_) refuse("is missing");
    if (value_->is_array() && value_->empty()) refuse("is an empty list");
    JsonValue same = *this;
    same.required_ = true;
    return same;
}

JsonValue JsonValue::operator[](std::string_view key) const {
    const nlohmann::json* member = nullptr;
    if (usable(value_ && value_->is_object(), "an object", "an empty one")) {
        if (const auto found = value_->find(key); found != value_->end()) member = &*found;
    }
    return inner(member, fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", key));
}

std::vector<JsonValue> JsonValue::items() const {
    std::vector<JsonValue> items;
    if (!usable(value_ && value_->is_array(), "a list", "an empty one")) return items;
    if (value_->size() > longest_json_list) refuse(fmt::format("has more than {} entries", longest_json_list));
    for (const nlohmann::json& item : *value_)
        items.push_back(inner(&item, fmt::format("{}[{}]", path_, items.size())));
    return items;
}

bool JsonValue::is_text() const {
    return value_ && value_->is_string();
}

bool JsonValue::boolean(bool fallback) const {
    return usable(value_ && value_->is_boolean(), "true or false", fallback ? "true" : "false") ? value_->get<bool>()
                                                                                                : fallback;
}

int JsonValue::integer_in(int least, int most, int fallback) const {
    const double number = value_ && value_->is_number() ? value_->get<double>() : NAN;
    if (number == std::floor(number)) return static_cast<int>(number_in(least, most, fallback));
    if (value_) report_mistake("a whole number", fmt::to_string(fallback));
    return fallback;
}

double JsonValue::number_in(double least, double most, double fallback) const {
    const double number = value_ && value_->is_number() ? value_->get<double>() : NAN;
    if (number >= least && number <= most) return number;
    if (value_) report_mistake(fmt::format("a number from {} to {}", least, most), fmt::to_string(fallback));
    return fallback;
}

std::string JsonValue::text(std::string_view fallback) const {
    return usable(is_text(), "text", fallback.empty() ? "none" : fallback) ? value_->get<std::string>()
                                                                           : std::string(fallback);
}

Name JsonValue::name() const {
    const std::string letters = text();
    const Name name = letters;
    return usable(name.view().size() == letters.size(), "a name of up to 8 characters", "none") ? name : Name();
}

int JsonValue::tics() const {
    constexpr int seconds_per_hour = 3600;
    return static_cast<int>(std::lround(number_in(0, seconds_per_hour) * tics_per_second));
}

void JsonValue::warn(std::string what, std::string remedy) const {
    diagnostics_->warn(place(), std::move(what), std::move(remedy));
}

void JsonValue::refuse(std::string what) const {
    throw Refusal(place(), std::move(what));
}

JsonValue JsonValue::inner(const nlohmann::json* value, std::string path) const {
    if (depth_ == deepest_json_value) throw Refusal(*lump_, fmt::format("is nested more than {} deep", depth_));
    JsonValue inner(*this);
    inner.value_ = value && !value->is_null() ? value : nullptr;
    inner.path_ = std::move(path);
    inner.depth_ = depth_ + 1;
    inner.required_ = false;
    return inner;
}

bool JsonValue::usable(bool fits, std::string_view wanted, std::string_view fallback) const {
    if (value_ && !fits) report_mistake(wanted, fallback);
    return value_ && fits;
}

void JsonValue::report_mistake(std::string_view wanted, std::string_view fallback) const {
    std::string what = fmt::format("should be {}, not {}", wanted, in_words(*value_));
    if (required_) refuse(std::move(what));
    warn(std::move(what), fmt::format("using {}", fallback));
}

bool read_json(std::string_view bytes, const Place& place, const JsonFormat& format, Diagnostics& diagnostics,
               const JsonReader& read) {
    try {
        const nlohmann::json document = parse_json(bytes, place);
        const JsonValue root = JsonValue(document, place, diagnostics).required();
        check_envelope(root, format);
        read(root["data"].required());
        return true;
    } catch (const Refusal& refusal) {
        diagnostics.warn(refusal, "ignoring the lump");
        return false;
    }
}

bool read_json(const Archive& archive, LumpId lump, const JsonFormat& format, Diagnostics& diagnostics,
               const JsonReader& read) {
    if (lump == LumpId::None) return false;
    return read_json(as_text(archive.bytes(lump)), archive.place(lump), format, diagnostics, read);
}

}  // namespace gehenna::wad
