#include "audio/hearing.hpp"

#include <cmath>

namespace gehenna::audio {

std::optional<Frame> hear(const Listener& listener, Vec2 source, double attenuation) {
    constexpr double full_within = 200;
    constexpr double earshot = 1200;
    constexpr double faintest_on_boss_map = 15.0 / 64;
    constexpr double stereo_width = 0.75;

    // Doom's rough length, but in numbers that cannot wrap on a large map.
    const double x = std::abs(source.x.to_double() - listener.position.x.to_double());
    const double y = std::abs(source.y.to_double() - listener.position.y.to_double());
    const double distance = (x + y - std::min(x, y) / 2) * attenuation;
    if (distance >= earshot && !listener.hears_everything) return std::nullopt;

    const double nearness = std::clamp((earshot - distance) / (earshot - full_within), 0.0, 1.0);
    const double volume = std::lerp(listener.hears_everything ? faintest_on_boss_map : 0.0, 1.0, nearness);
    const Vec2 toward = (source >> 1) - (listener.position >> 1);
    const double leftward = toward ? stereo_width * sin(angle_of(toward) - listener.angle).to_double() : 0;
    return Frame{static_cast<float>(volume * (1 + leftward)), static_cast<float>(volume * (1 - leftward))};
}

}  // namespace gehenna::audio
