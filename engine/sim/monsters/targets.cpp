#include "sim/monsters/targets.hpp"

#include "sim/actors/actors.hpp"
#include "sim/actors/damage.hpp"
#include "sim/monsters/teams.hpp"
#include "sim/physics/blockmap.hpp"
#include "sim/physics/sight.hpp"

namespace gehenna::sim {
namespace {

bool notices(Level& level, const Actor& monster, const Actor& other, FieldOfView view) {
    if (level.index().rejects(monster.sector, other.sector)) return false;
    if (view == FieldOfView::Ahead) {
        const Angle bearing = angle_to(monster, other) - monster.angle;
        if (bearing > 90_degrees && bearing < 270_degrees && distance_between(monster, other) > 64_units) return false;
    }
    return can_see(level, monster, other);
}

bool resume_last_enemy(Level& level, Actor& monster) {
    if (!level.rules().options.monsters_remember) return false;
    const Actor* enemy = level.find(monster.last_enemy);
    if (enemy == nullptr || enemy->health <= 0 || both_friends(monster, *enemy)) return false;
    monster.target = std::exchange(monster.last_enemy, ActorId::None);
    return true;
}

bool follow_player(Level& level, Actor& monster, FieldOfView view) {
    for (const bool must_see : {true, false}) {
        for (const Player& player : level.players()) {
            if (!player.present || player.life != Life::Alive) continue;
            if (must_see && !notices(level, monster, level.actors[player.body], view)) continue;
            monster.target = player.body;
            if (const defs::Thing& thing = level.thing(monster); thing.missile != StateId::None) {
                set_state(level, monster, thing.see);
                monster.flags.remove(Flag::JustHit);
            }
            return true;
        }
    }
    return false;
}

/// Whether `enemy` is in a duel with a healthy opponent, and is left to it this time.
bool is_taken(Level& level, const Actor& enemy) {
    const Actor* opponent = level.find(enemy.target);
    return opponent != nullptr && opponent->target == enemy.id && level.draw(Purpose::SkipTarget) > 100 &&
           !same_side(enemy, *opponent) && opponent->health * 2 >= spawn_health(level, *opponent);
}

bool engage(Level& level, Actor& monster, Actor& enemy, FieldOfView view) {
    if (same_side(monster, enemy) || enemy.health <= 0 || !is_monster(enemy)) return false;
    if (is_taken(level, enemy) || !notices(level, monster, enemy, view)) return false;
    monster.last_enemy = std::exchange(monster.target, enemy.id);
    send_to_back(level, enemy);
    return true;
}

/// Searches rings of cells outward.
bool engage_nearby(Level& level, Actor& monster, FieldOfView view) {
    const int column = level.grid.column_at(monster.position.x);
    const int row = level.grid.row_at(monster.position.y);
    const auto found_in = [&](int east, int north) {
        return !all_actors_in_cell(level, cell_at(level, column + east, row + north),
                                   [&](Actor& other) { return !engage(level, monster, other, view); });
    };
    if (found_in(0, 0)) return true;
    for (int ring = 1; ring <= 4; ++ring) {
        for (int east = 1 - ring; east < ring; ++east) {
            if (found_in(east, -ring) || found_in(east, ring)) return true;
        }
        for (int north = ring; north >= -ring; --north) {
            if (found_in(-ring, north) || found_in(ring, north)) return true;
        }
    }
    return false;
}

bool find_monster(Level& level, Actor& monster, FieldOfView view) {
    if (resume_last_enemy(level, monster)) return true;
    const TeamList& enemies = level.teams[side_against(monster)];
    if (enemies.first == ActorId::None) return false;
    if (engage_nearby(level, monster, view)) return true;

    // Only a few of the rest are tried, and the next search goes on from there.
    int tries = 15 + level.draw(Purpose::Friends) % 32;
    for (Actor* enemy = level.find(enemies.first); enemy != nullptr; enemy = level.find(enemy->next_in_team)) {
        if (tries-- == 0) {
            rotate_team_to(level, *enemy);
            break;
        }
        if (engage(level, monster, *enemy, view)) return true;
    }
    return false;
}

bool may_home_on(Level& level, const Actor& missile, const Actor& other, Angle field) {
    if (!other.is(Flag::Shootable) || other.dormant || other.id == missile.target) return false;
    if (const Actor* owner = level.find(missile.target); owner != nullptr && same_side(*owner, other)) {
        const bool rivals = level.settings().deathmatch != Deathmatch::Off && owner->is_player() && other.is_player();
        if (!rivals && owner->target != other.id) return false;
    }
    return (field == Angle{} || within_field(missile, other, field)) && can_see(level, missile, other);
}

}  // namespace

bool find_player(Level& level, Actor& monster, FieldOfView view) {
    if (monster.is(Flag::Friend)) return follow_player(level, monster, view);
    if (level.is_tweaked(monster, Tweak::IgnoresPlayers)) return false;
    const bool as_in_boom = level.rules().options.monsters_remember && !level.rules().mbf_monsters;
    const int last = (monster.next_look + max_players - 1) % max_players;
    int looks_left = as_in_boom ? max_players : 2;
    const Player* unseen = nullptr;
    for (;; monster.next_look = (monster.next_look + 1) % max_players) {
        const Player& player = level.players()[monster.next_look];
        if (!player.present) continue;
        if (looks_left-- == 0 || monster.next_look == last) return as_in_boom && resume_last_enemy(level, monster);
        // A lone player comes round again, and the answer would be the same.
        if (player.health <= 0 || std::exchange(unseen, &player) == &player) continue;
        const Actor& body = level.actors[player.body];
        if (body.tweaks.has(Tweak::Unnoticed) || !notices(level, monster, body, view)) continue;
        monster.target = player.body;
        if (!level.rules().monsters_keep_target) monster.grudge = 60;
        return true;
    }
}

bool find_target(Level& level, Actor& monster, FieldOfView view) {
    if (monster.is(Flag::Friend)) return find_monster(level, monster, view) || find_player(level, monster, view);
    return find_player(level, monster, view) ||
           (level.rules().monsters_recall_enemies && find_monster(level, monster, view));
}

bool find_friend_to_help(Level& level, Actor& monster) {
    if (monster.health * 3 < spawn_health(level, monster)) return false;
    for (const Actor* ally = level.find(level.teams[side_of(monster)].first); ally != nullptr;
         ally = level.find(ally->next_in_team)) {
        if (ally->health * 2 >= spawn_health(level, *ally)) {
            if (level.draw(Purpose::HelpFriend) < 180) break;
        } else if (ally->is(Flag::JustHit) && ally->target != ActorId::None && ally->target != monster.target &&
                   engage(level, monster, level.actors[ally->target], FieldOfView::AllAround)) {
            monster.grudge = full_grudge;
            return true;
        }
    }
    return false;
}

ActorId find_homing_target(Level& level, Actor& missile, Angle field, int cells) {
    const Grid& grid = level.grid;
    const int column = grid.column_at(missile.position.x);
    const int row = grid.row_at(missile.position.y);
    ActorId found = ActorId::None;
    const auto search = [&](int x, int y) {
        if (found != ActorId::None) return;
        all_actors_in_cell(level, cell_at(level, x, y), [&](const Actor& other) {
            if (may_home_on(level, missile, other, field)) found = other.id;
            return found == ActorId::None;
        });
    };
    search(column, row);
    // Each ring is cut to the grid, and walked anticlockwise from its south-west corner.
    for (int ring = 1; ring <= std::min(cells, 1024) && found == ActorId::None; ++ring) {
        if (column + ring < 0 || row + ring < 0) continue;
        const CellRange edge{std::max(std::min(column - ring, grid.columns - 1), 0),
                             std::min(column + ring, grid.columns - 1),
                             std::max(std::min(row - ring, grid.rows - 1), 0), std::min(row + ring, grid.rows - 1)};
        for (int x = edge.left; x < edge.right; ++x) search(x, edge.bottom);
        for (int y = edge.bottom; y < edge.top; ++y) search(edge.right, y);
        for (int x = edge.right; x > edge.left; --x) search(x, edge.top);
        for (int y = edge.top; y > edge.bottom; --y) search(edge.left, y);
    }
    return found;
}

}  // namespace gehenna::sim
