#include "sim/specials/hexen_lights.hpp"

#include <algorithm>
#include <array>

#include "sim/specials/lights.hpp"

namespace gehenna::sim {
namespace {

void flicker_as_in_hexen(Level& level, Light& light, int& brightness) {
    if (light.countdown != 0) {
        --light.countdown;
        return;
    }
    const bool dims = brightness == light.bright;
    brightness = dims ? light.dim : light.bright;
    light.countdown = level.roll(Purpose::Lights, dims ? 8 : 32);
}

constexpr int phase_count = 64;

/// What a phased light adds to its base: a short peak at each end of the cycle.
int pulse_at(int phase) {
    constexpr std::array peak{128, 112, 96, 80, 64, 48, 32, 32, 16, 16, 16};
    const auto from_end = static_cast<std::size_t>(std::min(phase, phase_count - 1 - phase));
    return from_end < peak.size() ? peak[from_end] : 0;
}

void start_pulse(Level& level, SectorId sector, int base, int phase) {
    const Light light{
        .sector = sector, .kind = Light::Kind::Phased, .dim = base & 255, .countdown = phase & (phase_count - 1)};
    level.sectors[sector].light = light.dim + pulse_at(light.countdown);
    level.sector_play[sector].special.marker = defs::SectorMarker::None;
    add_light_effect(level, light);
}

/// Marks each sector of a sequence as its start is marked, and returns how many there are.
int mark_light_sequence(Level& level, SectorId first) {
    using Marker = defs::SectorMarker;
    Marker wanted = Marker::OddLight;
    int count = 1;
    for (SectorId next = first; next != SectorId::None;) {
        const SectorId sector = std::exchange(next, SectorId::None);
        level.sector_play[sector].special.marker = Marker::SequenceStart;
        for_each_neighbour(level, sector, [&](SectorId other) {
            if (level.sector_play[other].special.marker != wanted) return;
            wanted = wanted == Marker::OddLight ? Marker::EvenLight : Marker::OddLight;
            next = other;
            ++count;
        });
    }
    return count;
}

void start_light_effect(Level& level, SectorId sector, const defs::action::LightEffect& action) {
    using Kind = defs::action::LightEffect::Kind;
    int& brightness = level.sectors[sector].light;
    const int bright = as_light_level(action.bright);
    const int dim = as_light_level(action.dim);
    const int length = static_cast<std::int16_t>(action.tics);
    Light light{.sector = sector,
                .kind = Light::Kind::Strobe,
                .dim = dim,
                .bright = bright,
                .countdown = 1,
                .dark_tics = action.dark_tics,
                .bright_tics = action.tics};
    switch (action.kind) {
    case Kind::Fade:
        if (length == 0) brightness = bright;
        if (brightness != bright)
            add_light_effect(level, LightFade{.sector = sector, .from = brightness, .to = bright, .length = length});
        return;
    case Kind::Glow:
        if (length != 0)
            add_light_effect(level, LightFade{.sector = sector,
                                              .from = std::max(bright, dim),
                                              .to = std::min(bright, dim),
                                              .length = length,
                                              .repeats = true});
        return;
    case Kind::Flicker:
        light.kind = Light::Kind::HexenFlicker;
        light.countdown = draw_bright_time(level);
        return add_light_effect(level, light);
    case Kind::StrobeToDimmest:
        light.bright = brightness;
        light.dim = dimmest_around(level, sector, brightness);
        light.countdown = level.roll(Purpose::Lights, 8);
        break;
    case Kind::Strobe: break;
    }
    if (light.dim == light.bright) light.dim = 0;
    add_light_effect(level, light);
}

}  // namespace

bool start(Level& level, const Activation& activation, const defs::action::LightEffect& action) {
    for (const SectorId sector : sectors_of(level, activation)) {
        if (level.sector_play[sector].light_effect == EffectId::None) start_light_effect(level, sector, action);
    }
    return true;
}

bool start(Level& level, const Activation& activation, defs::action::StopLight) {
    for (const SectorId sector : sectors_of(level, activation)) {
        if (EffectId& effect = level.sector_play[sector].light_effect; effect != EffectId::None)
            cancel_effect(level, effect);
    }
    return true;
}

Progress run(Level& level, LightFade& fade) {
    int& brightness = level.sectors[fade.sector].light;
    if (fade.elapsed++ >= fade.length) {
        if (!fade.repeats) {
            brightness = fade.to;
            level.sector_play[fade.sector].light_effect = EffectId::None;
            return Progress::Finished;
        }
        std::swap(fade.from, fade.to);
        fade.elapsed -= fade.length;
    }
    brightness =
        as_light_level(fade.from + static_cast<int>(std::int64_t{fade.elapsed} * (fade.to - fade.from) / fade.length));
    return Progress::Running;
}

void run_hexen_light(Level& level, Light& light) {
    int& brightness = level.sectors[light.sector].light;
    if (light.kind == Light::Kind::HexenFlicker) return flicker_as_in_hexen(level, light, brightness);
    light.countdown = (light.countdown + 1) & (phase_count - 1);
    brightness = light.dim + pulse_at(light.countdown);
}

void add_phased_light(Level& level, SectorId sector) {
    start_pulse(level, sector, 80, level.sectors[sector].light);
}

void add_light_sequence(Level& level, SectorId first) {
    const auto is_marked = [&](SectorId sector) {
        return level.sector_play[sector].special.marker == defs::SectorMarker::SequenceStart;
    };
    if (!is_marked(first)) return;
    const Fixed spacing = Fixed::from_int(phase_count) / Fixed::from_int(mark_light_sequence(level, first));
    Fixed phase;
    int base = 0;
    for (SectorId next = first; next != SectorId::None; phase += spacing) {
        const SectorId sector = std::exchange(next, SectorId::None);
        // A dark sector takes the level of the one before.
        if (level.sectors[sector].light != 0) base = level.sectors[sector].light;
        start_pulse(level, sector, base, phase.to_int());
        for_each_neighbour(level, sector, [&](SectorId other) { next = is_marked(other) ? other : next; });
    }
}

}  // namespace gehenna::sim
