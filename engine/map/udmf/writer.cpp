#include <fmt/core.h>

#include <algorithm>

#include "map/udmf/fields.hpp"
#include "map/udmf/udmf.hpp"

namespace gehenna::map {
namespace udmf {
namespace {

std::string in_quotes(std::string_view text) {
    std::string literal = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') literal += '\\';
        literal += letter;
    }
    return literal + '"';
}

struct ToLiteral {
    std::string operator()(const int* number) const { return std::to_string(*number); }
    std::string operator()(const Name* name) const { return in_quotes(name->view()); }
    std::string operator()(Bit flag) const { return flag.get() ? "true" : "false"; }
    /// The grammar wants a point in every float.
    std::string operator()(const double* number) const {
        std::string text = fmt::format("{}", *number);
        if (text.find('.') == std::string::npos) text.insert(std::min(text.find('e'), text.size()), ".0");
        return text;
    }
};

void write_extras(std::string& text, const Extras& extras) {
    for (const Extra& extra : extras) text += fmt::format("{} = {};\n", extra.key, extra.literal);
}

void write_fields(std::string& text, std::span<const Field> fields, std::span<const Field> defaults,
                  const Extras& extras) {
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const Field& field = fields[i];
        const std::string literal = std::visit(ToLiteral{}, field.member);
        if (field.need == Need::Optional && literal == std::visit(ToLiteral{}, defaults[i].member)) continue;
        if (std::any_of(extras.begin(), extras.end(), [&](const Extra& extra) { return extra.key == field.key; }))
            continue;
        text += fmt::format("{} = {};\n", field.key, literal);
    }
    write_extras(text, extras);
}

/// Old editors set bits that they did not know. Boom and MBF21 take the reserved one as a sign of that.
template <class Flag>
bool drop_unnamed_bits(Flags<Flag>& flags, std::uint32_t named, std::uint32_t of_doom) {
    const std::uint32_t kept = flags.bits & (flags.has(Flag::Reserved) ? of_doom : named);
    return std::exchange(flags.bits, kept) != kept;
}

template <class Item>
bool drop_unnamed_bits(Item& item) {
    if constexpr (std::is_same_v<Item, Document::Line>) return drop_unnamed_bits(item.flags, 0x33FF, 0x1FF);
    if constexpr (std::is_same_v<Item, Document::Thing>) return drop_unnamed_bits(item.options, 0xFF, 0x1F);
    return false;
}

template <class Item>
void write_records(std::string& text, const Document& document, Record kind, const std::vector<Item>& items,
                   Diagnostics& diagnostics) {
    Item blank;
    const auto defaults = fields_of(blank);
    bool warned = false;
    for (std::size_t index = 0; index < items.size(); ++index) {
        Item item = items[index];
        if (drop_unnamed_bits(item) && !std::exchange(warned, true)) {
            diagnostics.warn(document.place(kind, index), "UDMF cannot hold flag bits that have no meaning",
                             "lost here and wherever else they are set");
        }
        text += fmt::format("\n{} // {}\n{{\n", record_names[kind], index);
        write_fields(text, fields_of(item), defaults, item.extras);
        text += "}\n";
    }
}

}  // namespace
}  // namespace udmf

std::string write_udmf(const Document& document, Diagnostics& diagnostics) {
    std::string text = fmt::format("namespace = {};\n", udmf::in_quotes(document.dialect));
    udmf::write_extras(text, document.extras);
    udmf::write_records(text, document, Record::Thing, document.things, diagnostics);
    udmf::write_records(text, document, Record::Vertex, document.vertices, diagnostics);
    udmf::write_records(text, document, Record::Line, document.lines, diagnostics);
    udmf::write_records(text, document, Record::Side, document.sides, diagnostics);
    udmf::write_records(text, document, Record::Sector, document.sectors, diagnostics);
    for (const Document::Block& block : document.blocks) {
        text += fmt::format("\n{}\n{{\n", block.kind);
        udmf::write_extras(text, block.extras);
        text += "}\n";
    }
    return text;
}

}  // namespace gehenna::map
