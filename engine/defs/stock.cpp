#include "defs/stock.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/splitting.hpp"
#include "core/text.hpp"
#include "defs/properties.hpp"

// data/definitions/README.md describes the format.

namespace gehenna::defs {
namespace {

constexpr std::string_view sprites_text =
#include "data/definitions/sprites.txt.inc"
    ;
constexpr std::string_view sounds_text =
#include "data/definitions/sounds.txt.inc"
    ;
constexpr std::array<std::string_view, 7> group_texts{
#include "data/definitions/effects.txt.inc"
    ,
#include "data/definitions/items.txt.inc"
    ,
#include "data/definitions/monsters.txt.inc"
    ,
#include "data/definitions/pickups.txt.inc"
    ,
#include "data/definitions/scenery.txt.inc"
    ,
#include "data/definitions/weapons.txt.inc"
    ,
// Last, as its things follow those that have DeHackEd numbers.
#include "data/definitions/spots.txt.inc"
};

[[noreturn]] void reject_word(std::string_view word) {
    throw std::logic_error("data/definitions: cannot read \"" + std::string(word) + '"');
}

template <class T>
T known(std::optional<T> value, std::string_view word) {
    if (!value) reject_word(word);
    return *value;
}

int whole_number(std::string_view word) {
    return known(parse_int(word), word);
}

/// "20" or "8/65536".
int length_in_units(std::string_view word) {
    const Fixed whole = Fixed::from_int(whole_number(take_until(word, '/')));
    return word.empty() ? whole.raw : whole.raw / whole_number(word);
}

template <class Range, class Test>
std::optional<int> position_in(const Range& range, Test test) {
    const auto found = std::find_if(range.begin(), range.end(), test);
    if (found == range.end()) return std::nullopt;
    return static_cast<int>(found - range.begin());
}

std::optional<int> flag_position(ValueKind kind, std::string_view word) {
    return position_in(flag_names(kind), [&](const FlagName& flag) { return flag.data_name == word; });
}

/// The files give entries in any order.
template <class Id, class T>
T& entry(Table<Id, T>& table, int number) {
    if (number >= table.size()) table.resize(number + 1);
    return table.items.at(number);
}

class StockReader {
public:
    Definitions read() {
        for_each_line(sprites_text, [&](std::string_view line, int /*number*/) { read_sprites(line); });
        defs_.sounds.resize(1);
        for_each_line(sounds_text, [&](std::string_view line, int /*number*/) { read_sounds(line); });
        for (const std::string_view text : group_texts) {
            for_each_line(text, [&](std::string_view line, int /*number*/) { read_line(line); });
        }
        // Names may be used before they are given, so they are looked up last.
        for (const Jump& jump : jumps_) defs_.states[jump.from].next = labelled(jump.group, jump.label);
        for (const Assignment& assignment : assignments_) {
            const Defines kind = groups_[assignment.group].defines;
            const int number = groups_[assignment.group].number;
            if (kind == Defines::Thing) assign(defs_.things.items[number], assignment);
            if (kind == Defines::Weapon) assign(defs_.weapons.items[number], assignment);
            if (kind == Defines::Ammo) assign(defs_.ammo.items[number], assignment);
            if (kind == Defines::Pickup) assign(defs_.pickups[number], assignment);
        }
        for (WeaponInfo& weapon : defs_.weapons) {
            weapon.original.ammo = weapon.ammo;
            weapon.original.ammo_per_shot = weapon.ammo_per_shot;
        }
        return std::move(defs_);
    }

private:
    struct Label {
        std::string_view name;
        StateId state;
    };
    enum class Defines : std::uint8_t { OnlyFrames, Thing, Weapon, Ammo, Pickup };
    struct Group {
        std::string_view name;
        Defines defines = Defines::OnlyFrames;
        int number = 0;
        std::vector<Label> labels;
    };
    struct Jump {
        StateId from;
        int group;
        std::string_view label;
    };
    struct Assignment {
        int group;
        std::string_view property, value;
        bool from_label = false;  ///< Most labels name no property.
    };

    void read_sprites(std::string_view line) {
        if (whole_number(take_word(line)) != defs_.sprites.size()) reject_word(line);
        while (!line.empty()) defs_.sprites.add(take_word(line));
    }

