#pragma once

#include <array>
#include <map>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "core/angle.hpp"
#include "core/flags.hpp"
#include "core/table.hpp"
#include "game/save_cbor.hpp"
#include "sim/pool.hpp"

// Writes and reads any value made of GEHENNA_FIELDS structs. A struct is a record keyed by its fields' names: one that
// the record lacks keeps its default, and one that the struct lacks is skipped.

namespace gehenna::game {

template <class T>
concept Record = requires {
    T::field_names;
};

template <Record T>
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

/// Calls `visit(name, field)` for each field, and notes the name in any damage that it throws.
template <class T>
void for_each_field(T& record, auto visit) {
    constexpr auto& names = field_names_of<std::remove_const_t<T>>;
    std::size_t index = 0;
    try {
        record.visit_fields([&](auto&... fields) { ((visit(names[index], fields), ++index), ...); });
    } catch (cbor::Damage& damage) {
        damage.path.insert(0, std::string(names[index]) + (damage.path.empty() ? "" : "."));
        throw;
    }
}

template <class T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;

struct FieldWriter {
    cbor::Writer out;

    void write(Number auto value) { out.integer(static_cast<std::int64_t>(value)); }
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

    template <Record T>
    void write(const T& record) {
        out.begin(cbor::Kind::Record, field_names_of<T>.size());
        for_each_field(record, [this](std::string_view name, const auto& field) { write_field(name, field); });
    }

    template <class T>
    void write(const std::map<std::string, T, std::less<>>& named) {
        out.begin(cbor::Kind::Record, named.size());
        for (const auto& [name, value] : named) write_field(name, value);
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

    void write_field(std::string_view name, const auto& value) {
        out.string(cbor::Kind::Text, name);
        write(value);
    }
};

/// Throws `cbor::Damage`.
struct FieldReader {
    cbor::Reader in;

    template <Number T>
    void read(T& value) {
        const std::int64_t number = in.integer();
        value = static_cast<T>(number);
        if (static_cast<std::int64_t>(value) != number) throw cbor::Damage{"is out of range"};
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

    template <Record T>
    void read(T& record) {
        std::uint64_t left = in.begin(cbor::Kind::Record);
        std::string_view key;
        const auto next_key = [&] { key = left > 0 ? in.string(cbor::Kind::Text) : std::string_view(); };
        // Fields in the struct's own order are all read in one pass.
        for (next_key(); left > 0;) {
            const std::uint64_t before = left;
            for_each_field(record, [&](std::string_view name, auto& field) {
                if (name != key) return;
                this->read(field);
                --left;
                next_key();
            });
            if (left != before) continue;
            in.skip();
            --left;
            next_key();
        }
    }

    template <class T>
    void read(std::map<std::string, T, std::less<>>& named) {
        constexpr std::size_t node_size = 128;
        for (std::size_t left = count(cbor::Kind::Record, node_size); left > 0; --left) {
            read(named[std::string(in.string(cbor::Kind::Text))]);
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
        if (size > Size) throw cbor::Damage{"is too long"};
        for (std::size_t i = 0; i < size; ++i) read(array[i]);
    }

    template <class Id, class T>
    void read(Table<Id, T>& table) {
        read(table.items);
    }

    template <class Enum, class T>
    void read(EnumArray<Enum, T>& array) {
        read(array.items);
    }

    template <class... Kinds>
    void read(std::variant<Kinds...>& variant) {
        begin_pair();
        std::size_t wanted = 0;
        read(wanted);
        std::size_t index = 0;
        const bool known = ((index++ == wanted && (read(variant.template emplace<Kinds>()), true)) || ...);
        if (!known) throw cbor::Damage{"is of an unknown kind"};
    }

    template <class Id, class T>
    void read(sim::Pool<Id, T>& pool) {
        begin_pair();
        pool.resize(static_cast<int>(count(cbor::Kind::List, sizeof(T))));
        for (const Id id : pool.ids()) read(pool[id]);
        read(pool.vacant);
    }

    std::size_t count(cbor::Kind kind, std::size_t item_size) {
        const std::uint64_t items = in.begin(kind);
        in.charge(items * item_size);
        return items;
    }

    void begin_pair() {
        if (in.begin(cbor::Kind::List) != 2) throw cbor::Damage{"is not a pair"};
    }
};

}  // namespace gehenna::game
