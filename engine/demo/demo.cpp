#include "demo/demo.hpp"

#include <fmt/core.h>

#include "demo/footer.hpp"
#include "demo/header.hpp"

namespace gehenna::demo {
namespace {

constexpr std::uint8_t end_marker = 0x80;

/// Returns whether it met the end marker.
bool read_tics(ByteReader& in, Demo& demo) {
    const bool long_turns = has_long_turns(demo);
    while (demo.tics.size() <= Demo::most_tics) {
        scene::Commands commands;
        for (int player = 0; player < max_players; ++player) {
            if (!demo.header.players[player]) continue;
            const std::uint8_t first = in.u8();
            if (first == end_marker) return true;
            commands[player] = {.forward = static_cast<std::int8_t>(first),
                                .strafe = in.i8(),
                                .turn = long_turns ? in.i16() : static_cast<std::int16_t>(in.u8() << 8),
                                .buttons = in.u8()};
        }
        if (in.overran()) return false;
        demo.tics.push_back(commands);
    }
    throw Refusal(demo.place, fmt::format("it is over the limit of {} hours", Demo::most_tics / 3600_seconds));
}

}  // namespace

Demo read_demo(ByteView bytes, const Place& place, Diagnostics& diagnostics) {
    if (bytes.empty()) throw Refusal(place, "it is empty, so it is not a demo");
    for (const std::string_view signature : {"PK\3\4", "PWAD", "IWAD"}) {
        if (as_text(bytes).starts_with(signature)) {
            throw Refusal(place, "it is a WAD or a zip, not a demo", "load it with -file, and name a demo inside it");
        }
    }
    Demo demo{.place = place};
    ByteReader in(bytes);
    read_header(in, demo, diagnostics);
    if (read_tics(in, demo)) {
        demo.footer = read_footer(in.take(in.remaining()), place, diagnostics);
    } else {
        diagnostics.warn(place, "it has no end marker", fmt::format("playing its {} whole tics", demo.tics.size()));
    }
    return demo;
}

Bytes write_demo(const Demo& demo) {
    ByteWriter out;
    write_header(out, demo);
    const bool long_turns = has_long_turns(demo);
    for (const scene::Commands& commands : demo.tics) {
        for (int player = 0; player < max_players; ++player) {
            if (!demo.header.players[player]) continue;
            const scene::Command& command = commands[player];
            out.u8(command.forward);
            out.u8(command.strafe);
            long_turns ? out.u16(command.turn) : out.u8(command.turn >> 8);
            out.u8(command.buttons);
        }
    }
    out.u8(end_marker);
    if (demo.footer) out.append(write_footer(*demo.footer));
    return std::move(out.bytes);
}

scene::Commands record(Demo& demo, scene::Commands commands) {
    const bool long_turns = has_long_turns(demo);
    for (int player = 0; player < max_players; ++player) {
        scene::Command& command = commands[player];
        if (!demo.header.players[player]) command = {};
        if (static_cast<std::uint8_t>(command.forward) == end_marker) ++command.forward;
        if (!long_turns) command.turn = static_cast<std::int16_t>((command.turn + 128) & ~255);
    }
    demo.tics.push_back(commands);
    return commands;
}

}  // namespace gehenna::demo
