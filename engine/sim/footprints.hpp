#pragma once

#include <array>
#include <vector>

#include "core/bits.hpp"
#include "core/table.hpp"
#include "sim/actor.hpp"

namespace gehenna::sim {

/// Roughly where the actors of each blockmap cell stand. A cell's lie side by side, in no order, so that a move tests
/// them all at once and reads none that it misses.
class Footprints {
public:
    Footprints() = default;
    explicit Footprints(std::size_t cells) : first_pages_(cells + 1) {}

    /// Call it after any change to the actor's cell, position or radius.
    void follow(const Actor& actor) {
        if (!spots_.has(actor.id) || spots_[actor.id].cell != actor.cell) change_cell(actor);
        if (actor.cell == no_cell) return;
        const Spot spot = spots_[actor.id];
        const Square square(actor.position - Vec2{actor.radius, actor.radius}, actor.radius);
        Page& page = pages_[spot.page];
        page.x[spot.lane] = square.x;
        page.y[spot.lane] = square.y;
        page.width[spot.lane] = square.width;
    }

    /// Calls `visit(which of the cells, ActorId)` for each other actor in them that `mover` would overlap at
    /// `position`, and for a few that it would not. Any of the cells may be `no_cell`.
    void for_each_near(const std::array<int, 4>& cells, const Actor& mover, Vec2 position, auto&& visit) const {
        const Square reach(position + Vec2{mover.radius, mover.radius}, mover.radius);
        const Spot own = spots_[mover.id];
        std::array<const Page*, 4> pages{};
        for (int i = 0; i < 4; ++i) pages[i] = &pages_[first_pages_[cells[i] + 1]];
        while (true) {
            Lanes hits{};
            std::uint64_t own_page = 0;
            for (int i = 0; i < 4; ++i) {
                const auto cell_bit = static_cast<std::uint8_t>(1 << i);
                hits |= pages[i]->overlapping(reach) & cell_bit;
                own_page |= std::uint64_t{pages[i] == &pages_[own.page]} << i;
            }
            const std::uint64_t found = word_of(hits) & ~(own_page << 8 * own.lane);
            for (const int bit : EachBit{found & Page::actor_lanes}) visit(bit & 7, pages[bit & 7]->actors[bit >> 3]);
            if ((found & ~Page::actor_lanes) == 0) return;
            for (const Page*& page : pages) page = &pages_[page->next];
        }
    }

    /// What a copy allocates.
    std::size_t bytes() const;

private:
    using Lanes = std::uint8_t __attribute__((vector_size(8)));

    static std::uint64_t word_of(Lanes lanes) {
        static_assert(std::endian::native == std::endian::little);
        return std::bit_cast<std::uint64_t>(lanes);
    }

    /// In whole units. Its corner is kept modulo 256, which tells apart nearly all who are in neighbouring cells.
    struct Square {
        std::uint8_t x, y;
        std::uint8_t width;  ///< Rounded up. One of 255 overlaps everything.

        Square(Vec2 corner, Fixed radius)
            : x(corner.x.to_int()),
              y(corner.y.to_int()),
              width(std::clamp((radius.raw >> (Fixed::fraction_bits - 1)) + 1, 0, 255)) {}
    };

    /// The first page, which stays empty and leads to itself.
    static constexpr int no_page = 0;

    /// One cache line. A cell has a list of them, or none if it is empty.
    struct alignas(64) Page {
        /// Holds no actor, but overlaps everything if there is a next page.
        static constexpr int link_lane = 7;
        static constexpr std::uint64_t actor_lanes = (std::uint64_t{1} << 8 * link_lane) - 1;

        Lanes x{}, y{}, width{};  ///< Of squares, by their south-west corners.
        Lanes taken{};            ///< All ones, or 0.
        std::array<ActorId, link_lane> actors{};
        int next = no_page;

        /// `reach` is given by its north-east corner.
        Lanes overlapping(Square reach) const {
            const auto larger = [](Lanes a, Lanes b) { return a > b ? a : b; };
            const Lanes beyond = larger(larger(reach.x - x, reach.y - y), width) - width;
            return taken & std::bit_cast<Lanes>(beyond <= reach.width);
        }
        std::uint64_t vacant_lanes() const { return ~word_of(taken) & actor_lanes; }
        void lead_to(int page);
    };

    struct Spot {
        int cell = no_cell, page = no_page, lane = 0;
    };

    void change_cell(const Actor& actor);
    void vacate(Spot spot);
    Spot take(int cell, ActorId id);
    int page_with_room(int cell);

    std::vector<int> first_pages_;  ///< For `no_cell`, and then for each cell.
    std::vector<Page> pages_ = std::vector<Page>(1);
    std::vector<int> previous_pages_{no_page};
    std::vector<int> vacant_pages_;
    Table<ActorId, Spot> spots_;
};

}  // namespace gehenna::sim
