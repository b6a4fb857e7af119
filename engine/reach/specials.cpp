#include "reach/specials.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "defs/boss_actions.hpp"
#include "reach/frames.hpp"

namespace gehenna::reach {
namespace {

using Source = Special::Source;

constexpr std::size_t most_moves = 1'000'000;

defs::LineSpecial doom_special(int number, int tag) {
    return defs::resolve_line_special(defs::Dialect::Doom, {number, {tag}});
}

/// Lists what code pointers may do, by way of the things that they spawn too.
class FrameReader {
public:
    explicit FrameReader(const MapAnalysis& analysis) : analysis_(analysis), defs_(analysis.content.defs) {}

    /// With no `thing` filled in.
    std::vector<Special> read(ThingType type) {
        const defs::Thing& thing = defs_.things[type];
        found_.clear();
        spawned_ = {ThingType::None, type};
        placed_ = type;
        read_living(type, Source::Time);
        const bool dies_alone = !thing.flags.has(defs::ThingFlag::Shootable) || std::exchange(dies_, false);
        read_dying(type, dies_alone ? Source::Time : Source::Death);
        return std::move(found_);
    }

    std::vector<Special> read(const defs::WeaponInfo& weapon) {
        found_.clear();
        placed_ = ThingType::None;
        read_frames(ThingType::Player, Source::Time,
                    {weapon.raise, weapon.lower, weapon.ready, weapon.fire, weapon.flash});
        return std::move(found_);
    }

private:
    void read_living(ThingType type, Source source) {
        const defs::Thing& thing = defs_.things[type];
        read_frames(type, source, {thing.spawn, thing.see, thing.pain, thing.melee, thing.missile});
    }

    void read_dying(ThingType type, Source source) {
        const defs::Thing& thing = defs_.things[type];
        read_frames(type, source, {thing.death, thing.gib, thing.raise});
        read_spawned(thing.drops, source);
    }

    void read_spawned(ThingType type, Source source) {
        if (!spawned_.insert(type).second) return;
        if (const auto key = analysis_.key_of(type)) found_.push_back({.source = source, .key = key});
        read_living(type, source);
        read_dying(type, source);
    }

    void read_frames(ThingType type, Source source, std::initializer_list<StateId> firsts) {
        // A boss that was spawned may be the only one of its kind.
        const Source last_death = source == Source::Death && type == placed_ ? Source::Boss : source;
        const auto add_for_boss = [&](const defs::BossAction& action) {
            const defs::LineSpecial does =
                action.args ? defs::resolve_line_special(defs::Dialect::Hexen, {action.special, *action.args})
                            : doom_special(action.special, action.tag);
            found_.push_back({.source = last_death, .boss = type, .does = does});
        };
        for (const StateId id : frames_from(defs_, firsts)) {
            const defs::State& state = defs_.states[id];
            switch (state.action) {
            case defs::Action::BrainDie: found_.push_back({.source = source, .does = {defs::action::Exit{}}}); break;
            case defs::Action::LineEffect:
                found_.push_back({.source = source, .does = doom_special(state.misc[0], state.misc[1])});
                break;
            case defs::Action::KeenDie: add_for_boss(defs::keen_action); break;
            case defs::Action::BossDeath:
                for (const defs::BossAction& action : defs::boss_actions(
                         analysis_.level, defs_.edition, analysis_.rules, type, defs_.things[type].flags))
                    add_for_boss(action);
                break;
            case defs::Action::Die: dies_ = true; break;
            default: read_spawned(state.named_thing, source);
            }
        }
    }

