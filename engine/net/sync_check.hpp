#pragma once

#include <array>
#include <optional>
#include <string>

#include "demo/trace.hpp"
#include "net/tic_buffers.hpp"

namespace gehenna::net {

/// Our game and another player's have come apart.
struct Desync {
    int player = 0;
    int tic = 0;  ///< As traces count them.
    /// Whether that is the first tic to differ. Other engines send only a byte of a position, which may differ later.
    bool is_first = false;
    std::string trace;  ///< Of the few seconds around it. Every copy of Gehenna picks the same ones.
};

/// Each command tells of its sender's game 128 commands earlier: one byte of that player's position, as in Doom, and
/// between copies of Gehenna a checksum of the trace. This keeps our side of the comparison.
/// Commands are numbered as they are sent, so with -dup one stands for several tics.
class SyncCheck {
public:
    explicit SyncCheck(int dup) : dup_(dup) {}

    /// After each step of the agreed game.
    void note(const game::Game& game);
    void stamp(TicCommand& command, int number, int player) const;
    /// Before the commands of that number are played.
    std::optional<Desync> compare(const TicCommands& commands, int number) const;

private:
    struct Record {
        std::array<std::uint8_t, max_players> consistency{};
        wad::Fingerprint trace;

        std::uint16_t checksum() const { return static_cast<std::uint16_t>(trace.crc32); }
    };

    int dup_;
    TicHistory<Record> records_;
    Record coming_;
    // A new trace begins every 128 commands, so what is being compared is always in the last whole one.
    demo::TraceWriter writer_;
    std::string trace_, last_trace_;
};

}  // namespace gehenna::net
