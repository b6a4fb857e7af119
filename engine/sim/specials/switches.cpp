#include "sim/specials/switches.hpp"

#include "core/time.hpp"
#include "sim/physics/sides.hpp"
#include "sim/sounds.hpp"

namespace gehenna::sim {
namespace {

TextureId& front_texture(Level& level, LineId line, map::SidePart part) {
    scene::Side& side = level.sides[level.line(line).front_side];
    return part == map::SidePart::Upper ? side.upper : part == map::SidePart::Middle ? side.middle : side.lower;
}

}  // namespace

void flip_switch(Level& level, LineId line, bool repeats) {
    const defs::Texture* shown = nullptr;
    map::SidePart part{};
    for (const map::SidePart candidate : every<map::SidePart>) {
        const defs::Texture& texture = level.defs().textures.walls[front_texture(level, line, candidate)];
        if (texture.switches_to == TextureId::None || (shown != nullptr && shown->switch_rank <= texture.switch_rank))
            continue;
        shown = &texture;
        part = candidate;
    }
    if (shown == nullptr) return;
    const TextureId before = std::exchange(front_texture(level, line, part), shown->switches_to);
    play_sound(level, SoundId::SwitchOn, line);
    const auto is_this = [&](const PressedSwitch& pressed) { return pressed.line == line; };
    if (repeats && std::none_of(level.switches.begin(), level.switches.end(), is_this))
        level.switches.push_back({line, part, before, 1_seconds});
}

bool can_reach_switch(Level& level, const Activator& activator) {
    const map::Line& line = level.line(activator.line);
    const SideId side_id = activator.from_behind ? line.back_side : line.front_side;
    if (side_id == SideId::None) return true;
    const SectorId sector = level.map().sides[side_id].sector;
    const Fixed floor = level.floor(sector);
    const Fixed ceiling = level.ceiling(sector);
    const auto reaches = [&](Fixed bottom, Fixed top) {
        return activator.actor->top() > bottom && activator.actor->z < top;
    };
    if (!reaches(floor, ceiling)) return false;
    if (line.back == SectorId::None) return true;
    const Opening& opening = measure_opening(level, line);
    if (opening.range.raw <= 0) return true;

    const scene::Side& side = level.sides[side_id];
    const auto is_switch = [&](TextureId texture) {
        return level.defs().textures.walls[texture].switches_to != TextureId::None;
    };
    const bool reaches_upper = ceiling > opening.top && reaches(opening.top, ceiling);
    const bool reaches_lower = floor < opening.bottom && reaches(floor, opening.bottom);
    if (!is_switch(side.upper) && !is_switch(side.middle) && !is_switch(side.lower))
        return reaches_upper || reaches_lower;
    if ((is_switch(side.upper) && reaches_upper) || (is_switch(side.lower) && reaches_lower)) return true;
    if (!is_switch(side.middle)) return false;
    const Fixed height = Fixed::from_int(level.defs().textures.walls[side.middle].height);
    const Fixed top = (line.flags.has(map::LineFlag::LowerUnpegged) ? opening.bottom + height : opening.top) +
                      side.offset.y + level.styles.sides[side_id].middle.offset.y;
    return ceiling > top - height && floor < top && reaches(top - height, top);
}

void release_switches(Level& level) {
    for (PressedSwitch& pressed : level.switches) {
        if (--pressed.countdown > 0) continue;
        front_texture(level, pressed.line, pressed.part) = pressed.texture;
        play_sound(level, SoundId::SwitchOn, pressed.line);
    }
    std::erase_if(level.switches, [](const PressedSwitch& pressed) { return pressed.countdown <= 0; });
}

}  // namespace gehenna::sim
