#include "sim/physics/sight.hpp"

#include <unordered_map>

#include "game/state.hpp"
#include "parts.hpp"

namespace gehenna::v1 {

struct Sight::Parts {
    std::shared_ptr<const game::Content> content;  ///< Which `level` points into.
    sim::Level level;                              ///< A copy, as looking marks the lines that it passes.
    int viewer = 0;
    std::unordered_map<int, sim::ActorId> actors;  ///< By number.

    const sim::Actor& actor(int number) const {
        const auto found = actors.find(number);
        if (found == actors.end()) throw Error(fmt::format("there is no actor {}", number));
        return level.actors[found->second];
    }

    /// An actor that is in no list, and as good as a point.
    sim::Actor speck_at(const Position& position) const {
        sim::Actor speck = level.actors[level.players()[viewer].body];
        speck.position = engine_point(position.x, position.y);
        speck.z = engine_point(position.z, 0).x;
        speck.height = 1_units;
        speck.subsector = level.map().bsp.subsector_at(speck.position);
        speck.sector = level.map().bsp.subsectors[speck.subsector].sector;
        return speck;
    }
};

Sight::Sight(const Game& game) {
    const game::Game& seen = Access::parts(game).game;
    parts_ = std::make_unique<Parts>(Parts{seen.content(), seen.state().level, seen.setup().present_players().front()});
    sim::for_each_actor(parts_->level,
                        [&](const sim::Actor& actor) { parts_->actors.emplace(actor.number, actor.id); });
}

Sight::Sight(Sight&& other) noexcept = default;
Sight& Sight::operator=(Sight&& other) noexcept = default;
Sight::~Sight() = default;

bool Sight::between(int looker, int target) {
    return sim::can_see(parts_->level, parts_->actor(looker), parts_->actor(target));
}

bool Sight::between(const Position& from, const Position& to) {
    return sim::can_see(parts_->level, parts_->speck_at(from), parts_->speck_at(to));
}

}  // namespace gehenna::v1
