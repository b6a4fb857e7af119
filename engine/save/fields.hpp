#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "core/angle.hpp"
#include "core/fields.hpp"
#include "core/flags.hpp"
#include "core/table.hpp"
#include "defs/definitions.hpp"
#include "save/cbor.hpp"
#include "sim/pool.hpp"

// Writes and reads any value made of GEHENNA_FIELDS structs. A struct is a record keyed by its fields' names: one that
// the record lacks keeps its default, and one that the struct lacks is skipped.

namespace gehenna::save {

template <HasFields T>
inline constexpr auto field_names_of = [] {
    std::array<std::string_view, std::count(T::field_names.begin(), T::field_names.end(), ',') + 1> names;
    std::string_view rest = T::field_names;
    for (std::string_view& name : names) {
        rest.remove_prefix(rest.find_first_not_of(", "));
        name = rest.substr(0, rest.find(','));
        rest.remove_prefix(name.size());
    }
    return names;
}();

/// One field of a record, and what a `Worker` does with a field of its type. Passing these to a plain loop keeps the
/// code for hundreds of fields small, and quick to compile.
template <class Worker>
struct FieldJob {
    void* field;
    void (*work)(Worker& worker, void* field);

    /// Notes the field's name in any damage that is found.
    void run(Worker& worker, std::string_view name) const {
        try {
            work(worker, field);
        } catch (cbor::Damage& damage) {
            damage.path.insert(0, std::string(name) + (damage.path.empty() ? "" : "."));
            throw;
        }
    }
};

template <class Worker, class T>
FieldJob<Worker> job_for(T& field) {
    return {const_cast<void*>(static_cast<const void*>(&field)),
            [](Worker& worker, void* erased) { worker.visit(*static_cast<T*>(erased)); }};
}

/// Calls `worker.visit_record(names, jobs)`, whose jobs call `worker.visit(field)`.
template <class Worker, class T>
void work_on_record(Worker& worker, T& record) {
    record.visit_fields([&](auto&... fields) {
        const FieldJob<Worker> jobs[] = {job_for<Worker>(fields)...};
        worker.visit_record(field_names_of<std::remove_const_t<T>>, jobs);
    });
}

using FieldNames = std::span<const std::string_view>;

template <class T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;

/// An id that is saved as its DeHackEd number, since the id itself may differ in another release.
template <class Id>
concept PatchId = requires(const defs::Definitions& defs, Id id) {
    defs.table_of(id);
};
/// Stands for `Weapon::None`, which is also what it becomes as a byte.
inline constexpr int no_weapon_number = -1;

struct FieldWriter {
    cbor::Writer out;
    const defs::Definitions* defs = nullptr;  ///< Without them, a `PatchId` is written as it is.

    template <Number T>
    void write(T value) {
        if constexpr (PatchId<T>) {
            if (std::is_same_v<T, Weapon> && index_of(value) == index_of(Weapon::None)) return write(no_weapon_number);
            if (defs != nullptr) return write(defs->table_of(value).number_of(value));
        }
        out.integer(static_cast<std::int64_t>(value));
    }
    void write(Fixed value) { write(value.raw); }
    void write(Angle value) { write(value.raw); }
    void write(Name name) { out.string(cbor::Kind::Bytes, name.view()); }
    /// As bytes, since nothing makes a file's name UTF-8.
    void write(const std::string& text) { out.string(cbor::Kind::Bytes, text); }
    void write(const Bytes& bytes) { out.string(cbor::Kind::Bytes, as_text(bytes)); }
    void write(std::monostate /*nothing*/) { out.begin(cbor::Kind::Record, 0); }

    template <class Flag, class Bits>
    void write(Flags<Flag, Bits> flags) {
        write(flags.bits);
    }

    template <HasFields T>
    void write(const T& record) {
        work_on_record(*this, record);
    }

    template <class T>
    void write(const std::map<std::string, T, std::less<>>& named) {
        out.begin(cbor::Kind::Record, named.size());
        for (const auto& [name, value] : named) {
            out.string(cbor::Kind::Text, name);
            write(value);
        }
    }

    /// As a list of keys and values by turns.
    template <Number Key, class T>
    void write(const std::map<Key, T>& sparse) {
        out.begin(cbor::Kind::List, 2 * sparse.size());
        for (const auto& [key, value] : sparse) {
            write(key);
            write(value);
        }
    }

    /// Any array, vector or table.
    template <class List>
    requires requires(List list) { list.begin(); }
    void write(const List& list) {
        out.begin(cbor::Kind::List, list.end() - list.begin());
        for (const auto& item : list) write(item);
    }

    template <class... Kinds>
    void write(const std::variant<Kinds...>& variant) {
        out.begin(cbor::Kind::List, 2);
        write(variant.index());
        std::visit([this](const auto& value) { this->write(value); }, variant);
    }

