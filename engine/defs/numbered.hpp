#pragma once

#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/table.hpp"

namespace gehenna::defs {

/// Whether a number is among those that ID24 keeps for id Software's own definitions: 0x90000000 to 0xBFFFFFFF.
constexpr bool is_id24_number(int number) {
    return number >= -0x7000'0000 && number < -0x4000'0000;
}

/// A table whose entries patches know by number. Doom's and MBF's entries come first, and their ids are their numbers.
/// Any other number takes the next id, so a patch pays for how many it uses and not for how large they are.
///
/// Ids depend on the patches and on the release. Whatever a person reads or a file stores holds the number.
template <class Id, class T>
class Numbered : public Table<Id, T> {
public:
    /// An id outside the table stands for itself.
    int number_of(Id id) const {
        const int added = index_of(id) - built_in_count();
        return added >= 0 && added < std::ssize(added_numbers_) ? added_numbers_[added] : index_of(id);
    }

    std::optional<Id> find(int number) const {
        if (number >= 0 && number < built_in_count()) return static_cast<Id>(number);
        const auto found = added_ids_.find(number);
        return found == added_ids_.end() ? std::nullopt : std::optional(found->second);
    }

    /// The id of `number`, which gets the entry `make(new_id)` if it has none yet.
    template <class Make>
    Id intern(int number, Make make) {
        if (const std::optional<Id> id = find(number)) return *id;
        added_numbers_.push_back(number);
        return added_ids_[number] = this->add(make(static_cast<Id>(this->size())));
    }

private:
    int built_in_count() const { return this->size() - static_cast<int>(added_numbers_.size()); }

    std::vector<int> added_numbers_;
    std::unordered_map<int, Id> added_ids_;
};

}  // namespace gehenna::defs
