#include "sim/specials/waggles.hpp"

#include <array>

#include "core/time.hpp"
#include "sim/physics/change_sector.hpp"

namespace gehenna::sim {
namespace {

/// A sine 8 units high, in 64 steps, with the rounding that Hexen's has.
constexpr std::array<int, 64> waggle_wave{
    0,       51389,   102283,  152192,  200636,  247147,  291278,  332604,  370727,  405280,  435929,  462380,  484378,
    501712,  514213,  521763,  524287,  521763,  514213,  501712,  484378,  462380,  435929,  405280,  370727,  332604,
    291278,  247147,  200636,  152192,  102283,  51389,   -1,      -51390,  -102284, -152193, -200637, -247148, -291279,
    -332605, -370728, -405281, -435930, -462381, -484380, -501713, -514215, -521764, -524288, -521764, -514214, -501713,
    -484379, -462381, -435930, -405280, -370728, -332605, -291279, -247148, -200637, -152193, -102284, -51389};

/// Returns false once it has faded away.
bool advance_envelope(Waggle& waggle) {
    using enum Waggle::Phase;
    if (waggle.phase == Fading) return (waggle.scale -= waggle.scale_step).raw > 0;
    if (waggle.phase == Steady) {
        if (waggle.countdown != 0 && --waggle.countdown == 0) waggle.phase = Fading;
    } else if ((waggle.scale += waggle.scale_step) >= waggle.full_scale) {
        waggle.scale = waggle.full_scale;
        waggle.phase = Steady;
    }
    return true;
}

}  // namespace

bool start(Level& level, const Activation& activation, const defs::action::Waggle& action) {
    constexpr Fixed sixty_fourth = 1_units / 64;
    // It takes from one second to four to build up, by its amplitude.
    const int build_tics = 1_seconds + 3_seconds * action.amplitude / 255;
    const Fixed full_scale = sixty_fourth * action.amplitude;
    return start_in_idle_sectors(level, activation, action.surface, [&](SectorId sector) {
        const Waggle waggle{.sector = sector,
                            .ceiling = action.surface == Surface::Ceiling,
                            .rest_height = height_of(level, sector, action.surface),
                            .cycle = Fixed::from_int(action.phase),
                            .cycle_step = sixty_fourth * action.frequency,
                            .full_scale = full_scale,
                            .scale_step = build_tics == 0 ? full_scale : full_scale / build_tics,
                            .countdown = action.seconds * 1_seconds};
        add_mover(level, waggle, action.surface);
    });
}

Progress run(Level& level, Waggle& waggle) {
    const Surface surface = waggle.ceiling ? Surface::Ceiling : Surface::Floor;
    const bool goes_on = advance_envelope(waggle);
    waggle.cycle += waggle.cycle_step;
    const Fixed swing = goes_on ? Fixed{waggle_wave[waggle.cycle.to_int() & 63]} * waggle.scale : Fixed{};
    plane_of(level, waggle.sector, surface).height = waggle.rest_height + swing;
    change_sector_by_cells(level, waggle.sector, 1);
    return goes_on ? Progress::Running : release(level, waggle.sector, surface);
}

}  // namespace gehenna::sim