    void read_sounds(std::string_view line) {
        if (whole_number(take_word(line)) != defs_.sounds.size()) reject_word(line);
        const int priority = whole_number(take_word(line));
        while (!line.empty()) defs_.sounds.add({take_word(line), priority});
    }

    int current_group() const { return static_cast<int>(groups_.size()) - 1; }

    void read_line(std::string_view line) {
        std::string_view rest = line;
        const std::string_view first = take_word(rest);
        // "weapon" and "ammo" are also properties, whose values are names.
        const bool numbered = !rest.empty() && rest[0] >= '0' && rest[0] <= '9';
        if (first == "thing") {
            start_thing(rest);
        } else if (first == "weapon" && numbered) {
            start_definition(defs_.weapons, Defines::Weapon, rest);
        } else if (first == "ammo" && numbered) {
            start_definition(defs_.ammo, Defines::Ammo, rest);
        } else if (first == "pickup") {
            groups_.push_back({rest, Defines::Pickup, static_cast<int>(defs_.pickups.size())});
            defs_.pickups.push_back({.sprite = sprite_named(rest)});
        } else if (first == "group") {
            groups_.push_back({rest});
        } else if (first == "flags") {
            while (!rest.empty()) add_flag(take_word(rest));
        } else if (first.ends_with(':')) {
            read_label(first.substr(0, first.size() - 1), rest);
        } else if (first[0] < 'a') {
            read_frames(line);
        } else {
            while (!line.empty()) {
                std::string_view value = take_until(line, ',');
                const std::string_view property = take_word(value);
                assignments_.push_back({current_group(), property, value});
            }
        }
    }

    template <class Id, class T>
    T& start_definition(Numbered<Id, T>& table, Defines kind, std::string_view& rest) {
        int number = whole_number(take_word(rest));
        if (number < 0) number = index_of(table.intern(number, [](Id /*id*/) { return T{}; }));
        groups_.push_back({take_word(rest), kind, number});
        return entry(table, number);
    }

    void start_thing(std::string_view rest) {
        Thing& thing = start_definition(defs_.things, Defines::Thing, rest);
        thing = {.health = 1000, .radius = 20_units, .height = 16_units, .mass = 100, .reaction_time = 8};
        thing.name = groups_.back().name;
        std::replace(thing.name.begin(), thing.name.end(), '_', ' ');
        thing.class_name = rest;
    }

    void add_flag(std::string_view word) {
        const Group& group = groups_.back();
        if (group.defines == Defines::Weapon) {
            const int bit = known(flag_position(ValueKind::WeaponBits, word), word);
            return defs_.weapons.items[group.number].flags.add(static_cast<WeaponFlag>(bit));
        }
        const std::optional<int> low = flag_position(ValueKind::ThingBits, word);
        const int bit = low ? *low : first_mbf21_flag + known(flag_position(ValueKind::Mbf21ThingBits, word), word);
        defs_.things.items[group.number].flags.add(static_cast<ThingFlag>(bit));
    }

    void read_label(std::string_view label, std::string_view rest) {
        if (rest.starts_with("->")) {
            assignments_.push_back({current_group(), label, trim(rest.substr(2))});
            return;
        }
        assignments_.push_back({current_group(), label, label, true});
        waiting_labels_.push_back(label);
        if (!rest.empty()) read_frames(rest);
    }

    void read_frames(std::string_view line) {
        if (line.starts_with('@')) next_state_ = whole_number(take_word(line).substr(1));
        std::vector<Label>& labels = groups_.back().labels;
        for (const std::string_view label : waiting_labels_) labels.push_back({label, StateId{next_state_}});
        waiting_labels_.clear();

        const SpriteId sprite = sprite_named(take_word(line));
        const std::size_t arrow = std::min(line.find("->"), line.size());
        for (std::string_view runs = line.substr(0, arrow); !runs.empty();) read_run(sprite, take_until(runs, ','));
        if (arrow == line.size()) return;

        const StateId last{next_state_ - 1};
        const std::string_view target = trim(line.substr(arrow + 2));
        if (target == "stop") {
            defs_.states[last].next = StateId::None;
        } else {
            jumps_.push_back({last, current_group(), target == "loop" ? labels.back().name : target});
        }
    }

