#include "demo/comparison.hpp"

#include <cstring>

namespace gehenna::demotool {
namespace {

std::string phase_in_words(const Observation& observation) {
    if (observation.phase != scene::Phase::Level)
        return observation.phase == scene::Phase::Tally ? "the tally" : "the finale";
    return (observation.level_loaded ? "the start of " : "") + observation.map.text();
}

bool same_phase(const Observation& a, const Observation& b) {
    return a.phase == b.phase && a.level_loaded == b.level_loaded && (a.phase != scene::Phase::Level || a.map == b.map);
}

/// Nearly every tic of nearly every demo is settled by this.
template <class Item>
bool same_bytes(const std::vector<Item>& a, const std::vector<Item>& b, std::size_t count) {
    static_assert(std::has_unique_object_representations_v<Item>);
    return count == 0 || std::memcmp(a.data(), b.data(), count * sizeof(Item)) == 0;
}

/// A sector or line that only one map has is no difference by itself.
template <class List>
void list_rows(std::vector<ObjectId>& keys, ObjectKind kind, const List& a, const List& b) {
    const std::size_t count = std::min(a.size(), b.size());
    if (same_bytes(a, b, count)) return;
    for (std::size_t i = 0; i < count; ++i) {
        if (a[i] != b[i]) keys.emplace_back(kind, static_cast<int>(i));
    }
}

template <class List>
void list_numbered(std::vector<ObjectId>& keys, ObjectKind kind, const List& left, const List& right) {
    if (left.size() == right.size() && same_bytes(left, right, left.size())) return;
    pair_by_number(left, right, [&](const auto* a, const auto* b) {
        if (a == nullptr || b == nullptr || a->values != b->values)
            keys.emplace_back(kind, (a != nullptr ? a : b)->number);
    });
}

/// The most telling first: the count of random numbers says only that something else differs.
std::vector<ObjectId> differing_objects(const Observation& a, const Observation& b) {
    std::vector<ObjectId> keys;
    list_numbered(keys, ObjectKind::Actor, a.actors, b.actors);
    list_numbered(keys, ObjectKind::Player, a.players, b.players);
    list_rows(keys, ObjectKind::Sector, a.sectors, b.sectors);
    list_rows(keys, ObjectKind::Line, a.lines, b.lines);
    // One that a run lacks has all its fields at 0, which is how traces and baselines leave it out.
    pair_by_number(a.polyobjects, b.polyobjects, [&](const auto* left, const auto* right) {
        const Observation::Polyobject absent;
        if ((left != nullptr ? *left : absent).values != (right != nullptr ? *right : absent).values)
            keys.emplace_back(ObjectKind::Polyobject, (left != nullptr ? left : right)->number);
    });
    if (a.draws != b.draws) keys.emplace_back(ObjectKind::Game, 0);
    return keys;
}

/// Bodies are found through their players, as an added thing renumbers them without changing anything.
std::optional<Difference> player_difference(const Observation& expected, const Observation& found,
                                            const NamingContext& context) {
    for (Observation::Player player : found.players) {
        const Observation::Player* was = find_numbered(expected.players, player.number);
        if (was == nullptr) continue;
        const auto* old_body = find_numbered(expected.actors, was->values[player_field::actor]);
        const auto* body = find_numbered(found.actors, player.values[player_field::actor]);
        if (old_body == nullptr || body == nullptr) continue;

        // The two runs, cut down to what the player would notice.
        Observation a{.players = {*was}, .actors = {*old_body}};
        Observation b{.tic = found.tic, .map = found.map, .level_tic = found.level_tic, .actors = {*old_body}};
        player.values[player_field::actor] = old_body->number;
        b.players = {player};
        for (const std::size_t field : actor_field::felt_by_player) b.actors[0].values[field] = body->values[field];
        const std::vector<ObjectId> keys = differing_objects(a, b);
        if (!keys.empty()) return difference_of(keys[0], a, b, context);
    }
    return std::nullopt;
}

}  // namespace

const Difference* Divergence::focus() const {
    if (!first) return nullptr;
    // Every edited thing and line differs as its level loads, whether it will matter or not.
    return first->level_tic <= 1 && spread ? &*spread : &*first;
}

std::vector<std::pair<std::string_view, const Difference*>> Divergence::moments() const {
    std::vector<std::pair<std::string_view, const Difference*>> list;
    const auto add = [&](std::string_view caption, const std::optional<Difference>& moment) {
        const auto is_repeat = [&](const auto& earlier) {
            const Difference& other = *earlier.second;
            return other.tic == moment->tic && other.kind == moment->kind && other.number == moment->number;
        };
        if (moment && std::none_of(list.begin(), list.end(), is_repeat)) list.emplace_back(caption, &*moment);
    };
    add("first differs", first);
    add("spreads", spread);
    add("reaches a player", player);
    std::stable_sort(list.begin(), list.end(),
                     [](const auto& a, const auto& b) { return a.second->tic < b.second->tic; });
    return list;
}

void Comparison::compare(const Observation* expected, const Observation* found, const NamingContext& context) {
    if (settled() || (expected == nullptr && found == nullptr)) return;
    const auto stage = [](const Observation* observation) {
        return observation != nullptr ? phase_in_words(*observation) : "over";
    };
    if (expected == nullptr || found == nullptr || !same_phase(*expected, *found)) {
        // From here on there is nothing alike to compare.
        ended_ = true;
        if (!divergence_.players_part_at) divergence_.players_part_at = (found != nullptr ? found : expected)->tic;
        std::optional<Difference>& slot = divergence_.first ? divergence_.spread : divergence_.first;
        if (!slot)
            slot = game_difference(found != nullptr ? *found : *expected, {"stage", stage(expected), stage(found)});
        return;
    }
    if (found->level_loaded && found->draws != expected->draws && !divergence_.random_shift) {
        const auto more_things = static_cast<int>(std::ssize(found->actors) - std::ssize(expected->actors));
        divergence_.random_shift = {found->map, more_things, found->draws - expected->draws};
    }
    if (!divergence_.spread) {
        const std::vector<ObjectId> keys = differing_objects(*expected, *found);
        if (keys.empty()) return;
        const auto is_new = [&](const ObjectId& key) {
            return key.first != ObjectKind::Game && !differed_at_load_.contains(key);
        };
        if (!divergence_.first) {
            divergence_.first = difference_of(keys[0], *expected, *found, context);
            differed_at_load_.insert(keys.begin(), keys.end());
        } else if (const auto key = std::find_if(keys.begin(), keys.end(), is_new); key != keys.end()) {
            divergence_.spread = difference_of(*key, *expected, *found, context);
        }
    }
    if (divergence_.player) return;
    divergence_.player = player_difference(*expected, *found, context);
    if (divergence_.player) divergence_.players_part_at = found->tic;
}

}  // namespace gehenna::demotool
