#include "sim/specials/switches.hpp"

#include "core/time.hpp"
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

void release_switches(Level& level) {
    for (PressedSwitch& pressed : level.switches) {
        if (--pressed.countdown > 0) continue;
        front_texture(level, pressed.line, pressed.part) = pressed.texture;
        play_sound(level, SoundId::SwitchOn, pressed.line);
    }
    std::erase_if(level.switches, [](const PressedSwitch& pressed) { return pressed.countdown <= 0; });
}

}  // namespace gehenna::sim
