#include "options/settings/document.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "core/utf8.hpp"
#include "core/words.hpp"

namespace gehenna::settings {
namespace {

constexpr int most_attempts = 500;

/// Where a line begins, counting from 1; the end of the text for one beyond it.
std::size_t start_of_line(std::string_view text, std::size_t line) {
    std::size_t offset = 0;
    for (; line > 1 && offset < text.size(); --line) offset = std::min(text.find('\n', offset), text.size() - 1) + 1;
    return offset;
}

/// The parser counts columns in characters.
std::size_t offset_of(std::string_view text, toml::source_position position) {
    std::size_t offset = start_of_line(text, position.line);
    for (auto column = position.column; column > 1; --column) offset = next_character(text, offset);
    return offset;
}

std::optional<toml::parse_error> error_in(std::string_view text) {
    try {
        static_cast<void>(toml::parse(text));
        return std::nullopt;
    } catch (const toml::parse_error& error) {
        return error;
    }
}

std::string with_bad_lines_as_comments(std::string text, const Place& place, Diagnostics& diagnostics) {
    int attempts = 0;
    const auto check = [&](std::string_view part) {
        if (++attempts > most_attempts) throw Refusal(place, "is not a TOML file");
        return error_in(part);
    };
    while (const auto error = check(text)) {
        // An unclosed bracket or quote is noticed lines later. The fault lies just after the longest sound part.
        std::size_t line = error->source().begin.line;
        while (line > 1 && check(std::string_view(text).substr(0, start_of_line(text, line)))) --line;
        while (start_of_line(text, line + 1) < text.size() &&
               !check(std::string_view(text).substr(0, start_of_line(text, line + 1)))) {
            ++line;
        }
        diagnostics.warn(place.at(fmt::format("line {}", line)), std::string(error->description()),
                         "skipping the line");
        const std::size_t from = start_of_line(text, line);
        const std::size_t length = std::min(text.find('\n', from), text.size()) - from;
        text.replace(from, length, "# " + printable(trim(std::string_view(text).substr(from, length))));
    }
    return text;
}

bool has_only_cr_line_ends(std::string_view text) {
    return text.find('\r') != std::string_view::npos && text.find('\n') == std::string_view::npos;
}

std::string as_toml_text(std::string_view bytes, const Place& place) {
    std::string text = decode_text(bytes, place);
    if (has_only_cr_line_ends(text)) std::replace(text.begin(), text.end(), '\r', '\n');
    return text;
}

Value value_of(const toml::node& node) {
    if (const auto* flag = node.as_boolean()) return flag->get();
    if (const auto* number = node.as_integer()) return number->get();
    if (const auto* number = node.as_floating_point()) return number->get();
    if (const auto* text = node.as_string()) return text->get();
    const auto* array = node.as_array();
    if (!array) return {};
    std::vector<std::string> texts;
    for (const toml::node& item : *array) {
        if (!item.is_string()) return {};
        texts.push_back(item.as_string()->get());
    }
    return texts;
}

std::vector<Document::Entry> entries_of(const toml::table& root) {
    std::vector<Document::Entry> entries;
    const auto add = [&](std::string_view section, const toml::key& key, const toml::node& node) {
        entries.push_back(
            {std::string(section), std::string(key.str()), value_of(node), static_cast<int>(key.source().begin.line)});
    };
    for (const auto& [name, node] : root) {
        if (const auto* section = node.as_table()) {
            for (const auto& [key, value] : *section) add(name.str(), key, value);
        } else {
            add({}, name, node);
        }
    }
    std::stable_sort(entries.begin(), entries.end(), [](const auto& a, const auto& b) { return a.line < b.line; });
    return entries;
}

std::string as_comment(std::string_view comment) {
    return comment.empty() ? std::string() : fmt::format("# {}\n", comment);
}

std::string as_toml_string(const std::string& text) {
    std::ostringstream out;
    out << toml::toml_formatter(toml::value(text), toml::format_flags::allow_unicode_strings);
    return out.str();
}

}  // namespace

std::string to_toml(const Value& value) {
    return std::visit(Overloaded{
                          [](std::monostate) { return std::string(); },
                          [](bool flag) { return std::string(flag ? "true" : "false"); },
                          [](std::int64_t number) { return std::to_string(number); },
                          [](double number) { return fmt::to_string(number); },
                          [](const std::string& text) { return as_toml_string(text); },
                          [](const std::vector<std::string>& texts) {
                              std::string list;
                              for (const std::string& text : texts) add_to_list(list, as_toml_string(text));
                              return "[" + list + "]";
                          },
                      },
                      value);
}

Document::Document(std::string_view text, const Place& place, Diagnostics& diagnostics)
    : text_(with_bad_lines_as_comments(as_toml_text(text, place), place, diagnostics)) {
    const std::string decoded = decode_text(text, place);
    if (decoded != without_byte_order_mark(text)) {
        fault_ = "is saved as UTF-16, and TOML must be UTF-8";
    } else if (has_only_cr_line_ends(decoded)) {
        fault_ = "has CR line ends, and TOML must have LF or CRLF";
    } else if (decoded != text_) {
        fault_ = "has lines that are not TOML";
    }
    splice(text_.size(), text_.size(), text_.empty() || text_.back() == '\n' ? "" : "\n");
}

const Document::Entry* Document::find(std::string_view section, std::string_view key) const {
    const auto found = std::find_if(entries_.begin(), entries_.end(),
                                    [&](const Entry& entry) { return entry.section == section && entry.key == key; });
    return found == entries_.end() ? nullptr : &*found;
}

void Document::set(std::string_view section, std::string_view key, const Value& value, std::string_view comment) {
    const toml::table root = toml::parse(text_);
    const toml::table* table = section.empty() ? &root : root[section].as_table();
    if (!table) return;
    if (const toml::node* node = table->get(key)) {
        return splice(offset_of(text_, node->source().begin), offset_of(text_, node->source().end), to_toml(value));
    }

    const std::string pair = fmt::format("{} = {}", key, to_toml(value));
    const std::size_t opening = offset_of(text_, table->source().begin);
    if (section.empty()) return splice(0, 0, as_comment(comment) + pair + "\n");
    if (table->is_inline()) return splice(opening + 1, opening + 1, " " + pair + (table->empty() ? " " : ","));
    if (text_[opening] != '[') return splice(0, 0, fmt::format("{}{}.{}\n", as_comment(comment), section, pair));
    auto last_line = table->source().begin.line;
    for (const auto& [name, node] : *table) {
        if (!node.is_table() && !node.is_array_of_tables()) last_line = std::max(last_line, node.source().end.line);
    }
    const std::size_t end = start_of_line(text_, last_line + 1);
    splice(end, end, as_comment(comment) + pair + "\n");
}

void Document::add_section(std::string_view section, std::string_view comment) {
    if (toml::parse(text_).contains(section)) return;
    splice(text_.size(), text_.size(), fmt::format("\n{}[{}]\n", as_comment(comment), section));
}

/// An edit that the text's own shape forbids, as where a table stands in a value's place, is not made.
void Document::splice(std::size_t from, std::size_t to, std::string_view replacement) {
    std::string edited = text_;
    edited.replace(from, to - from, replacement);
    try {
        entries_ = entries_of(toml::parse(edited));
    } catch (const toml::parse_error&) {
        return;
    }
    text_ = std::move(edited);
}

}  // namespace gehenna::settings
