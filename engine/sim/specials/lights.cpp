#include "sim/specials/lights.hpp"

#include "sim/specials/hexen_lights.hpp"

namespace gehenna::sim {
namespace {

constexpr int fire_tics = 4;
constexpr int glow_step = 8;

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

Progress run(Level& level, Light& light) {
    int& brightness = level.sectors[light.sector].light;
    if (light.kind == Light::Kind::Glow) {
        glow(light, brightness);
    } else if (light.kind == Light::Kind::HexenFlicker || light.kind == Light::Kind::Phased) {
        run_hexen_light(level, light);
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

void blend_lights(Level& level, int tag, Fixed share) {
    share = std::clamp(share, 0_units, 1_units);
    for (const SectorId sector : level.index().sectors_tagged(tag)) {
        int& light = level.sectors[sector].light;
        light = (share * brightest_around(level, sector, 0) + (1_units - share) * dimmest_around(level, sector, light))
                    .to_int();
    }
}

}  // namespace gehenna::sim
