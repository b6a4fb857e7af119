#include "map/polyobjects.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "map/map.hpp"

namespace gehenna::map {
namespace {

using defs::action::OnPolyobject;
using PolyobjectOutline = defs::action::polyobject::Outline;

class PolyobjectFinder {
public:
    PolyobjectFinder(const Map& map, Diagnostics& diagnostics) : map_(map), diagnostics_(diagnostics) {}

    Polyobjects run() {
        list_things();
        if (!spots_.empty()) list_segs();
        for (const int spot : spots_) add_polyobject(spot);
        link_mirrors();
        report_mirror_cycles();
        report_missing_spots();
        if (found_.all.empty()) found_.line_slots = {};
        return std::move(found_);
    }

private:
    static std::pair<int, int> key_of(Vec2 point) { return {point.x.raw, point.y.raw}; }

    Place place_of_thing(int index) const {
        Place place = map_.place.at(fmt::format("thing {}", index));
        place.position = map_.things[index].position;
        return place;
    }

    const PolyobjectOutline* outline_of(LineId line) const {
        const auto* action = map_.line_specials[line].as<OnPolyobject>();
        return action == nullptr ? nullptr : std::get_if<PolyobjectOutline>(&action->what);
    }

    void list_things() {
        for (int index = 0; index < std::ssize(map_.things); ++index) {
            const Thing& thing = map_.things[index];
            if (!is_polyobject_thing(thing.type)) continue;
            const bool is_anchor = thing.type == polyobject_anchor;
            if (!(is_anchor ? anchors_ : spot_by_number_).emplace(thing.angle, index).second) {
                diagnostics_.warn(
                    place_of_thing(index),
                    fmt::format("polyobject {} has a second {}", thing.angle, is_anchor ? "anchor" : "start spot"),
                    "using the first");
            } else if (!is_anchor) {
                spots_.push_back(index);
            }
        }
    }

    void list_segs() {
        found_.line_slots.resize(map_.lines.size(), Polyobjects::no_slot);
        walked_.resize(map_.bsp.segs.size());
        for (const SegId id : map_.bsp.segs.ids()) {
            const Seg& seg = map_.bsp.segs[id];
            first_seg_from_.emplace(key_of(seg.from), id);
            const PolyobjectOutline* outline = outline_of(seg.line);
            if (outline == nullptr) continue;
            const int number = map_.line_specials[seg.line].as<OnPolyobject>()->number;
            if (outline->order) {
                explicit_segs_[number].push_back(id);
            } else {
                start_segs_.emplace(number, id);
            }
        }
    }

    /// Follows segs from `first` until they come back to it. Throws if they do not.
    std::vector<SegId> follow_loop(SegId first, int spot) {
        std::vector<SegId> loop;
        for (SegId id = first; !walked_[index_of(id)];) {
            walked_[index_of(id)] = true;
            loop.push_back(id);
            const Seg& seg = map_.bsp.segs[id];
            if (seg.to == map_.bsp.segs[first].from) return loop;
            const auto next = first_seg_from_.find(key_of(seg.to));
            if (next == first_seg_from_.end()) break;
            id = next->second;
        }
        const LineId last = map_.bsp.segs[loop.empty() ? first : loop.back()].line;
        throw malformed(
            spot, fmt::format("is not a closed loop: no line of its own leads on from linedef {}", index_of(last)));
    }

    std::vector<SegId> segs_of(int spot) {
        const int number = map_.things[spot].angle;
        if (const auto start = start_segs_.find(number); start != start_segs_.end())
            return follow_loop(start->second, spot);
        std::vector<SegId> segs = explicit_segs_[number];
        if (segs.empty()) throw malformed(spot, "has no Polyobj_StartLine or Polyobj_ExplicitLine");
        const auto order = [&](SegId id) { return outline_of(map_.bsp.segs[id].line)->order; };
        std::stable_sort(segs.begin(), segs.end(), [&](SegId a, SegId b) { return order(a) < order(b); });
        return segs;
    }

    Refusal malformed(int spot, const std::string& fault) const {
        return {place_of_thing(spot), fmt::format("polyobject {} {}", map_.things[spot].angle, fault)};
    }

