#include "net/match.hpp"

#include <algorithm>
#include <utility>

namespace gehenna::net {
namespace {

using scene::Command;

/// About two thirds of a second. A prediction that runs further ahead is too often wrong.
constexpr int longest_lead = 24;

/// Everyone drops the same parts of a command, so no one can cheat by sending them.
Command permitted(Command command, const Terms& terms) {
    command.actions &= Command::later_weapon | (terms.free_movement ? Command::jump : 0);
    if (!terms.free_movement) command.look = 0;
    return command;
}

}  // namespace

Match::Match(Client& client, const game::Game& agreed, PlayTic play)
    : client_(client),
      terms_(*client.terms()),
      agreed_(agreed),
      play_(std::move(play)),
      present_(terms_.setup.players),
      prediction_(agreed, terms_.setup.viewer),
      sync_(terms_.dup) {}

bool Match::is_waiting() const {
    return lead() >= longest_lead;
}

void Match::advance(const Command& own, Milliseconds now) {
    if (terms_.player) {
        catch_up(WhenDisconnected::PlayAlone);
        if (!is_waiting() && !desync_) issue(own, now);
        catch_up(WhenDisconnected::PlayAlone);
    } else {
        own_tics_ = agreed_.tic() + 1;
        catch_up(WhenDisconnected::Stop);
        over_ |= lead() > 0 && client_.lobby().stage == Stage::Ended;
        own_tics_ = agreed_.tic();
    }
    prediction_.run_until(own_tics_, [this](int tic) { return guess(tic); });
}

void Match::play_out() {
    own_tics_ = own_commands_.end() * terms_.dup;
    catch_up(WhenDisconnected::Stop);
}

void Match::issue(Command own, Milliseconds now) {
    turn_owed_ += own.turn;
    // With -dup, a press between two commands goes in the next.
    if ((own.buttons != 0 || own.actions != 0) && !pressed_.is_special()) pressed_ = own;
    if (own_tics_++ % terms_.dup != 0) return;

    const int step = terms_.coarse_turns ? 256 : 1;
    own.turn = static_cast<std::int16_t>(turn_owed_ / terms_.dup / step * step);
    turn_owed_ = static_cast<std::int16_t>(turn_owed_ - own.turn * terms_.dup);
    own.buttons = pressed_.buttons;
    own.actions = std::exchange(pressed_, {}).actions;
    TicCommand command{permitted(own, terms_)};
    sync_.stamp(command, own_commands_.end(), *terms_.player);
    own_commands_.add(command.command);
    client_.send(command, now);
}

void Match::catch_up(WhenDisconnected when_disconnected) {
    while (lead() > 0 && !desync_ && !over_) {
        AgreedTic tic;
        if (agreed_.tic() % terms_.dup == 0 && !take_commands(when_disconnected, tic)) return;
        tic.commands = commands_for(agreed_.tic());
        // Should it throw, the game cannot go on.
        over_ = true;
        play_(tic);
        over_ = false;
        sync_.note(agreed_);
        prediction_.confirm(tic);
        own_commands_.forget_before(agreed_.tic() / terms_.dup);
    }
}

bool Match::take_commands(WhenDisconnected when_disconnected, AgreedTic& tic) {
    std::optional<TicCommands> others = client_.take_tic();
    if (!others && when_disconnected == WhenDisconnected::PlayAlone && client_.lobby().stage == Stage::Ended)
        others.emplace();
    if (!others) return false;
    for (int player = 0; player < max_players; ++player) {
        std::optional<TicCommand>& theirs = (*others)[player];
        if (player == terms_.player || !present_[player]) {
            theirs.reset();
            continue;
        }
        present_[player] = theirs.has_value();
        tic.leaving[player] = !theirs;
        latest_[player] = theirs ? permitted(theirs->command, terms_) : Command{};
        if (!theirs) client_.announce(client_.name_of(player) + " left the game");
    }
    over_ = present_ == decltype(present_){};
    desync_ = sync_.compare(*others, agreed_.tic() / terms_.dup);
    return !over_ && !desync_;
}

scene::Commands Match::commands_for(int tic) const {
    scene::Commands commands = latest_;
    if (terms_.player) commands[*terms_.player] = own_commands_[tic / terms_.dup];
    for (Command& command : commands) {
        // A repeated pause would undo itself.
        if (tic % terms_.dup != 0 && command.is_special()) command.buttons = 0;
    }
    return commands;
}

scene::Commands Match::guess(int tic) const {
    scene::Commands commands = commands_for(tic);
    const bool already_known = agreed_.tic() % terms_.dup != 0 && tic / terms_.dup == agreed_.tic() / terms_.dup;
    for (int player = 0; player < max_players && !already_known; ++player) {
        if (player == terms_.player) continue;
        // People hold keys down for many tics, but seldom move a mouse alike for two.
        const Command& last = commands[player];
        commands[player] = {.forward = last.forward,
                            .strafe = last.strafe,
                            .buttons = static_cast<std::uint8_t>(
                                last.is_special() ? 0 : last.buttons & (Command::attack | Command::use))};
    }
    return commands;
}

}  // namespace gehenna::net
