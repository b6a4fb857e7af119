#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "save/fields.hpp"

namespace gehenna::save {

/// A struct as an earlier version saved it, for a migration to edit. Its fields stay encoded until they are asked for.
///
/// A path is field names joined by dots: "level.brain.targets". An edit of a field that is absent does nothing, since
/// the field keeps its default anyway. Everything here throws `cbor::Damage`.
class OldRecord {
public:
    using Edit = std::function<void(OldRecord& record)>;

    /// From `each`: where the record is in its list, which for a table or a pool is its id.
    int index = 0;
    /// From `each`: the position of the record's type in its variant, if it is in one. Setting it changes the type.
    int alternative = -1;

    OldRecord() = default;
    explicit OldRecord(ByteView encoded);
    Bytes encoded() const;

    /// Renames a field, or moves it into or out of a nested record.
    void move(std::string_view from, std::string_view to);

    /// Edits the record at `path`, or each record of the list, table, pool or variant that is there.
    void each(std::string_view path, const Edit& edit);

    /// `T` is any type that can be saved, such as a struct that gives the field's old shape.
    template <class T>
    T get(std::string_view path) const {
        const Bytes value = find(path);
        return value.empty() ? T{} : decode<T>(value);
    }

    template <class T>
    void set(std::string_view path, const T& value) {
        put(path, encode(value));
    }

    /// Replaces a field that was an `Old` with what `convert` makes of it.
    template <class Old>
    void convert(std::string_view path, auto convert) {
        if (const Bytes old = find(path); !old.empty()) set(path, convert(decode<Old>(old)));
    }

private:
    struct Field {
        std::string name;
        Bytes value;
    };

    /// These take and give encoded values, of which an empty one is absent.
    Bytes find(std::string_view path) const;
    void put(std::string_view path, Bytes value);

    std::vector<Field> fields_;
};

}  // namespace gehenna::save
