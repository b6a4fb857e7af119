#pragma once

#include <optional>
#include <vector>

#include "core/lists.hpp"
#include "reach/moves.hpp"

namespace gehenna::reach {

enum class SpecialId : std::int32_t { None = -1 };

/// Anything that can happen in a map and open the way: a line's special, a key being taken, a boss dying.
struct Special {
    enum class Source : std::uint8_t {
        Line,
        Pickup,  ///< Of `thing`.
        Death,   ///< Of `thing`.
        Boss,    ///< The death of every thing of the type `boss`.
        Time,    ///< It happens by itself, if `thing` is there or is None.
    };

    Source source{};
    LineId line = LineId::None;
    ThingId thing = ThingId::None;
    ThingType boss = ThingType::None;
    defs::LineSpecial does;
    std::optional<Key> key;
    std::vector<Move> moves;

    bool repeats() const { return does.is(defs::LineOption::Repeats); }
    /// It is a mistake, which Doom applies to every untagged sector.
    bool lacks_tag() const { return does.tag == 0 && does.is(defs::LineOption::NeedsTag); }
    /// Whether what it does stays done.
    bool lasts() const { return !does.as<defs::action::Teleport>() && (moves.empty() || !moves.front().returns); }
    defs::Triggers triggers() const { return does.triggers.with(does.lax_triggers); }
};

struct MoveOf {
    SpecialId special{};
    const Move* move = nullptr;
};

/// The specials of a map that matter to where a player can go.
class Specials {
public:
    explicit Specials(const MapAnalysis& analysis);
    Specials(const Specials&) = delete;
    Specials& operator=(const Specials&) = delete;

    IdRange<SpecialId> ids() const { return all_.ids(); }
    int size() const { return all_.size(); }
    const Special& operator[](SpecialId id) const { return all_[id]; }
    SpecialId on(LineId line) const { return by_line_[line]; }
    std::span<const MoveOf> moves(SectorId sector) const { return moves_[sector]; }
    /// The other sectors whose moves go by this one's heights.
    std::span<const SectorId> followers(SectorId sector) const { return followers_[sector]; }
    /// False if they move so many sectors that some were left out.
    bool complete() const { return complete_; }

private:
    void add(Special special, const MapAnalysis& analysis);
    void add_things(const MapAnalysis& analysis);
    void index_moves(const map::Map& map);

    Table<SpecialId, Special> all_;
    Table<LineId, SpecialId> by_line_;
    Lists<SectorId, MoveOf> moves_;
    Lists<SectorId, SectorId> followers_;
    std::size_t move_count_ = 0;
    bool complete_ = true;
};

/// Whether the keys open it.
bool unlocks(Flags<Key> keys, defs::Lock lock);

}  // namespace gehenna::reach
