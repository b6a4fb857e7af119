#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/words.hpp"
#include "wadtool/check/checks.hpp"
#include "wadtool/check/viewpoint.hpp"

namespace gehenna::wadtool {
namespace {

using map::SidePart;

/// Walking round a closed sector leaves each vertex as often as it arrives there.
std::optional<Vec2> loose_end_of(const map::Map& map, SectorId id) {
    std::map<std::pair<Fixed, Fixed>, int> balance;
    for (const LineId line_id : map.sectors[id].lines) {
        const map::Line& line = map.lines[line_id];
        const int way = (line.front == id ? 1 : 0) - (line.back == id ? 1 : 0);
        balance[{line.ray.from.x, line.ray.from.y}] += way;
        balance[{line.ray.to().x, line.ray.to().y}] -= way;
    }
    for (const auto& [vertex, count] : balance) {
        if (count != 0) return Vec2{vertex.first, vertex.second};
    }
    return std::nullopt;
}

class MissingTextures {
public:
    explicit MissingTextures(const MapAnalysis& analysis)
        : analysis_(analysis), map_(analysis.map), reached_(analysis.reach()) {
        for (const auto& [id, special] : map_.line_specials.entries) {
            if (special.gives(defs::action::Property::DeepWater)) faked_tags_.push_back(special.tag);
        }
        std::sort(faked_tags_.begin(), faked_tags_.end());
    }

    void check(LineId id, bool back, Diagnostics& found) {
        const map::Line& line = map_.lines[id];
        const SideId side = back ? line.back_side : line.front_side;
        if (side == SideId::None || !line.ray.delta) return;
        const SectorId near = back ? line.back : line.front;
        const SectorId far = back ? line.front : line.back;
        if (has_faked_heights(near) || has_faked_heights(far)) return;

        constexpr EnumArray<SidePart, std::string_view> words{{"upper", "middle", "lower"}};
        for (const SidePart part : every<SidePart>) {
            if (!lacks_texture(side, part) || !shows(near, far, part)) continue;
            if (part != SidePart::Middle &&
                (lacks_textures_all_round(near, part) || lacks_textures_all_round(far, part)))
                continue;
            const auto spot = viewpoint_of(piece_of(id, back, part), near, far);
            if (!spot) continue;
            found.warn(analysis_.place(id), fmt::format("its {} side has no {} texture, as can be seen from {}",
                                                        back ? "back" : "front", words[part], spot_name(*spot)));
        }
    }

private:
    WallPiece piece_of(LineId id, bool back, SidePart part) const {
        const map::Line& line = map_.lines[id];
        const map::Sector& near = map_.sectors[back ? line.back : line.front];
        if (part == SidePart::Middle) return {id, back, near.floor, near.ceiling};
        const map::Sector& far = map_.sectors[back ? line.front : line.back];
        if (part == SidePart::Upper) return {id, back, std::max(far.ceiling, near.floor), near.ceiling};
        return {id, back, near.floor, std::min(far.floor, near.ceiling)};
    }

    std::optional<Vec2> viewpoint_of(const WallPiece& piece, SectorId near, SectorId far) {
        // The track of a door shows to whoever goes through.
        if (piece.top <= piece.bottom)
            return reached_[near] ? std::optional(map_.lines[piece.line].ray.from) : std::nullopt;
        const auto spot = find_viewpoint(map_, reached_, piece);
        // The inside of a monster closet's wall is gone before a player can get behind it. Telling that takes a walk
        // of the whole map, so a map that lacks textures all over gets only so many.
        if (!spot || far == SectorId::None || !analysis_.moves[far] || walks_left_-- <= 0) return spot;
        return find_viewpoint(map_, analysis_.reach(far), piece);
    }

    bool has_faked_heights(SectorId id) const {
        return id != SectorId::None && std::binary_search(faked_tags_.begin(), faked_tags_.end(), map_.sectors[id].tag);
    }

    bool lacks_texture(SideId id, SidePart part) const {
        const std::string_view name = analysis_.document.sides[index_of(id)].textures[part].view();
        return name.empty() || name == "-";
    }

    bool shows(SectorId near_id, SectorId far_id, SidePart part) const {
        const map::Sector& near = map_.sectors[near_id];
        if (far_id == SectorId::None)
            return part == SidePart::Middle && (near.ceiling > near.floor || analysis_.moves[near_id]);
        const map::Sector& far = map_.sectors[far_id];
        const FlatId sky = analysis_.content.defs.textures.sky_flat;
        if (part == SidePart::Middle || near.ceiling <= near.floor) return false;
        if (part == SidePart::Upper)
            return far.ceiling < near.ceiling && !(near.ceiling_flat == sky && far.ceiling_flat == sky);
        return far.floor > near.floor && !(near.floor_flat == sky && far.floor_flat == sky);
    }

    /// Mappers leave every step round a sector untextured to have the flat beside it flow over: deep water, unseen
    /// stairs.
    bool lacks_textures_all_round(SectorId id, SidePart part) {
        const auto [known, is_new] = all_round_.try_emplace({id, part});
        if (!is_new) return known->second;
        int missing = 0;
        for (const LineId line_id : map_.sectors[id].lines) {
            const map::Line& line = map_.lines[line_id];
            if (line.back == SectorId::None) continue;
            const SideId side = shows(line.front, line.back, part)   ? line.front_side
                                : shows(line.back, line.front, part) ? line.back_side
                                                                     : SideId::None;
            if (side != SideId::None && !lacks_texture(side, part)) return false;
            missing += side != SideId::None ? 1 : 0;
        }
        constexpr int fewest_to_surround = 3;
        return known->second = missing >= fewest_to_surround;
    }

    const MapAnalysis& analysis_;
    const map::Map& map_;
    SectorMarks reached_;
    int walks_left_ = 500;
    std::vector<int> faked_tags_;
    std::map<std::pair<SectorId, SidePart>, bool> all_round_;
};

}  // namespace

void check_walls(const MapAnalysis& analysis, Diagnostics& found) {
    for (const SectorId id : analysis.map.sectors.ids()) {
        if (const auto end = loose_end_of(analysis.map, id)) found.warn(analysis.place(id, *end), "is not closed here");
    }
    MissingTextures walls(analysis);
    for (const LineId id : analysis.map.lines.ids()) {
        for (const bool back : {false, true}) walls.check(id, back, found);
    }
}

}  // namespace gehenna::wadtool
