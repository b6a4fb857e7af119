#include "demo/demo.hpp"

#include <span>

#include <fmt/core.h>

#include "demo/extended_header.hpp"
#include "demo/footer.hpp"
#include "demo/header.hpp"

namespace gehenna::demo {
namespace {

/// Returns whether it met the end marker.
bool read_tics(ByteReader& in, Demo& demo, std::optional<std::size_t>& first_load) {
    const CommandFormat format = command_format(demo);
    while (demo.tics.size() <= Demo::most_tics) {
        scene::Commands commands;
        for (int player = 0; player < max_players; ++player) {
            if (!demo.header.players[player]) continue;
            const std::optional<StoredCommand> stored = read_command(in, format);
            if (!stored) return true;
            if (in.overran()) return false;
            commands[player] = stored->command;
            if (stored->loads_game && !first_load) first_load = demo.tics.size() + 1;
        }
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
    read_header(in, demo);
    std::optional<std::size_t> first_load;
    if (read_tics(in, demo, first_load)) {
        demo.footer = read_footer(bytes.first(in.position()), bytes.subspan(in.position()), place, diagnostics);
    } else {
        diagnostics.warn(place, "it has no end marker", fmt::format("playing its {} whole tics", demo.tics.size()));
    }
    if (first_load) {
        diagnostics.warn(place.at(fmt::format("tic {}", *first_load)),
                         "the player loads a dsda-doom saved game, so the demo cannot go on",
                         fmt::format("playing {} of its {} tics", *first_load, demo.tics.size()));
        demo.tics.resize(*first_load);
    }
    return demo;
}

Bytes write_demo(const Demo& demo) {
    const Bytes tics = write_tics(demo, 0);
    ByteWriter out{write_start(demo, tics.size())};
    out.append(tics);
    out.append(write_end(demo));
    return std::move(out.bytes);
}

Bytes write_start(const Demo& demo, std::size_t tic_bytes) {
    const auto header = [&](std::size_t end_marker_at) {
        ByteWriter out;
        if (demo.version == Demo::id24_version) {
            write_id24_prefix(out, demo.extension);
        } else if (demo.extension) {
            write_extension(out, *demo.extension, end_marker_at, demo.tics.size());
        }
        write_header(out, demo);
        return std::move(out.bytes);
    };
    return header(header(0).size() + tic_bytes);
}

Bytes write_tics(const Demo& demo, int first) {
    ByteWriter out;
    const CommandFormat format = command_format(demo);
    for (const scene::Commands& commands : std::span(demo.tics).subspan(first)) {
        for (int player = 0; player < max_players; ++player) {
            if (demo.header.players[player]) write_command(out, commands[player], format);
        }
    }
    return std::move(out.bytes);
}

Bytes write_end(const Demo& demo) {
    ByteWriter out;
    out.u8(end_marker);
    if (demo.footer) out.append(write_footer(*demo.footer));
    return std::move(out.bytes);
}

scene::Commands record(Demo& demo, scene::Commands commands) {
    const CommandFormat format = command_format(demo);
    for (int player = 0; player < max_players; ++player) {
        commands[player] = demo.header.players[player] ? storable(commands[player], format) : scene::Command{};
    }
    demo.tics.push_back(commands);
    return commands;
}

}  // namespace gehenna::demo
