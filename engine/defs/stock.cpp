#include "defs/stock.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/splitting.hpp"
#include "core/text.hpp"
#include "defs/action_parameters.hpp"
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
constexpr std::array<std::string_view, 10> group_texts{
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
// These come last, as their numbers are negative.
#include "data/definitions/spots.txt.inc"
    ,
#include "data/definitions/id24_monsters.txt.inc"
    ,
#include "data/definitions/id24_scenery.txt.inc"
    ,
#include "data/definitions/id24_weapons.txt.inc"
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

/// "20" or "8/65536". An argument is a length or an angle only if it has the stroke: "-8/1".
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

/// The files give entries in any order, but all the negative numbers after the others.
template <class Id, class T>
Id entry(Numbered<Id, T>& table, int number) {
    if (number >= table.size()) table.resize(number + 1);
    return table.intern(number, [](Id /*id*/) { return T{}; });
}

class StockReader {
public:
    Definitions read() {
        for_each_line(sprites_text, [&](std::string_view line, int /*number*/) { read_sprites(line); });
        for_each_line(sounds_text, [&](std::string_view line, int /*number*/) { read_sounds(line); });
        for (const std::string_view text : group_texts) {
            for_each_line(text, [&](std::string_view line, int /*number*/) { read_line(line); });
        }
        // Names may be used before they are given, so they are looked up last.
        for (const Jump& jump : jumps_) defs_.states[jump.from].next = labelled(jump.group, jump.label);
        for (const Call& call : calls_) read_arguments(call);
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
            weapon.original.choice = weapon.choice;
        }
        for (AmmoInfo& ammo : defs_.ammo) ammo.original = ammo.supply;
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
        int number = 0;  ///< Its id.
        std::vector<Label> labels;
    };
    struct Jump {
        StateId from;
        int group;
        std::string_view label;
    };
    struct Call {
        StateId state;
        int group;
        std::string_view arguments;
    };
    struct Assignment {
        int group;
        std::string_view property, value;
        bool from_label = false;  ///< Most labels name no property.
    };

    void read_sprites(std::string_view line) {
        for (int number = whole_number(take_word(line)); !line.empty(); ++number) {
            const SpriteId id = entry(defs_.sprites, number);
            defs_.sprites[id] = take_word(line);
        }
    }

    void read_sounds(std::string_view line) {
        int number = whole_number(take_word(line));
        for (const int priority = whole_number(take_word(line)); !line.empty(); ++number) {
            const SoundId id = entry(defs_.sounds, number);
            defs_.sounds[id] = {take_word(line), priority};
        }
    }

    int current_group() const { return static_cast<int>(groups_.size()) - 1; }

    void read_line(std::string_view line) {
        std::string_view rest = line;
        const std::string_view first = take_word(rest);
        // "weapon" and "ammo" are also properties, whose values are names.
        const bool numbered = !rest.empty() && (rest[0] == '-' || (rest[0] >= '0' && rest[0] <= '9'));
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
        const Id id = entry(table, whole_number(take_word(rest)));
        groups_.push_back({take_word(rest), kind, index_of(id)});
        return table[id];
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
        if (const std::optional<int> bit = flag_position(ValueKind::Id24ThingBits, word))
            return defs_.things.items[group.number].id24.flags.add(static_cast<Id24Flag>(*bit));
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
        for (const std::string_view label : waiting_labels_)
            labels.push_back({label, entry(defs_.states, next_state_)});
        waiting_labels_.clear();

        const SpriteId sprite = sprite_named(take_word(line));
        const std::size_t arrow = std::min(line.find("->"), line.size());
        for (std::string_view runs = line.substr(0, arrow); !runs.empty();) read_run(sprite, take_until(runs, ','));
        if (arrow == line.size()) return;

        const StateId last = entry(defs_.states, next_state_ - 1);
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
        std::string_view words = take_until(run, '(');
        const std::string_view arguments = take_until(run, ')');
        while (!words.empty()) {
            const std::string_view word = take_word(words);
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
            const StateId id = entry(defs_.states, next_state_++);
            // One that leads on is followed by the next number, which therefore takes the next id.
            state.next = state.tics < 0 ? StateId::None : StateId{index_of(id) + 1};
            defs_.states[id] = state;
            if (!arguments.empty()) calls_.push_back({id, current_group(), arguments});
        }
    }

    void read_arguments(Call call) {
        State& state = defs_.states[call.state];
        const std::array kinds = parameters_of(state.action).kinds;
        for (std::size_t i = 0; !call.arguments.empty(); ++i) {
            const ValueKind kind = i < kinds.size() ? kinds[i] : ValueKind::Number;
            const std::string_view word = take_word(call.arguments);
            const int value = word.find('/') != std::string_view::npos ? length_in_units(word)
                                                                       : value_of(kind, {call.group, {}, word});
            arguments_of(state)[i] = patch_number(defs_, kind, value);
            set_named(state, kind, value);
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
        case ValueKind::ThingBits: return 1 << known(flag_position(kind, word), word);
        default: return word.empty() ? 1 : whole_number(word);
        }
    }

    template <class Owner>
    void assign(Owner& owner, const Assignment& assignment) const {
        for (const PropertyOf<Owner>& property : properties<Owner>()) {
            if (property.data_name != assignment.property) continue;
            if (property.set_text != nullptr) return property.set_text(owner, assignment.value);
            return property.set(owner, value_of(property.kind, assignment));
        }
        if (!assignment.from_label) reject_word(assignment.property);
    }

    Definitions defs_;
    std::vector<Group> groups_;
    std::vector<Jump> jumps_;
    std::vector<Call> calls_;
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