    Polyobject assemble(int spot) {
        const Thing& thing = map_.things[spot];
        if (thing.angle < 0) throw malformed(spot, "has a negative number");
        const auto anchor = anchors_.find(thing.angle);
        if (anchor == anchors_.end())
            throw malformed(spot, fmt::format("has no anchor (thing type {})", polyobject_anchor));
        Polyobject polyobject{.number = thing.angle,
                              .contact = static_cast<Polyobject::Contact>(thing.type - first_polyobject_spot),
                              .anchor = map_.things[anchor->second].position,
                              .start = thing.position};
        std::set<LineId> listed;
        for (const SegId id : segs_of(spot)) {
            const Seg& seg = map_.bsp.segs[id];
            if (found_.line_slots[seg.line] != Polyobjects::no_slot)
                throw malformed(spot, fmt::format("shares linedef {} with another", index_of(seg.line)));
            const Table<SegId, Angle>& stored = map_.bsp.seg_angles;
            polyobject.segs.push_back({seg.line, seg.from, stored.has(id) ? stored[id] : angle_of(seg.to - seg.from)});
            if (listed.insert(seg.line).second) polyobject.lines.push_back(seg.line);
        }
        return polyobject;
    }

    void add_polyobject(int spot) {
        try {
            const PolyobjectId id = found_.all.add(assemble(spot));
            found_.by_number[found_.all[id].number] = id;
            for (const LineId line : found_.all[id].lines) found_.line_slots[line] = slots_++;
        } catch (const Refusal& refusal) {
            diagnostics_.warn(refusal, "leaving it out");
        }
    }

    void warn_of(const Polyobject& polyobject, const std::string& fault, std::string remedy) {
        diagnostics_.warn(malformed(spot_by_number_.at(polyobject.number), fault), std::move(remedy));
    }

    void link_mirrors() {
        for (Polyobject& polyobject : found_.all) {
            const int mirror = outline_of(polyobject.lines.front())->mirror;
            if (mirror == 0) continue;
            polyobject.mirror = found_.find(mirror);
            if (polyobject.mirror == PolyobjectId::None)
                warn_of(polyobject, fmt::format("has the mirror {}, which does not exist", mirror), "it moves alone");
        }
    }

    void report_mirror_cycles() {
        Table<PolyobjectId, PolyobjectId> reached_from;
        reached_from.resize(found_.all.size(), PolyobjectId::None);
        for (const PolyobjectId first : found_.all.ids()) {
            PolyobjectId id = first;
            for (; id != PolyobjectId::None && reached_from[id] == PolyobjectId::None; id = found_.all[id].mirror)
                reached_from[id] = first;
            if (id != PolyobjectId::None && reached_from[id] == first)
                warn_of(found_.all[id], "has mirrors that lead back to itself", "moving each of them once");
        }
    }

    void report_missing_spots() {
        std::set<int> reported;
        const auto report = [&](int number, const Place& place) {
            if (spot_by_number_.contains(number) || !reported.insert(number).second) return;
            diagnostics_.warn(place,
                              fmt::format("polyobject {} has no start spot (thing type {} to {})", number,
                                          first_polyobject_spot, last_polyobject_spot),
                              "leaving it out");
        };
        for (const auto& [number, index] : anchors_) report(number, place_of_thing(index));
        for (const auto& [line, special] : map_.line_specials.entries) {
            if (const auto* action = special.as<OnPolyobject>())
                report(action->number, map_.place.at(fmt::format("linedef {}", index_of(line))));
        }
    }

    const Map& map_;
    Diagnostics& diagnostics_;
    Polyobjects found_;
    int slots_ = 0;

    // Things are named by their indices, and looked up by a polyobject's number.
    std::vector<int> spots_;
    std::map<int, int> spot_by_number_, anchors_;

    std::map<int, SegId> start_segs_;
    std::map<int, std::vector<SegId>> explicit_segs_;
    std::map<std::pair<int, int>, SegId> first_seg_from_;
    std::vector<bool> walked_;  ///< By seg.
};

}  // namespace

Polyobjects find_polyobjects(const Map& map, Diagnostics& diagnostics) {
    return map.dialect == defs::Dialect::Hexen ? PolyobjectFinder(map, diagnostics).run() : Polyobjects{};
}

}  // namespace gehenna::map
