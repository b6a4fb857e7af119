#include "sim/monsters/teams.hpp"

#include "sim/actors/actors.hpp"

namespace gehenna::sim {
namespace {

/// Either may be None, for an end of the list.
void link_teammates(Level& level, Team team, ActorId before, ActorId after) {
    (before != ActorId::None ? level.actors[before].next_in_team : level.teams[team].first) = after;
    (after != ActorId::None ? level.actors[after].previous_in_team : level.teams[team].last) = before;
}

void enlist(Level& level, Actor& actor, Team team, bool first) {
    leave_team(level, actor);
    if (actor.removed()) return;
    const TeamList list = level.teams[team];
    actor.team = team;
    link_teammates(level, team, first ? ActorId::None : list.last, actor.id);
    link_teammates(level, team, actor.id, first ? list.first : ActorId::None);
}

}  // namespace

void join_team(Level& level, Actor& actor) {
    if (!level.rules().mbf_monsters) return;
    actor.health > 0 && is_monster(actor) ? send_to_back(level, actor) : leave_team(level, actor);
}

void leave_team(Level& level, Actor& actor) {
    if (actor.team == Team::None) return;
    link_teammates(level, actor.team, actor.previous_in_team, actor.next_in_team);
    actor.team = Team::None;
    actor.previous_in_team = actor.next_in_team = ActorId::None;
}

void call_for_help(Level& level, Actor& actor) {
    enlist(level, actor, side_of(actor), true);
}
void send_to_back(Level& level, Actor& actor) {
    enlist(level, actor, side_of(actor), false);
}

void rotate_team_to(Level& level, Actor& actor) {
    const TeamList list = level.teams[actor.team];
    if (list.first == actor.id) return;
    link_teammates(level, actor.team, actor.previous_in_team, ActorId::None);
    link_teammates(level, actor.team, ActorId::None, actor.id);
    link_teammates(level, actor.team, list.last, list.first);
}

}  // namespace gehenna::sim
