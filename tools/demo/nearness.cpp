#include <cmath>
#include <tuple>

#include "core/spot.hpp"
#include "demo/edits.hpp"

namespace gehenna::demotool {
namespace {

/// An edit with no place ranks as if it were this far off: behind those in the same room, ahead of the rest.
constexpr double distance_without_position = 512;

struct Moment {
    const Difference* difference;
    int sector_tag = 0;
};

bool concerns(const Edit& edit, const Moment& moment) {
    const Difference& at = *moment.difference;
    const auto lists = [&](const std::vector<int>& numbers) {
        return std::count(numbers.begin(), numbers.end(), edit.number) > 0;
    };
    if (edit.kind == Edit::Kind::PatchField) {
        if (edit.block == "Thing") return lists(at.types);
        return edit.block == "Frame" ? lists(at.states) : at.kind == ObjectKind::Player;
    }
    if (edit.map != at.map) return false;
    switch (edit.kind) {
    case Edit::Kind::Thing: return edit.number == at.map_thing;
    case Edit::Kind::Sector: return at.kind == ObjectKind::Sector && edit.number == at.number;
    case Edit::Kind::Line:
        return (at.kind == ObjectKind::Line && edit.number == at.number) ||
               (edit.tag != 0 && edit.tag == moment.sector_tag);
    default: return false;
    }
}

double distance_between(const Edit& edit, const Difference& at) {
    if (!at.position || edit.positions.empty()) return distance_without_position;
    double least = HUGE_VAL;
    for (const Vec2 position : edit.positions)
        least = std::min(least, length(spot_of(position) - spot_of(*at.position)));
    return least;
}

int tag_of(const Difference& at, const Inputs& inputs) {
    for (const MapInputs& map : inputs.maps) {
        if (at.kind != ObjectKind::Sector || map.name != at.map) continue;
        const std::vector<Records::Row> sectors = map.sectors.rows(sector_column::Count);
        if (at.number < std::ssize(sectors)) return sectors[at.number][sector_column::Tag];
    }
    return 0;
}

}  // namespace

void sort_by_nearness(std::vector<Edit>& edits, const Divergence& divergence, const Inputs& inputs) {
    if (!divergence.first) {
        // Play is the same, so a total changed, as only a sector's special can do unseen.
        std::stable_partition(edits.begin(), edits.end(), [](const Edit& edit) {
            return edit.kind == Edit::Kind::Sector && edit.undo.columns == Flags<int>(sector_column::Special);
        });
        return;
    }
    const Difference& focus = *divergence.focus();
    const Moment first{&*divergence.first, tag_of(*divergence.first, inputs)};
    std::vector<Moment> moments{{&focus, tag_of(focus, inputs)}};
    if (divergence.player) moments.push_back({&*divergence.player});

    enum Tier : std::uint8_t { Direct, Here, Unspecific, Elsewhere, Harmless };
    const auto rank = [&](const Edit& edit) {
        const auto is_concerned = [&](const Moment& moment) { return concerns(edit, moment); };
        const bool direct = edit.kind == Edit::Kind::Rule || std::any_of(moments.begin(), moments.end(), is_concerned);
        const bool here = edit.map.empty() || edit.map == focus.map || edit.map == first.difference->map;
        const Tier tier = direct                                ? Direct
                          : edit.kind >= Edit::Kind::Appearance ? Harmless
                          : !here                               ? Elsewhere
                          : edit.kind == Edit::Kind::WholeMap   ? Unspecific
                                                                : Here;
        return std::tuple(tier, distance_between(edit, focus), !concerns(edit, first), edit.kind);
    };
    std::stable_sort(edits.begin(), edits.end(), [&](const Edit& a, const Edit& b) { return rank(a) < rank(b); });
}

}  // namespace gehenna::demotool
