#include "net/sync_check.hpp"

#include <utility>

#include "core/splitting.hpp"
#include "game/state.hpp"

namespace gehenna::net {
namespace {

constexpr int check_delay = 128;

}  // namespace

void SyncCheck::note(const game::Game& game) {
    if ((game.tic() - 1) % dup_ == 0) {
        coming_ = {};
        for (int player = 0; player < max_players; ++player)
            coming_.consistency[player] = static_cast<std::uint8_t>(game.state().x_before_moving[player].raw);
    }
    const std::size_t earlier = trace_.size();
    writer_.record(game, trace_);
    // The one comment names the random draws, in words that a release may change.
    std::string_view records = std::string_view(trace_).substr(earlier);
    coming_.trace.absorb(as_bytes(take_until(records, '#')));
    take_until(records, '\n');
    coming_.trace.absorb(as_bytes(records));
    if (game.tic() % dup_ != 0) return;

    records_.add(coming_);
    records_.forget_before(records_.end() - check_delay);
    if (records_.end() % check_delay != 0) return;
    last_trace_ = std::exchange(trace_, {});
    writer_ = {};
}

void SyncCheck::stamp(TicCommand& command, int number, int player) const {
    if (number < check_delay) return;
    command.consistency = records_[number - check_delay].consistency[player];
    command.checksum = records_[number - check_delay].checksum();
}

std::optional<Desync> SyncCheck::compare(const TicCommands& commands, int number) const {
    if (number < check_delay) return std::nullopt;
    const Record& ours = records_[number - check_delay];
    for (int player = 0; player < max_players; ++player) {
        const std::optional<TicCommand>& theirs = commands[player];
        if (!theirs) continue;
        if (theirs->checksum ? theirs->checksum != ours.checksum() : theirs->consistency != ours.consistency[player])
            return Desync{player, (number - check_delay + 1) * dup_, theirs->checksum.has_value(), last_trace_};
    }
    return std::nullopt;
}

}  // namespace gehenna::net
