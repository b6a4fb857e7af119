#include <fmt/core.h>

#include <limits>

#include "core/text.hpp"
#include "map/limits.hpp"
#include "map/udmf/fields.hpp"
#include "map/udmf/scanner.hpp"
#include "map/udmf/udmf.hpp"

namespace gehenna::map {
namespace udmf {
namespace {

class TextReader {
public:
    TextReader(std::string_view text, const Place& place) : scanner_(text, place) {}

    Document read() {
        Document document{.format = Format::Udmf, .dialect = {}};
        while (!scanner_.at_end()) {
            const std::string_view word = scanner_.identifier();
            if (scanner_.accept('{')) {
                read_block(word, document);
                continue;
            }
            const Assignment assignment = read_assignment(word);
            if (assignment.key == "namespace") {
                document.dialect = lower_case(string_of(assignment));
            } else {
                keep(assignment, document.extras);
            }
        }
        return document;
    }

private:
    struct Assignment {
        std::string key;
        std::string_view literal;
    };

    Assignment read_assignment(std::string_view key) {
        scanner_.expect('=');
        Assignment assignment{lower_case(key), scanner_.literal()};
        scanner_.expect(';');
        return assignment;
    }

    void read_block(std::string_view word, Document& document) {
        const std::string kind = lower_case(word);
        if (kind == record_names[Record::Thing]) return read_record(word, document.things);
        if (kind == record_names[Record::Line]) return read_record(word, document.lines);
        if (kind == record_names[Record::Side]) return read_record(word, document.sides);
        if (kind == record_names[Record::Vertex]) return read_record(word, document.vertices);
        if (kind == record_names[Record::Sector]) return read_record(word, document.sectors);
        count_extra(word);
        document.blocks.push_back({kind});
        read_fields(word, {}, document.blocks.back().extras);
    }

    template <class Item>
    void read_record(std::string_view word, std::vector<Item>& items) {
        if (items.size() == max_records)
            scanner_.fail(word, fmt::format("over the limit of {} such blocks", max_records));
        Item& item = items.emplace_back();
        auto fields = fields_of(item);
        read_fields(word, fields, item.extras);
    }

    void read_fields(std::string_view block, std::span<Field> fields, Extras& extras) {
        while (!scanner_.accept('}')) {
            if (scanner_.at_end()) scanner_.fail(block, "this block is never closed");
            if (scanner_.accept(';')) continue;
            const Assignment assignment = read_assignment(scanner_.identifier());
            const auto field = std::find_if(fields.begin(), fields.end(),
                                            [&](const Field& known) { return known.key == assignment.key; });
            if (field != fields.end()) field->need = Need::Optional;
            const auto store_in = [&](auto member) { return store(member, assignment); };
            if (field == fields.end() || !std::visit(store_in, field->member)) keep(assignment, extras);
        }
        for (const Field& field : fields) {
            if (field.need == Need::Required)
                scanner_.fail(block, fmt::format("this {} has no {}", lower_case(block), field.key));
        }
    }

    // Each of these says whether the member holds the value whole.

    bool store(double* member, const Assignment& assignment) const {
        *member = number_of(assignment);
        return true;
    }

    bool store(int* member, const Assignment& assignment) const {
        using Range = std::numeric_limits<int>;
        const double number = number_of(assignment);
        *member = static_cast<int>(std::clamp<double>(number, Range::min(), Range::max()));
        return *member == number;
    }

    bool store(Name* member, const Assignment& assignment) const {
        const std::string text = string_of(assignment);
        *member = text;
        return member->view().size() == text.size();
    }

    bool store(Bit member, const Assignment& assignment) const {
        const std::optional<bool> value = flag_in(assignment.literal);
        if (!value) scanner_.fail(assignment.literal, assignment.key + " must be true or false");
        member.set(*value);
        return true;
    }

    double number_of(const Assignment& assignment) const {
        if (const auto number = number_in(assignment.literal)) return *number;
        scanner_.fail(assignment.literal, assignment.key + " must be a number");
    }

    std::string string_of(const Assignment& assignment) const {
        if (auto text = string_in(assignment.literal)) return std::move(*text);
        scanner_.fail(assignment.literal, assignment.key + " must be in double quotes");
    }

    void keep(const Assignment& assignment, Extras& extras) {
        count_extra(assignment.literal);
        extras.push_back({assignment.key, std::string(assignment.literal)});
    }

    void count_extra(std::string_view word) {
        if (++extra_count_ > max_extras)
            scanner_.fail(word, fmt::format("over the limit of {} unknown fields and blocks", max_extras));
    }

    Scanner scanner_;
    std::size_t extra_count_ = 0;
};

}  // namespace
}  // namespace udmf

Document read_udmf(std::string_view text, const Place& place, Diagnostics& diagnostics) {
    Document document = udmf::TextReader(text, place).read();
    document.name = place.map;
    document.places.fill(place);
    if (document.dialect.empty()) {
        diagnostics.warn(place, "names no namespace", "taking it for doom");
        document.dialect = "doom";
    }
    return document;
}

}  // namespace gehenna::map
