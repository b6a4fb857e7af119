#include "sim/footprints.hpp"

#include <span>
#include <utility>

namespace gehenna::sim {

std::size_t Footprints::bytes() const {
    const auto of = [](const auto& items) { return std::span(items).size_bytes(); };
    return of(first_pages_) + of(pages_) + of(previous_pages_) + of(vacant_pages_) + of(spots_.items);
}

void Footprints::Page::lead_to(int page) {
    next = page;
    width[link_lane] = 255;
    taken[link_lane] = page == no_page ? 0 : 0xFF;
}

void Footprints::change_cell(const Actor& actor) {
    if (!spots_.has(actor.id)) spots_.resize(index_of(actor.id) + 1);
    Spot& spot = spots_[actor.id];
    if (spot.cell != no_cell) vacate(spot);
    spot = actor.cell == no_cell ? Spot{} : take(actor.cell, actor.id);
}

void Footprints::vacate(Spot spot) {
    Page& page = pages_[spot.page];
    page.taken[spot.lane] = 0;
    if (page.vacant_lanes() != Page::actor_lanes) return;
    const int previous = previous_pages_[spot.page];
    if (previous == no_page) {
        first_pages_[spot.cell + 1] = page.next;
    } else {
        pages_[previous].lead_to(page.next);
    }
    previous_pages_[page.next] = previous;
    vacant_pages_.push_back(spot.page);
}

Footprints::Spot Footprints::take(int cell, ActorId id) {
    const int page = page_with_room(cell);
    const int lane = std::countr_zero(pages_[page].vacant_lanes()) / 8;
    pages_[page].taken[lane] = 0xFF;
    pages_[page].actors[lane] = id;
    return {cell, page, lane};
}

int Footprints::page_with_room(int cell) {
    // Any number of things may share a cell, so the search for a gap has a limit.
    constexpr int most_tried = 8;
    int& first = first_pages_[cell + 1];
    for (int page = first, tried = 0; page != no_page && tried < most_tried; page = pages_[page].next, ++tried) {
        if (pages_[page].vacant_lanes() != 0) return page;
    }
    if (vacant_pages_.empty()) {
        vacant_pages_.push_back(static_cast<int>(pages_.size()));
        pages_.emplace_back();
        previous_pages_.emplace_back();
    }
    const int page = vacant_pages_.back();
    vacant_pages_.pop_back();
    pages_[page].lead_to(first);
    previous_pages_[page] = no_page;
    previous_pages_[first] = page;
    return first = page;
}

}  // namespace gehenna::sim
