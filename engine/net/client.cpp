#include "net/client.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "net/identity.hpp"
#include "net/woof.hpp"

namespace gehenna::net {
namespace {

constexpr Milliseconds longest_wait_for_welcome = 15 * second;
constexpr int copies_of_last_packet = 3;
constexpr std::size_t most_unread_lines = 64;

}  // namespace

Client::Client(std::shared_ptr<const game::Content> content, JoinRequest request, Milliseconds now)
    : content_(std::move(content)),
      request_(std::move(request)),
      hello_(describe_files(*content_)),
      connection_(now),
      asked_at_(now) {
    hello_.program = request_.program;
    hello_.name = plain_text(request_.name, longest_name);
    hello_.drone = request_.drone;
    hello_.records = request_.records;
    hello_.needs_coarse_turns = request_.needs_coarse_turns;
}

void Client::receive(ByteView bytes, Milliseconds now) {
    std::optional<Packet> packet = read_packet(bytes, Sender::Server, connection_.format);
    if (!packet) return;
    if (lobby_.stage == Stage::Connecting) handle_answer(*packet);
    if (!welcomed_) return;
    if (const std::optional<Message> message = connection_.receive(std::move(*packet), now)) handle(*message, now);
}

void Client::handle_answer(const Packet& packet) {
    if (const auto* welcome = std::get_if<Welcome>(&packet.message); welcome && hello_.speaks(welcome->protocol)) {
        welcomed_ = true;
        connection_.format.extended = welcome->protocol == extended_protocol;
        lobby_.stage = Stage::Waiting;
        lobby_.server = welcome->program;
    } else if (const auto* rejection = std::get_if<Rejection>(&packet.message)) {
        lobby_.stage = Stage::Ended;
        lobby_.ending = rejection->reason.empty() ? "The server turned us away" : rejection->reason;
    }
}

void Client::handle(const Message& message, Milliseconds now) {
    if (const auto* roster = std::get_if<Roster>(&message)) {
        take_roster(*roster);
    } else if (const auto* notice = std::get_if<Notice>(&message)) {
        announce(notice->text);
    } else if (const auto* chat = std::get_if<Chat>(&message)) {
        add_chat({chat->speaker, chat->text});
    } else if (tics_) {
        tics_->receive(message, connection_, now);
    } else if (const auto* proposal = std::get_if<Proposal>(&message); proposal && !lobby_.is_host) {
        lobby_.setup = read_setup(proposal->setup);
    } else if (std::holds_alternative<Launching>(message) && lobby_.stage == Stage::Waiting) {
        get_ready();
    } else if (const auto* start = std::get_if<Start>(&message); start && lobby_.stage == Stage::Starting) {
        begin(*start, now);
    }
}

void Client::take_roster(const Roster& roster) {
    const bool extended = connection_.format.extended;
    roster_ = roster;
    lobby_.drones = roster.drones;
    const bool compares_digests = !extended && !is_woof(lobby_.server);
    const std::string own_mismatch =
        compares_digests ? describe_mismatch(hello_.digests, roster.digests) : roster.own_mismatch;
    if (!terms_) {
        lobby_.players.resize(roster.players.size());
        lobby_.own_number = roster.own_number < 0 ? std::nullopt : std::optional<int>(roster.own_number);
        lobby_.is_host = roster.in_control;
        if (request_.drone) note_mismatch(hello_.name, own_mismatch);
    }
    for (int i = 0; i < std::min(std::ssize(roster.players), std::ssize(lobby_.players)); ++i) {
        const Roster::Player& listed = roster.players[i];
        Lobby::Player& player = lobby_.players[i];
        const bool has_left = listed.name.empty();
        if (!has_left) player.name = listed.name;
        player.ping = extended && !has_left ? std::optional<int>(listed.ping) : std::nullopt;
        if (terms_) continue;
        player.mismatch = i == lobby_.own_number ? own_mismatch : listed.mismatch;
        note_mismatch(player.name, player.mismatch);
    }
}

void Client::note_mismatch(const std::string& name, const std::string& mismatch) {
    const std::string warning = fmt::format("Other files: {} {}", name, mismatch);
    if (mismatch.empty() || std::find(warnings_.begin(), warnings_.end(), warning) != warnings_.end()) return;
    if (warnings_.size() == most_peers) warnings_.erase(warnings_.begin());
    announce(warnings_.emplace_back(warning));
}

void Client::update(Milliseconds now) {
    if (lobby_.stage == Stage::Connecting) {
        if (now - asked_at_ > longest_wait_for_welcome) return end("The server does not answer", now);
        if (hellos_.due(now)) connection_.send(hello_);
    }
    if (!welcomed_) return;
    if (lobby_.stage == Stage::Waiting && lobby_.is_host) update_as_host();
    if (lobby_.stage == Stage::Playing) tics_->update(connection_, now);
    if (leave_by_ && lobby_.stage != Stage::Ended && (!tics_ || tics_->is_answered() || now > *leave_by_)) {
        // No later packet will make up for the loss of this one.
        for (int copies = 0; tics_ && copies < copies_of_last_packet; ++copies) tics_->repeat_last(connection_, now);
        end({}, now);
    }
    connection_.update(now);
    if (connection_.state() == Connection::State::TimedOut) end("The server has gone silent", now);
    if (connection_.state() == Connection::State::Closed) end("The server has closed the game", now);
    if (lobby_.own_number && *lobby_.own_number < std::ssize(lobby_.players) && connection_.ping())
        lobby_.players[*lobby_.own_number].ping = static_cast<int>(*connection_.ping());
}

void Client::update_as_host() {
    const bool extended = connection_.format.extended;
    const std::string beyond = beyond_vanilla(request_.setup, *content_);
    lobby_.setup = request_.setup;
    if (extended && !std::exchange(proposal_sent_, true))
        connection_.send_reliably(Proposal{.setup = write_setup(request_.setup), .beyond_vanilla = beyond});

    const auto other_engine = std::find_if(roster_.players.begin(), roster_.players.end(),
                                           [](const Roster::Player& player) { return !player.extended; });
    std::string obstacle;
    if (!beyond.empty() && other_engine != roster_.players.end()) {
        obstacle = fmt::format("{} cannot play a game with {}",
                               extended ? other_engine->name + "'s engine" : "This server", beyond);
    }
    if (std::exchange(lobby_.obstacle, obstacle) != obstacle && !obstacle.empty()) announce(obstacle);
    if (request_.nodes > 0 && std::ssize(lobby_.players) + lobby_.drones >= request_.nodes) start();
}

void Client::propose(const game::Setup& setup) {
    if (lobby_.stage > Stage::Waiting || launch_sent_) return;
    proposal_sent_ &= std::exchange(request_.setup, setup) == setup;
    if (lobby_.is_host) update_as_host();
}

void Client::start() {
    if (lobby_.stage != Stage::Waiting || !lobby_.is_host || !lobby_.obstacle.empty()) return;
    if (!std::exchange(launch_sent_, true)) connection_.send_reliably(Launch{});
}

void Client::get_ready() {
    // Everyone sends a game, as the host may yet leave.
    const game::Setup& setup = lobby_.setup ? *lobby_.setup : request_.setup;
    Start start{.settings = settings_for(setup), .setup = write_setup(setup)};
    start.settings.dup = static_cast<std::uint8_t>(request_.dup);
    start.settings.extra_tics = static_cast<std::uint8_t>(request_.extra_tics);
    if (is_woof(lobby_.server)) add_woof_rules(start.settings);
    connection_.send_reliably(std::move(start));
    lobby_.stage = Stage::Starting;
}

void Client::begin(const Start& start, Milliseconds now) {
    if ((start.settings.own_number < 0) != request_.drone) return end("The server gave us the wrong role", now);
    try {
        terms_ = terms_of(start, request_.setup.compatibility, *content_);
    } catch (const Refusal& refusal) {
        return end(fmt::format("Cannot play: {}", refusal.what()), now);
    }
    connection_.format.coarse_turns = start.settings.coarse_turns;
    tics_.emplace(start.settings, now);
    lobby_.stage = Stage::Playing;
    lobby_.setup = terms_->setup;
    lobby_.own_number = terms_->player;
    lobby_.players.resize(start.settings.players);
}

void Client::leave(Milliseconds now) {
    if (!leave_by_) leave_by_ = now + second;
    if (!welcomed_) end({}, now);
}

void Client::end(std::string why, Milliseconds now) {
    if (std::exchange(lobby_.stage, Stage::Ended) == Stage::Ended) return;
    lobby_.ending = std::move(why);
    if (terms_ && !lobby_.ending.empty()) announce(lobby_.ending);
    connection_.close(now);
}

void Client::say(std::string_view text) {
    const std::string line = plain_text(text, longest_chat);
    if (line.empty()) return;
    // In commands, every engine hears it.
    if (terms_ && terms_->player) {
        typist_.type(line) ? add_chat({name_of(*terms_->player), line})
                           : announce("Not sent: too much chat is waiting");
    } else if (connection_.format.extended) {
        connection_.send_if_room(Chat{.text = line});
    } else {
        announce("This server carries chat only between players in a game");
    }
}

void Client::send(TicCommand command, Milliseconds now) {
    command.chat = typist_.next_byte();
    if (lobby_.stage == Stage::Playing) tics_->send(command, connection_, now);
}

std::optional<TicCommands> Client::take_tic() {
    const std::optional<TicCommands> commands = tics_->take();
    for (int player = 0; commands && player < max_players; ++player) {
        const std::optional<TicCommand>& command = (*commands)[player];
        const std::string line = command ? listeners_[player].hear(command->chat, terms_->player) : "";
        if (!line.empty()) add_chat({name_of(player), line});
    }
    return commands;
}

std::string Client::name_of(int player) const {
    const bool named = player < std::ssize(lobby_.players) && !lobby_.players[player].name.empty();
    return named ? lobby_.players[player].name : fmt::format("Player {}", player + 1);
}

void Client::add_chat(ChatLine line) {
    if (chat_.size() < most_unread_lines) chat_.push_back(std::move(line));
}

}  // namespace gehenna::net
