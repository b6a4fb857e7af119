#include "ui/overlays/limits_meter.hpp"

#include <fmt/core.h>

#include "ui/draw/text_writer.hpp"
#include "ui/hud/window.hpp"

namespace gehenna::ui {
namespace {

Ink ink_for_load(int used, int limit) {
    return used > limit ? Ink::Coral : used > limit - limit / 5 ? Ink::Gold : Ink::Green;
}

}  // namespace

std::string LimitsMeter::update(std::span<const Reading> readings) {
    gauges_.resize(readings.size());
    std::string warning;
    for (std::size_t i = 0; i < readings.size(); ++i) {
        const Reading& reading = readings[i];
        Gauge& gauge = gauges_[i];
        if (warning.empty() && reading.used > reading.limit && gauge.now.used <= reading.limit) {
            warning = fmt::format("DOS Doom overflows: {} {} of {}", reading.used, reading.name, reading.limit);
        }
        gauge = {reading, std::max(gauge.peak, reading.used)};
    }
    return warning;
}

void LimitsMeter::draw(gfx::Canvas& canvas, const Art& art) const {
    constexpr std::string_view heading = "DOS Doom    now  peak limit";
    const TextWriter writer{canvas, art};
    const int bar_height = writer.font.height() / 4;
    const int row_height = writer.pitch() + 2 * bar_height;
    const Point size{writer.font.width_of(heading), writer.pitch() + static_cast<int>(gauges_.size()) * row_height};
    const gfx::Rect area = writer.panel(above_status_bar(Layout(canvas)), size, Align::End, Align::End);
    const auto length = [&](int used, int limit) { return area.width * std::min(used, limit) / std::max(1, limit); };

    writer.write(heading, {area.x, area.y}, Ink::Grey);
    int y = area.y + writer.pitch();
    for (const auto& [now, peak] : gauges_) {
        int x = writer.write(fmt::format("{:<9}", now.name), {area.x, y}, Ink::White);
        x = writer.write(fmt::format("{:6}", now.used), {x, y}, ink_for_load(now.used, now.limit));
        x = writer.write(fmt::format("{:6}", peak), {x, y}, ink_for_load(peak, now.limit));
        writer.write(fmt::format("{:6}", now.limit), {x, y}, Ink::Grey);

        const int bar_y = y + writer.pitch();
        writer.fill({area.x, bar_y, area.width, bar_height}, Ink::Shadow);
        writer.fill({area.x, bar_y, length(peak, now.limit), bar_height}, Ink::DarkGrey);
        writer.fill({area.x, bar_y, length(now.used, now.limit), bar_height}, ink_for_load(now.used, now.limit));
        y += row_height;
    }
}

}  // namespace gehenna::ui