    template <class Id, class T>
    void write(const sim::Pool<Id, T>& pool) {
        out.begin(cbor::Kind::List, 2);
        out.begin(cbor::Kind::List, pool.size());
        for (const Id id : pool.ids()) write(pool[id]);
        write(pool.vacant);
    }

    void visit(const auto& field) { write(field); }
    void visit_record(FieldNames names, const FieldJob<FieldWriter>* jobs);
};

/// Throws `cbor::Damage`.
struct FieldReader {
    cbor::Reader in;
    const defs::Definitions* defs = nullptr;  ///< Without them, a `PatchId` is read as it is.

    template <Number T>
    void read(T& value) {
        const std::int64_t number = in.integer();
        value = static_cast<T>(number);
        if (static_cast<std::int64_t>(value) != number) cbor::reject("is out of range");
    }
    template <Number T>
    requires PatchId<T>
    void read(T& id) {
        int number = 0;
        read(number);
        id = static_cast<T>(number);
        if (defs == nullptr || (std::is_same_v<T, Weapon> && number == no_weapon_number)) return;
        const std::optional<T> found = defs->table_of(id).find(number);
        if (!found) cbor::reject("refers to something that does not exist");
        id = *found;
    }
    void read(Fixed& value) { read(value.raw); }
    void read(Angle& value) { read(value.raw); }
    void read(Name& name) { name = in.string(cbor::Kind::Bytes); }
    void read(std::string& text) { text = in.string(cbor::Kind::Bytes); }
    void read(std::monostate& /*nothing*/) { in.skip(); }

    void read(Bytes& bytes) {
        const std::string_view text = in.string(cbor::Kind::Bytes);
        bytes.assign(text.begin(), text.end());
    }

    template <class Flag, class Bits>
    void read(Flags<Flag, Bits>& flags) {
        read(flags.bits);
    }

    template <HasFields T>
    void read(T& record) {
        work_on_record(*this, record);
    }

    template <class T>
    void read(std::map<std::string, T, std::less<>>& named) {
        constexpr std::size_t node_size = 128;
        for (std::size_t left = count(cbor::Kind::Record, node_size); left > 0; --left) {
            read(named[std::string(in.string(cbor::Kind::Text))]);
        }
    }

    template <Number Key, class T>
    void read(std::map<Key, T>& sparse) {
        constexpr std::size_t half_a_node = 32;
        const std::size_t items = count(cbor::Kind::List, half_a_node);
        if (items % 2 != 0) cbor::reject("has a key with no value");
        for (std::size_t left = items / 2; left > 0; --left) {
            Key key{};
            read(key);
            read(sparse[key]);
        }
    }

    template <class T>
    void read(std::vector<T>& list) {
        list.resize(count(cbor::Kind::List, sizeof(T)));
        for (T& item : list) read(item);
    }

    /// It may have been shorter when it was written.
    template <class T, std::size_t Size>
    void read(std::array<T, Size>& array) {
        const std::uint64_t size = in.begin(cbor::Kind::List);
        if (size > Size) cbor::reject("is too long");
        for (std::size_t i = 0; i < size; ++i) read(array[i]);
    }

    template <class Id, class T>
    void read(Table<Id, T>& table) {
        read(table.items);
    }

    template <class Enum, class T, int Count>
    void read(EnumArray<Enum, T, Count>& array) {
        read(array.items);
    }

    template <class... Kinds>
    void read(std::variant<Kinds...>& variant) {
        begin_pair();
        std::size_t wanted = 0;
        read(wanted);
        std::size_t index = 0;
        const bool known = ((index++ == wanted && (read(variant.template emplace<Kinds>()), true)) || ...);
        if (!known) cbor::reject("is of an unknown kind");
    }

    template <class Id, class T>
    void read(sim::Pool<Id, T>& pool) {
        begin_pair();
        pool.resize(static_cast<int>(count(cbor::Kind::List, sizeof(T))));
        for (const Id id : pool.ids()) read(pool[id]);
        read(pool.vacant);
    }

    void visit(auto& field) { read(field); }
    void visit_record(FieldNames names, const FieldJob<FieldReader>* jobs);
    /// Begins a list or record whose items each take `item_size` bytes of memory.
    std::size_t count(cbor::Kind kind, std::size_t item_size);
    void begin_pair();
};

Bytes encode(const auto& value, const defs::Definitions* defs = nullptr) {
    FieldWriter writer{.defs = defs};
    writer.write(value);
    return writer.out.take();
}

/// Throws `cbor::Damage`.
template <class T>
T decode(ByteView bytes, const defs::Definitions* defs = nullptr) {
    T value{};
    FieldReader{cbor::Reader(bytes), defs}.read(value);
    return value;
}

}  // namespace gehenna::save
