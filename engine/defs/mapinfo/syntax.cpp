#include "defs/mapinfo/syntax.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace gehenna::defs::mapinfo {
namespace {

enum class Syntax : bool { Old, New };

constexpr int deepest_block = 4;

constexpr auto old_block_headings = std::to_array<std::string_view>(
    {"map", "defaultmap", "adddefaultmap", "gamedefaults", "clusterdef", "episode", "skill"});
constexpr auto words_without_values = std::to_array<std::string_view>({"clearepisodes", "clearskills"});

bool is_one_of(const Token& token, const auto& words) {
    return std::any_of(words.begin(), words.end(), [&](std::string_view word) { return token.is(word); });
}

bool starts_definition(const Token& token) {
    return is_one_of(token, old_block_headings) || is_one_of(token, words_without_values) || token.is("include");
}

/// A string may stand on a later line, as a story often does.
void read_rest_of_line(Scanner& scanner, Entry& entry) {
    for (int line = entry.key.line;; line = entry.values.back().line) {
        const bool continued = scanner.accept(',');
        const Token& next = scanner.peek();
        if (!next.is_value() || (next.line != line && next.type != Token::Type::String && !continued)) return;
        entry.values.push_back(scanner.take());
    }
}

void read_listed_values(Scanner& scanner, Entry& entry) {
    while (scanner.peek().is_value()) {
        entry.values.push_back(scanner.take());
        if (!scanner.accept(',')) return;
    }
    scanner.warn(entry.key, fmt::format("a value is missing after {}", entry.key.quoted()));
}

void skip_to_closing_brace(Scanner& scanner) {
    for (int open = 1; open > 0 && !scanner.done();) {
        const Token token = scanner.take();
        open += token.is('{') ? 1 : token.is('}') ? -1 : 0;
    }
}

void read_braced_block(Scanner& scanner, Entry& owner, Syntax syntax, int depth);

void read_property(Scanner& scanner, Entry& owner, Syntax syntax, int depth) {
    Entry property{scanner.take()};
    if (property.key.type != Token::Type::Word) {
        scanner.warn(property.key, fmt::format("expected a property's name, not {}", property.key.quoted()));
        if (property.key.is('{')) skip_to_closing_brace(scanner);
        return;
    }
    if (scanner.accept('=')) {
        read_listed_values(scanner, property);
    } else if (syntax == Syntax::Old) {
        read_rest_of_line(scanner, property);
    }
    if (scanner.accept('{')) read_braced_block(scanner, property, syntax, depth + 1);
    owner.block.push_back(std::move(property));
}

void read_braced_block(Scanner& scanner, Entry& owner, Syntax syntax, int depth) {
    if (depth > deepest_block) return skip_to_closing_brace(scanner);
    while (!scanner.accept('}')) {
        if (scanner.done() || scanner.peek().is("map")) {
            return scanner.warn(owner.key, fmt::format("this {} has no closing brace", owner.key.quoted()),
                                "using it as it is");
        }
        read_property(scanner, owner, syntax, depth);
    }
}

}  // namespace

std::optional<Entry> read_definition(Scanner& scanner) {
    Entry definition{scanner.take()};
    if (definition.key.type != Token::Type::Word) {
        scanner.warn(definition.key, fmt::format("expected a word such as \"map\", not {}", definition.key.quoted()),
                     "skipping to the next definition");
        while (!scanner.done() && !starts_definition(scanner.peek())) scanner.take();
        return std::nullopt;
    }
    if (is_one_of(definition.key, words_without_values)) return definition;
    read_rest_of_line(scanner, definition);
    const bool is_understood = is_one_of(definition.key, old_block_headings) || definition.key.is("cluster");
    if (scanner.accept('{')) {
        is_understood ? read_braced_block(scanner, definition, Syntax::New, 1) : skip_to_closing_brace(scanner);
    } else if (is_understood) {
        while (!scanner.done() && !starts_definition(scanner.peek()))
            read_property(scanner, definition, Syntax::Old, 1);
    }
    return definition;
}

}  // namespace gehenna::defs::mapinfo
