#pragma once

#include "sim/actor.hpp"

namespace gehenna::sim {

/// Roughly where an actor stands, and who is next in its cell. Those of a whole crowd fit in a core's own cache.
///
/// A box is four fields of one word, in quarter units and wrapping, so that one subtraction compares all its edges.
class Footprint {
public:
    ActorId next = ActorId::None;

    /// What a mover would cover.
    class Reach {
    public:
        Reach(Vec2 position, Fixed radius) : signs_(abs(radius) <= widest ? 0x8000'8000'8000'8000U : 0) {
            // The slack is for what one field borrows from the next.
            const Box box = Box::around(position, radius + step);
            edges_ = pack(box.right, box.top, -box.left, -box.bottom);
        }

    private:
        friend Footprint;
        std::uint64_t edges_, signs_;
    };

    void fit(const Actor& actor) {
        const Box box = Box::around(actor.position, std::clamp(actor.radius, -3 * widest, 3 * widest));
        edges_ = pack(box.left, box.bottom, -box.right, -box.top);
    }

    /// Never false for an actor that the mover would touch, among those in the cells around it.
    bool may_be_within(const Reach& reach) const { return ((reach.edges_ - edges_) & reach.signs_) == 0; }

    bool operator==(const Footprint&) const = default;

private:
    static constexpr int step_shift = Fixed::fraction_bits - 2;
    static constexpr Fixed step{1 << step_shift};
    /// A mover wider than this may touch anyone. Between narrower ones, no difference of edges overflows a field.
    static constexpr Fixed widest = 1000_units;

    static std::uint64_t pack(Fixed a, Fixed b, Fixed c, Fixed d) {
        const auto field = [](Fixed edge) -> std::uint64_t {
            return static_cast<std::uint16_t>(edge.raw >> step_shift);
        };
        return field(a) | field(b) << 16 | field(c) << 32 | field(d) << 48;
    }

    std::uint64_t edges_ = 0;
};

}  // namespace gehenna::sim
