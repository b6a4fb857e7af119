#include "demo/trace.hpp"

#include <charconv>

#include "core/numbered_list.hpp"
#include "game/state.hpp"

namespace gehenna::demo {
namespace {

void append_number(std::string& out, std::int64_t number) {
    std::array<char, 20> digits{};
    out.append(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
}

template <std::size_t Count>
void append_changes(std::string& out, char record, int number, const std::array<std::string_view, Count>& names,
                    const std::array<std::int32_t, Count>& before, const std::array<std::int32_t, Count>& now) {
    if (before == now) return;
    out += {record, ' '};
    append_number(out, number);
    for (std::size_t i = 0; i < Count; ++i) {
        if (before[i] == now[i]) continue;
        out.append(" ").append(names[i]).append("=");
        append_number(out, names[i] == "angle" ? std::int64_t{static_cast<std::uint32_t>(now[i])} : now[i]);
    }
    out += '\n';
}

/// "# @57 see trywalk*2 @0 lights"
void append_draws(std::string& out, const sim::Level& level) {
    const std::vector<sim::Draw>& draws = level.report.draws;
    if (draws.empty()) return;
    out += '#';
    for (std::size_t first = 0, end = 0; first < draws.size(); first = end) {
        const sim::Draw draw = draws[first];
        while (end < draws.size() && draws[end].actor == draw.actor && draws[end].purpose == draw.purpose) ++end;
        if (first == 0 || draws[first - 1].actor != draw.actor) {
            append_number(out += " @", draw.actor == sim::ActorId::None ? 0 : level.actors[draw.actor].number);
        }
        out.append(" ").append(sim::name_of(draw.purpose));
        if (end - first > 1) append_number(out += '*', static_cast<std::int64_t>(end - first));
    }
    out += '\n';
}

void append_actors(std::string& out, const std::vector<Observation::Actor>& before,
                   const std::vector<Observation::Actor>& now) {
    std::string removals;
    auto old = before.begin();
    const auto remove_below = [&](int number) {
        for (; old != before.end() && old->number < number; ++old)
            removals += "r " + std::to_string(old->number) + '\n';
    };
    for (const Observation::Actor& actor : now) {
        remove_below(actor.number);
        const bool known = old != before.end() && old->number == actor.number;
        append_changes(out, 'a', actor.number, actor_fields, known ? (old++)->values : decltype(actor.values){},
                       actor.values);
    }
    remove_below(std::numeric_limits<int>::max());
    out += removals;
}

void append_level(std::string& out, Observation& before, const Observation& now) {
    before.players.resize(now.players.size());
    before.sectors.resize(now.sectors.size());
    before.lines.resize(now.lines.size());
    for (std::size_t i = 0; i < now.players.size(); ++i) {
        append_changes(out, 'p', now.players[i].number, player_fields, before.players[i].values, now.players[i].values);
    }
    append_actors(out, before.actors, now.actors);
    for (int i = 0; i < std::ssize(now.sectors); ++i)
        append_changes(out, 's', i, sector_fields, before.sectors[i], now.sectors[i]);
    for (int i = 0; i < std::ssize(now.lines); ++i)
        append_changes(out, 'l', i, line_fields, before.lines[i], now.lines[i]);
}

/// In the order of the map's start spots.
void append_polyobjects(std::string& out, const map::Map& map, Observation& before, const Observation& now) {
    before.polyobjects.resize(now.polyobjects.size());
    for (const map::Polyobject& shape : map.polyobjects.all) {
        const auto found = place_in(now.polyobjects, shape.number);
        append_changes(out, 'o', shape.number, polyobject_fields,
                       before.polyobjects[found - now.polyobjects.begin()].values, found->values);
    }
}

}  // namespace

void TraceWriter::record(const game::Game& game, std::string& out) {
    if (!std::exchange(started_, true)) out.append(trace_header) += '\n';
    observe(game, now_);
    append_number(out += "t ", now_.tic);
    append_number(out += ' ', now_.draws);
    out += '\n';
    append_draws(out, game.state().level);
    if (now_.level_loaded) {
        out += "level " + now_.map.text() + '\n';
        last_ = {};
    }
    if (now_.phase == scene::Phase::Level) {
        append_level(out, last_, now_);
        append_polyobjects(out, game.state().level.map(), last_, now_);
    } else if (now_.phase != last_.phase) {
        out += now_.phase == scene::Phase::Tally ? "intermission\n" : "finale\n";
    }
    std::swap(last_, now_);
}

}  // namespace gehenna::demo
