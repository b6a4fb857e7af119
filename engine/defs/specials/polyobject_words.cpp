#include "defs/specials/polyobject_words.hpp"

#include <fmt/core.h>

#include "core/time.hpp"

namespace gehenna::defs::special_words {
namespace {

struct PolyobjectWords {
    using Text = std::string;

    static Text and_closes(int wait) {
        return fmt::format(", waits {:.3g} s and closes", wait / double{tics_per_second});
    }

    Text operator()(const action::polyobject::Outline& outline) const {
        return (outline.order ? fmt::format("its line {}", *outline.order) : "its first line") +
               (outline.mirror != 0 ? fmt::format(", mirrored by polyobject {}", outline.mirror) : "");
    }
    Text operator()(action::polyobject::Rotate rotate) const {
        const Text turns = rotate.speed < 0 ? "turns right" : "turns left";
        if (rotate.angle == action::polyobject::Rotate::forever) return turns + " for ever";
        const int angle = rotate.angle == action::polyobject::Rotate::full_turn ? 256 : rotate.angle;
        return fmt::format("{} by {:.0f} degrees", turns, angle * 360.0 / 256);
    }
    Text operator()(const action::polyobject::Move& move) const {
        return fmt::format("moves {} units toward {:.0f} degrees", move.distance.to_int(), move.heading.to_degrees());
    }
    Text operator()(const action::polyobject::MoveTo& move) const {
        return move.tid ? fmt::format("moves to tid {}", *move.tid)
                        : fmt::format("moves to ({}, {})", move.position.x.to_int(), move.position.y.to_int());
    }
    Text operator()(const action::polyobject::SwingDoor& door) const {
        return fmt::format("swings open by {:.0f} degrees", door.angle.to_degrees()) + and_closes(door.wait);
    }
    Text operator()(const action::polyobject::SlideDoor& door) const {
        return (*this)(door.opening) + and_closes(door.wait);
    }
    Text operator()(action::polyobject::Stop /*stop*/) const { return "stops"; }
};

}  // namespace

std::string say(const action::OnPolyobject& action) {
    return fmt::format("polyobject {}: {}{}", action.number, std::visit(PolyobjectWords{}, action.what),
                       action.overrides ? ", even if it is moving" : "");
}

}  // namespace gehenna::defs::special_words
