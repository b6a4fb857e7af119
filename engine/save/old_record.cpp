#include "save/old_record.hpp"

#include <algorithm>
#include <utility>

namespace gehenna::save {
namespace {

using cbor::Kind;

/// "a.b.c" gives "a" and "b.c".
std::pair<std::string_view, std::string_view> split_path(std::string_view path) {
    const std::size_t dot = path.find('.');
    return {path.substr(0, dot), dot == std::string_view::npos ? "" : path.substr(dot + 1)};
}

/// Copies one value, editing each record that it is or that its lists hold.
struct RecordEditor {
    cbor::Reader in;
    const OldRecord::Edit& edit;
    cbor::Writer out;

    void copy(int index, int depth) {
        constexpr int deepest = 8;
        if (depth > deepest) cbor::reject("is nested too deeply");
        if (in.next_kind() == Kind::Record) return out.append(edited(index, -1).encoded());
        if (in.next_kind() != Kind::List) return out.append(in.skip());

        const std::uint64_t count = in.begin(Kind::List);
        out.begin(Kind::List, count);
        if (count == 2 && variant_follows()) {
            const OldRecord record = edited(index, static_cast<int>(in.integer()));
            out.integer(record.alternative);
            return out.append(record.encoded());
        }
        for (std::uint64_t item = 0; item < count; ++item) copy(static_cast<int>(item), depth + 1);
    }

    bool variant_follows() const {
        if (in.next_kind() != Kind::Natural) return false;
        cbor::Reader ahead = in;
        ahead.skip();
        return ahead.next_kind() == Kind::Record;
    }

    OldRecord edited(int index, int alternative) {
        OldRecord record(in.skip());
        record.index = index;
        record.alternative = alternative;
        edit(record);
        return record;
    }
};

}  // namespace

OldRecord::OldRecord(ByteView encoded) {
    constexpr std::uint64_t most_fields = 1024;
    cbor::Reader in(encoded);
    const std::uint64_t count = in.begin(Kind::Record);
    if (count > most_fields) cbor::reject("has too many fields");
    fields_.resize(count);
    for (Field& field : fields_) {
        field.name = in.string(Kind::Text);
        const ByteView value = in.skip();
        field.value.assign(value.begin(), value.end());
    }
}

Bytes OldRecord::encoded() const {
    cbor::Writer out;
    out.begin(Kind::Record, fields_.size());
    for (const Field& field : fields_) {
        out.string(Kind::Text, field.name);
        out.append(field.value);
    }
    return out.take();
}

void OldRecord::move(std::string_view from, std::string_view to) {
    Bytes value = find(from);
    if (value.empty()) return;
    put(from, {});
    put(to, std::move(value));
}

void OldRecord::each(std::string_view path, const Edit& edit) {
    const Bytes value = find(path);
    if (value.empty()) return;
    RecordEditor editor{cbor::Reader(value), edit};
    editor.copy(0, 0);
    put(path, editor.out.take());
}

Bytes OldRecord::find(std::string_view path) const {
    const auto [name, rest] = split_path(path);
    for (const Field& field : fields_) {
        if (field.name == name) return rest.empty() ? field.value : OldRecord(field.value).find(rest);
    }
    return {};
}

void OldRecord::put(std::string_view path, Bytes value) {
    const auto parts = split_path(path);
    const auto field =
        std::find_if(fields_.begin(), fields_.end(), [&](const Field& other) { return other.name == parts.first; });
    if (!parts.second.empty()) {
        OldRecord inner = field == fields_.end() ? OldRecord() : OldRecord(field->value);
        inner.put(parts.second, std::move(value));
        value = inner.encoded();
    }
    if (field != fields_.end()) fields_.erase(field);
    if (!value.empty()) fields_.push_back({std::string(parts.first), std::move(value)});
}

}  // namespace gehenna::save
