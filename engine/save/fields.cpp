#include "save/fields.hpp"

namespace gehenna::save {

void FieldWriter::visit_record(FieldNames names, const FieldJob<FieldWriter>* jobs) {
    out.begin(cbor::Kind::Record, names.size());
    for (std::size_t i = 0; i < names.size(); ++i) {
        out.string(cbor::Kind::Text, names[i]);
        jobs[i].run(*this, names[i]);
    }
}

void FieldReader::visit_record(FieldNames names, const FieldJob<FieldReader>* jobs) {
    const std::uint64_t stored = in.begin(cbor::Kind::Record);
    for (std::size_t i = 0; i < stored; ++i) {
        const std::string_view name = in.string(cbor::Kind::Text);
        // Unless the struct has changed since, each field is where it was.
        const bool unmoved = i < names.size() && names[i] == name;
        const std::size_t index = unmoved ? i : std::find(names.begin(), names.end(), name) - names.begin();
        if (index < names.size()) {
            jobs[index].run(*this, name);
        } else {
            in.skip();
        }
    }
}

std::size_t FieldReader::count(cbor::Kind kind, std::size_t item_size) {
    const std::uint64_t items = in.begin(kind);
    in.charge(items * item_size);
    return items;
}

void FieldReader::begin_pair() {
    if (in.begin(cbor::Kind::List) != 2) cbor::reject("is not a pair");
}

}  // namespace gehenna::save
