// Print, Log and HudMessage.

#include <algorithm>

#include "core/text.hpp"
#include "core/time.hpp"
#include "sim/scripts/host.hpp"

namespace gehenna::sim {
namespace {

constexpr Fixed half = 1_units / 2;

/// A colour is given by the byte 28 and a letter, or a name in brackets.
std::string without_colours(std::string_view text) {
    constexpr char colour_escape = 28;
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] != colour_escape) {
            if (text[i] != '\0') plain += text[i];
        } else if (++i < text.size() && text[i] == '[') {
            i = std::min(text.find(']', i), text.size());
        }
    }
    return plain;
}

struct Placement {
    Fixed at, anchor;
    bool centres_lines = false;
};

/// On a screen of no stated size, 0 to 1 runs from one edge to the other, and 1 to 2 does so with the lines centred. A
/// negative number places the text's left or top edge.
Placement place_by_share(Fixed position) {
    const bool centred = abs(position) > 1_units;
    const Fixed share = std::clamp(abs(position) - (centred ? 1_units : 0_units), 0_units, 1_units);
    return {share, position.raw < 0 ? 0_units : share, centred};
}

/// On a screen of a stated size, the tenths choose the edge that is placed: 1 the first, 2 the last, and 0 the middle.
/// Adding 4 centres the lines.
Placement place_by_pixel(Fixed position, int size) {
    constexpr int centring = 4;
    const int tenths = (abs(position).raw % Fixed::one * 10 + Fixed::one / 2) / Fixed::one;
    const int edge = tenths % centring;
    const Fixed share = std::clamp(Fixed::from_int(position.raw / Fixed::one) / size, 0_units, 1_units);
    return {share, edge == 1 ? 0_units : edge == 2 ? 1_units : half, tenths >= centring};
}

/// Fading and typing are not shown, but the message stays for as long as they would take.
int hud_message_tics(const acs::Call& call, std::size_t letters) {
    enum Type : std::uint8_t { Plain, FadeOut, TypeOn, FadeInOut };
    const auto seconds = [&](std::size_t index, double usual) {
        return index < call.arguments.size() ? call.fixed(index).to_double() : usual;
    };
    double total = seconds(5, 0);
    switch (call[0] & 0xFF) {
    case FadeOut: total += seconds(6, 0.5); break;
    case TypeOn: total += seconds(6, 0.05) * letters + seconds(7, 0.5); break;
    case FadeInOut: total += seconds(6, 0.5) + seconds(7, 0.5); break;
    default:
        if (total == 0) return 0;
    }
    return static_cast<int>(std::clamp(total * tics_per_second, 1.0, 1e9));
}

/// Arguments: type and flags, id, colour, x, y, seconds, and then some for the type.
scene::ScriptMessage hud_message(std::string text, const acs::Call& call) {
    const acs::HudStyle& hud = call.caller.hud;
    const bool sized = hud.width > 0 && hud.height > 0;
    const Placement x = sized ? place_by_pixel(call.fixed(3), hud.width) : place_by_share(call.fixed(3));
    const Placement y = sized ? place_by_pixel(call.fixed(4), hud.height) : place_by_share(call.fixed(4));
    const int tics = hud_message_tics(call, text.size());
    return {.text = std::move(text),
            .id = call[1],
            .tics = tics,
            .at = {x.at, y.at},
            .anchor = {x.anchor, y.anchor},
            .centres_lines = x.centres_lines};
}

scene::ScriptMessage printed_message(std::string text) {
    constexpr int print_id = INT32_MIN;  // Each replaces the last.
    constexpr Vec2 above_the_middle{half, 3_units / 8};
    return {
        .text = std::move(text), .id = print_id, .tics = 3_seconds, .at = above_the_middle, .anchor = above_the_middle};
}

}  // namespace

void ScriptHost::print(acs::Output output, const std::string& text, const acs::Call& call) {
    using enum acs::Output;
    constexpr int message_steps = 1000;
    machine.charge(message_steps + text.size());
    const bool is_hud = output == Hud || output == HudBold;
    if (is_hud && call.caller.hud.font_is_picture)
        return warn_of_unsupported(level_, call, "a picture as a HUD message");

    // Unless it is bold, it is for the activator, or for the one who fired that.
    const Actor* reader = output == Print || output == Hud ? activator_of(level_, call) : nullptr;
    if (reader != nullptr && reader->is(Flag::Missile)) reader = level_.find(reader->target);
    if (reader != nullptr && !reader->is_player()) return;

    const std::string plain = without_colours(text);
    scene::ScriptMessage message = is_hud ? hud_message(plain, call) : printed_message(plain);
    message.player = reader != nullptr ? reader->player : scene::everyone;
    message.log_only = output == Log;
    level_.report.events.emplace_back(message);
    if (const bool also_logged = is_hud && call[0] < 0; also_logged) {
        message.log_only = true;
        level_.report.events.emplace_back(std::move(message));
    }
}

std::string ScriptHost::text_for(acs::Format format, const acs::Call& call) {
    if (format == acs::Format::Localized) return std::string(level_.defs().text(call.text(0)));
    enum Named : std::int8_t { NextSecret = -5, NextLevel, SkillName, LevelLump, LevelName, Activator };
    switch (call[0]) {
    case NextSecret: return level_.info().secret_next.text();
    case NextLevel: return level_.info().next.text();
    case SkillName: return "skill " + std::to_string(index_of(level_.settings().skill) + 1);
    case LevelLump: return level_.map().name.text();
    case LevelName: return level_.info().name;
    case Activator: {
        const Actor* actor = activator_of(level_, call);
        if (actor == nullptr) return " ";
        return actor->is_player() ? "Player " + std::to_string(actor->player + 1) : level_.thing(*actor).name;
    }
    default: return "Player " + std::to_string(call[0]);
    }
}

std::optional<int> call_message_function(Level& /*level*/, acs::Builtin builtin, const acs::Call& call) {
    using enum acs::Builtin;
    // Play must not depend on the window.
    constexpr int screen_width = 320, screen_height = 200;
    const auto is_text_font = [&] { return upper_case(call.text(0)).ends_with("FONT"); };
    acs::HudStyle& hud = call.caller.hud;
    switch (builtin) {
    case GetScreenWidth: return screen_width;
    case GetScreenHeight: return screen_height;
    case CheckFont: return is_text_font();
    case SetFont: hud.font_is_picture = !is_text_font(); return 0;
    case SetHudSize:
        hud = {std::abs(call[0] % INT16_MAX), std::abs(call[1] % INT16_MAX), hud.font_is_picture};
        return 0;
    default: return std::nullopt;
    }
}

}  // namespace gehenna::sim