    void read_run(SpriteId sprite, std::string_view run) {
        const std::string_view letters = take_word(run);
        const std::string_view tics = take_word(run);
        State state{.tics = tics == "forever" ? -1 : whole_number(tics), .sprite = sprite};
        while (!run.empty()) {
            const std::string_view word = take_word(run);
            if (word == "bright") {
                state.bright = true;
            } else if (word == "fast") {
                state.halved_when_fast = true;
            } else {
                state.action = known(parse_action(word), word);
            }
        }
        for (const char letter : letters) {
            state.frame = static_cast<std::uint16_t>(letter - 'A');
            state.next = state.tics < 0 ? StateId::None : StateId{next_state_ + 1};
            entry(defs_.states, next_state_++) = state;
        }
    }

    SpriteId sprite_named(Name name) const {
        return SpriteId{known(position_in(defs_.sprites, [&](Name other) { return other == name; }), name.view())};
    }

    int number_named(Defines kind, std::string_view name) const {
        const auto matches = [&](const Group& group) { return group.defines == kind && group.name == name; };
        return groups_[known(position_in(groups_, matches), name)].number;
    }

    const Group& frames_of(std::string_view name) const {
        const auto matches = [&](const Group& group) {
            return group.name == name && (group.defines == Defines::Thing || group.defines == Defines::OnlyFrames);
        };
        return groups_[known(position_in(groups_, matches), name)];
    }

    WeaponSet weapons_named(std::string_view names) const {
        WeaponSet weapons;
        while (!names.empty()) weapons.add(static_cast<Weapon>(number_named(Defines::Weapon, take_word(names))));
        return weapons;
    }

    StateId labelled(int group, std::string_view label) const {
        const bool foreign = label.find('.') != std::string_view::npos;
        const std::vector<Label>& labels = (foreign ? frames_of(take_until(label, '.')) : groups_[group]).labels;
        return labels[known(position_in(labels, [&](const Label& other) { return other.name == label; }), label)].state;
    }

    int value_of(ValueKind kind, const Assignment& assignment) const {
        const std::string_view word = assignment.value;
        const auto is_sound = [name = Name(word)](const Sound& sound) { return sound.lump == name; };
        if (const auto names = enumerator_names(kind); !names.empty()) {
            return known(position_in(names, [&](std::string_view name) { return name == word; }), word);
        }
        switch (kind) {
        case ValueKind::Length: return length_in_units(word);
        case ValueKind::Frame: return index_of(labelled(assignment.group, word));
        case ValueKind::Sound: return known(position_in(defs_.sounds, is_sound), word);
        case ValueKind::Sprite: return index_of(sprite_named(word));
        case ValueKind::Thing: return number_named(Defines::Thing, word);
        case ValueKind::Weapon: return number_named(Defines::Weapon, word);
        case ValueKind::Weapons: return static_cast<int>(weapons_named(word).bits);
        case ValueKind::Ammo: return number_named(Defines::Ammo, word);
        default: return word.empty() ? 1 : whole_number(word);
        }
    }

    template <class Owner>
    void assign(Owner& owner, const Assignment& assignment) const {
        for (const PropertyOf<Owner>& property : properties<Owner>()) {
            if (property.data_name != assignment.property) continue;
            if (property.text == nullptr) return property.set(owner, value_of(property.kind, assignment));
            owner.*property.text = assignment.value;
            return;
        }
        if (!assignment.from_label) reject_word(assignment.property);
    }

    Definitions defs_;
    std::vector<Group> groups_;
    std::vector<Jump> jumps_;
    std::vector<Assignment> assignments_;
    std::vector<std::string_view> waiting_labels_;
    int next_state_ = 0;
};

}  // namespace

Definitions stock_definitions() {
    return StockReader().read();
}

Thing blank_thing(int number) {
    return {.name = "thing " + std::to_string(number)};
}

State blank_state(StateId id) {
    return {.next = id, .sprite = SpriteId::Invisible};
}

}  // namespace gehenna::defs
