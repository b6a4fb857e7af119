#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "core/diagnostics.hpp"
#include "core/time.hpp"
#include "defs/levels.hpp"
#include "game/rule_request.hpp"
#include "game/setup.hpp"
#include "scene/command.hpp"

namespace gehenna::demo {

/// What PrBoom+, dsda-doom and Woof note after a demo's end. Files are named without their folders.
struct DemoFooter {
    std::string port;  ///< "dsda-doom 0.27.5"
    std::string iwad;
    std::vector<std::string> files, patches;
    game::RuleRequest rules;

    bool operator==(const DemoFooter&) const = default;
};

struct Demo {
    static constexpr int versionless = 0;  ///< Doom 1.2 and earlier.
    static constexpr int most_tics = 48 * 3600_seconds;
    static constexpr std::size_t most_bytes = std::size_t{128} << 20;

    Place place;
    int version = versionless;  ///< The header's first byte: 109, 202, 221.
    /// As far as the header tells. `demo_setup` completes it, which needs the content.
    game::Setup header;
    defs::LevelNumber level;
    std::vector<scene::Commands> tics;  ///< Absent players' commands are empty.
    std::optional<DemoFooter> footer;
};

/// One that lacks its end marker is read to its last whole tic. Throws `Refusal` for a format that cannot be played.
Demo read_demo(ByteView bytes, const Place& place, Diagnostics& diagnostics);
/// A whole file, with its end marker and footer, at any point of a recording.
Bytes write_demo(const Demo& demo);

/// For people: "Doom 1.9", "Boom 2.02".
std::string_view format_of(const Demo& demo);

/// An empty demo of a game that is about to begin at `level`. The footer's rules are filled in from `setup`.
/// `long_turns` keeps all 16 bits of each turn, where the format has the choice. Throws `Refusal` if it cannot hold
/// the level's name as a number.
Demo begin_demo(const game::Setup& setup, defs::LevelNumber level, bool long_turns, DemoFooter footer);

/// Appends a tic, and returns it as playback will see it: the game must be stepped with that. Most formats round
/// turns; add what was lost to the next turn, so that slow aiming still works. To rewind, shorten `demo.tics`.
scene::Commands record(Demo& demo, scene::Commands commands);

}  // namespace gehenna::demo