    const MapAnalysis& analysis_;
    const defs::Definitions& defs_;
    std::vector<Special> found_;
    std::set<ThingType> spawned_;
    ThingType placed_ = ThingType::None;
    bool dies_ = false;
};

/// The doors that open by themselves, and whatever scripts may do to a sector with a tag.
std::vector<Move> moves_without_lines(const MapAnalysis& analysis) {
    using enum defs::Direction;
    using enum defs::Goal;
    using enum defs::Surface;
    constexpr int door_lip = -4;
    std::vector<Move> moves;
    for (const SectorId id : analysis.map.sectors.ids()) {
        const map::Sector& sector = analysis.map.sectors[id];
        if (sector.type.effect == defs::SectorEffect::DoorOpens)
            moves.push_back({id, Ceiling, Up, LowestCeiling, door_lip});
        if (!analysis.has_scripts || sector.tag == 0) continue;
        moves.push_back({id, Floor, Down, LowestFloor});
        moves.push_back({id, Floor, Up, HighestFloor});
        moves.push_back({id, Ceiling, Up, HighestCeiling});
    }
    return moves;
}

}  // namespace

Specials::Specials(const MapAnalysis& analysis) {
    by_line_.resize(analysis.map.lines.size(), SpecialId::None);
    for (const auto& [line, special] : analysis.map.line_specials.entries)
        add({.source = Source::Line, .line = line, .does = special}, analysis);
    add_things(analysis);
    all_.add({.source = Source::Time, .moves = moves_without_lines(analysis)});
    index_moves(analysis.map);
}

void Specials::add(Special special, const MapAnalysis& analysis) {
    const defs::LineSpecial& does = special.does;
    const bool tag_zero_acts = analysis.rules.zero_tags_act && !does.is(defs::LineOption::Generalized);
    if (special.lacks_tag() && !tag_zero_acts) return;
    if (does.tag == 0 && does.is(defs::LineOption::IgnoredWithoutTag)) return;
    complete_ = complete_ && move_count_ < most_moves;
    if (complete_) special.moves = moves_of(analysis, does, special.line);
    move_count_ += special.moves.size();
    const bool matters =
        special.key || !special.moves.empty() || does.as<defs::action::Exit>() || does.as<defs::action::Teleport>();
    if (!matters) return;
    if (special.line != LineId::None) by_line_[special.line] = SpecialId{all_.size()};
    all_.add(std::move(special));
}

void Specials::add_things(const MapAnalysis& analysis) {
    const defs::Definitions& defs = analysis.content.defs;
    FrameReader reader(analysis);
    std::map<ThingType, std::vector<Special>> by_type;
    for (const ThingId id : analysis.things()) {
        const ThingType type = analysis.type_of(analysis[id]);
        if (type == ThingType::None) continue;
        if (const auto key = analysis.key_of(type)) add({.source = Source::Pickup, .thing = id, .key = key}, analysis);
        const auto [known, is_new] = by_type.try_emplace(type);
        if (is_new) known->second = reader.read(type);
        for (Special special : known->second) {
            if (special.source == Source::Boss && !is_new) continue;
            if (special.source != Source::Boss) special.thing = id;
            add(std::move(special), analysis);
        }
    }
    for (const auto& [id, special] : analysis.thing_specials) {
        const bool is_item = analysis.pickup_of(analysis.type_of(analysis[id])) != nullptr;
        add({.source = is_item ? Source::Pickup : Source::Death, .thing = id, .does = special}, analysis);
    }

    // The player, missiles and weapons may be in any map.
    const auto add_for_any_time = [&](std::vector<Special> specials) {
        for (Special& special : specials) {
            special.source = Source::Time;
            add(std::move(special), analysis);
        }
    };
    for (const ThingType type : IdRange<ThingType>{index_of(ThingType::Player), index_of(ThingType::BfgSpray)}) {
        if (defs.things[type].map_type <= 0) add_for_any_time(reader.read(type));
    }
    for (const defs::WeaponInfo& weapon : defs.weapons) add_for_any_time(reader.read(weapon));
}

void Specials::index_moves(const map::Map& map) {
    std::vector<std::pair<SectorId, MoveOf>> moves;
    std::set<std::pair<SectorId, SectorId>> followers;
    for (const SpecialId id : ids()) {
        for (const Move& move : all_[id].moves) {
            moves.emplace_back(move.sector, MoveOf{id, &move});
            if (move.goal == defs::Goal::TriggerFloor) followers.emplace(move.model, move.sector);
        }
    }
    moves_ = {map.sectors.size(), moves};
    for (const map::Line& line : map.lines) {
        if (line.back == SectorId::None || line.back == line.front) continue;
        if (!moves_[line.back].empty()) followers.emplace(line.front, line.back);
        if (!moves_[line.front].empty()) followers.emplace(line.back, line.front);
    }
    followers_ = {map.sectors.size(), {followers.begin(), followers.end()}};
}

bool unlocks(Flags<Key> keys, defs::Lock lock) {
    using enum Key;
    using defs::Lock;
    const bool blue = keys.has({BlueCard, BlueSkull});
    const bool yellow = keys.has({YellowCard, YellowSkull});
    const bool red = keys.has({RedCard, RedSkull});
    switch (lock) {
    case Lock::None:
    case Lock::PlayersOnly: return true;
    case Lock::Blue: return blue;
    case Lock::Yellow: return yellow;
    case Lock::Red: return red;
    case Lock::AnyKey: return !keys.empty();
    case Lock::EachColour: return blue && yellow && red;
    case Lock::EveryKey: return keys.has_all({BlueCard, YellowCard, RedCard, BlueSkull, YellowSkull, RedSkull});
    default: return keys.has(static_cast<Key>(index_of(lock) - index_of(Lock::BlueCard)));
    }
}

}  // namespace gehenna::reach
