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

/// dsda-doom signs what it records, so that a later edit shows.
enum class Signature : std::uint8_t { None, Valid, Invalid };

/// What PrBoom+, dsda-doom and Woof note after a demo's end. Files are named without their folders.
struct DemoFooter {
    std::string port;  ///< "dsda-doom 0.27.5"
    std::string iwad;
    std::vector<std::string> files, patches;
    game::RuleRequest rules;
    std::optional<bool> blockmap_overflows;  ///< Only Gehenna notes this.
    Signature signature = Signature::None;   ///< Never written.

    bool operator==(const DemoFooter&) const = default;
};

/// dsda-doom's extended format, whose commands can jump, look up and down, and cheat.
struct Extension {
    static constexpr int latest = 3;

    int version = latest;
    bool casual = false;  ///< Jumping and free aim are on, whatever the maps say.

    bool operator==(const Extension&) const = default;
};

struct Demo {
    static constexpr int versionless = 0;  ///< Doom 1.2 and earlier.
    /// No engine has settled on a format for ID24, so this one is Gehenna's own, and has a version of its own too.
    static constexpr int id24_version = 224;
    static constexpr int most_tics = 48 * 3600_seconds;
    static constexpr std::size_t most_bytes = std::size_t{128} << 20;

    Place place;
    int version = versionless;  ///< The ordinary header's first byte: 109, 202, 221.
    std::optional<Extension> extension;
    /// As far as the header tells. `demo_setup` completes it, which needs the content.
    game::Setup header;
    defs::LevelNumber level;
    std::vector<scene::Commands> tics;  ///< Absent players' commands are empty.
    std::optional<DemoFooter> footer;
};

/// One that lacks its end marker is read to its last whole tic, and one that loads a saved game up to there, each with
/// a warning. Throws `Refusal` for a format that cannot be played.
Demo read_demo(ByteView bytes, const Place& place, Diagnostics& diagnostics);
/// A whole file, with its end marker and footer, at any point of a recording.
Bytes write_demo(const Demo& demo);

// The three parts of that file, for one that grows as it is recorded.
/// Its length never changes. `tic_bytes` is the length of all the tics.
Bytes write_start(const Demo& demo, std::size_t tic_bytes);
Bytes write_tics(const Demo& demo, int first);
Bytes write_end(const Demo& demo);

/// For people: "Doom 1.9", "Boom 2.02".
std::string_view format_of(const Demo& demo);

/// An empty demo of a game that is about to begin at `level`. The footer's rules are filled in from `setup`.
/// `long_turns` keeps all 16 bits of each turn, where the format has the choice. Throws `Refusal` if it cannot hold
/// the level's name as a number. Jumping or free aim in `setup` makes it extended. See also `begin_recording`.
Demo begin_demo(const game::Setup& setup, defs::LevelNumber level, bool long_turns, DemoFooter footer);

/// Appends a tic, and returns it as playback will see it: the game must be stepped with that. Most formats round
/// turns, and drop jumps and looks; add what was lost to the next turn, so that slow aiming still works. To rewind,
/// shorten `demo.tics`.
scene::Commands record(Demo& demo, scene::Commands commands);

}  // namespace gehenna::demo
