#include "sim/polyobjects/pushing.hpp"

#include <algorithm>

#include "sim/actors/damage.hpp"
#include "sim/physics/blockmap.hpp"
#include "sim/physics/move.hpp"
#include "sim/physics/sides.hpp"

namespace gehenna::sim {
namespace {

constexpr int polyobject_damage = 3;

/// Unlike `crosses`, this does not take the line to lie within its bounds: during a turn it may not.
bool cuts_through(const Level& level, const map::Line& line, const Box& box) {
    const auto [from, delta] = line.ray;
    if (!crosses(level, line, box)) return false;
    if (!delta.x) return (box.left < from.x) != (box.right < from.x);
    return delta.y || (box.bottom > from.y) != (box.top > from.y);
}

/// A swinging door's speed counts as if it were a length, so that it pushes hardest as it opens.
Fixed force_of(const Level& level, const Polyobject& polyobject) {
    const auto* mover =
        polyobject.mover == EffectId::None ? nullptr : std::get_if<PolyobjectMover>(&level.effects[polyobject.mover]);
    if (mover == nullptr) return 1_units;
    return std::clamp(Fixed{mover->speed >> (mover->turns && !mover->is_door ? 8 : 3)}, 1_units, 4_units);
}

void push_away(Level& level, Actor& actor, PolyobjectId id, const map::Polyobject::Seg& seg) {
    using enum map::Polyobject::Contact;
    if (!actor.is(Flag::Shootable) && !actor.is_player()) return;
    const Polyobject& polyobject = level.polyobjects.all[id];
    const Vec2 push = direction(seg.angle + polyobject.placement.angle - 90_degrees) * force_of(level, polyobject);
    actor.velocity += push;
    const map::Polyobject::Contact contact = level.map().polyobjects.all[id].contact;
    if (contact == Hurts || (contact == Crushes && !check_position(level, actor, actor.position + push)))
        hurt(level, actor, {polyobject_damage});
}

}  // namespace

bool push_things(Level& level, PolyobjectId id, const map::Polyobject::Seg& seg) {
    const map::Line& line = level.line(seg.line);
    const CellRange cells = level.grid.cells_under(line.box, widest_radius);
    bool any = false;
    for (int row = cells.bottom; row <= cells.top; ++row) {
        all_actors_in(level, {cells.left, cells.right, row, row}, [&](Actor& actor) {
            if ((actor.is(Flag::Solid) || actor.is_player()) && cuts_through(level, line, actor.box())) {
                push_away(level, actor, id, seg);
                any = true;
            }
            return true;
        });
    }
    return any;
}

}  // namespace gehenna::sim
