#include "sim/specials/lights.hpp"

#include <array>

namespace gehenna::sim {
namespace {

constexpr int fire_tics = 4;
constexpr int glow_step = 8;

/// A mask was meant as a range: a flickering light stays on for either 1 tic or 65.
int draw_bright_time(Level& level) {
    return (level.draw(Purpose::Lights) & 64) + 1;
}

/// Levels are 16 bits wide, and are not held to 0-255.
int as_light_level(int level) {
    return static_cast<std::int16_t>(level);
}

void add_light_effect(Level& level, const auto& effect) {
    level.sector_play[effect.sector].light_effect = add_effect(level, effect);
}

Light begin_light(const Level& level, SectorId sector, Light::Kind kind) {
    const int own = level.sectors[sector].light;
    return {sector, kind, dimmest_around(level, sector, own), own};
}

void start_blinking(Level& level, SectorId sector) {
    if (level.rules().one_mover_per_sector && is_moving(level, sector, Surface::Floor)) return;
    defs::SectorSpecial& special = level.sector_play[sector].special;
    if (!level.rules().boom_specials || !special.is(defs::SectorFlag::OutlastsStrobe)) special = {};
    add_strobe(level, sector, slow_strobe_tics, Timing::Random);
}

void glow(Light& light, int& brightness) {
    const int next = brightness + (light.rising ? glow_step : -glow_step);
    if (light.rising ? next >= light.bright : next <= light.dim) {
        light.rising = !light.rising;
    } else {
        brightness = next;
    }
}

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

bool start(Level& level, const Activation& activation, defs::action::Light action) {
    using To = defs::action::Light::To;
    int brightest = 0;
    for (const SectorId sector : sectors_of(level, activation)) {
        int& light = level.sectors[sector].light;
        switch (action.to) {
        case To::Level: light = as_light_level(action.level); break;
        case To::Relative: light = as_light_level(light + action.level); break;
        case To::Dimmest: light = dimmest_around(level, sector, light); break;
        case To::Brightest:
            // Doom gives every sector what it found for the first.
            if (brightest == 0 || activation.hexen || !level.rules().doom_neighbours)
                brightest = brightest_around(level, sector, 0);
            light = brightest;
            break;
        case To::Blinking: start_blinking(level, sector); break;
        }
    }
    return true;
}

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

Progress run(Level& level, Light& light) {
    int& brightness = level.sectors[light.sector].light;
    if (light.kind == Light::Kind::Glow) {
        glow(light, brightness);
    } else if (light.kind == Light::Kind::HexenFlicker) {
        flicker_as_in_hexen(level, light, brightness);
    } else if (light.kind == Light::Kind::Phased) {
        light.countdown = (light.countdown + 1) & (phase_count - 1);
        brightness = light.dim + pulse_at(light.countdown);
    } else if (--light.countdown != 0) {
        return Progress::Running;
    } else if (light.kind == Light::Kind::Fire) {
        const int dip = level.draw(Purpose::Lights) % 4 * 16;
        brightness = brightness - dip < light.dim ? light.dim : light.bright - dip;
        light.countdown = fire_tics;
    } else if (light.kind == Light::Kind::Flicker) {
        const bool dims = brightness == light.bright;
        brightness = dims ? light.dim : light.bright;
        light.countdown = dims ? level.roll(Purpose::Lights, 8) : draw_bright_time(level);
    } else {
        const bool brightens = brightness == light.dim;
        brightness = brightens ? light.bright : light.dim;
        light.countdown = brightens ? light.bright_tics : light.dark_tics;
    }
    return Progress::Running;
}

void add_light(Level& level, SectorId sector, Light::Kind kind) {
    Light light = begin_light(level, sector, kind);
    if (kind == Light::Kind::Flicker) light.countdown = draw_bright_time(level);
    if (kind == Light::Kind::Fire) {
        light.dim += 16;
        light.countdown = fire_tics;
    }
    add_light_effect(level, light);
}

void add_strobe(Level& level, SectorId sector, int dark_tics, Timing timing) {
    Light light = begin_light(level, sector, Light::Kind::Strobe);
    if (light.dim == light.bright) light.dim = 0;
    light.dark_tics = dark_tics;
    light.countdown = timing == Timing::InStep ? 1 : level.roll(Purpose::Lights, 8);
    add_light_effect(level, light);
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

void blend_lights(Level& level, int tag, Fixed share) {
    share = std::clamp(share, 0_units, 1_units);
    for (const SectorId sector : level.index().sectors_tagged(tag)) {
        int& light = level.sectors[sector].light;
        light = (share * brightest_around(level, sector, 0) + (1_units - share) * dimmest_around(level, sector, light))
                    .to_int();
    }
}

}  // namespace gehenna::sim
