#include "frontend/network/network_hud.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/time.hpp"
#include "core/words.hpp"
#include "frontend/network/shown.hpp"
#include "game/state.hpp"
#include "ui/overlays/chat.hpp"

namespace gehenna::frontend {
namespace {

constexpr int chat_lingers = 8_seconds;
constexpr int most_chat_rows = 4;

/// Nothing without -timer.
std::optional<int> tics_left(const sim::Level& level) {
    const int limit = level.settings().time_limit;
    return limit == 0 ? std::nullopt : std::optional(std::max(0, limit - level.tic));
}

ui::Scoreboard scoreboard_of(const sim::Level& level, NetworkGame& network) {
    const std::optional<int> left = tics_left(level);
    ui::Scoreboard board{.title = level.info().title,
                         .clock = left ? clock_time(*left) + " left" : clock_time(level.tic),
                         .deathmatch = level.settings().deathmatch != Deathmatch::Off,
                         .totals = level.totals};
    for (int number = 0; number < std::ssize(network.lobby().players); ++number) {
        const sim::Player& player = level.players().at(number);
        int deaths = 0;
        for (const sim::Player& killer : level.players()) deaths += killer.frags[number];
        board.rows.push_back({.player = listed_player(network, number),
                              .has_left = !player.present,
                              .frags = scene::frag_total(player.frags, number),
                              .deaths = deaths,
                              .score = player.score});
    }
    return board;
}

}  // namespace

void NetworkHud::tick() {
    ++tic_;
    const NetworkGame* network = launcher_.network();
    const int heard = network ? network->lines_heard() : 0;
    for (int back = heard - std::exchange(lines_heard_, heard); back > 0; --back) {
        if (back > std::ssize(network->chat())) continue;
        const net::ChatLine& line = network->chat().end()[-back];
        recent_.push_back({inked(line), tic_});
        if (recent_.size() > most_chat_rows) recent_.pop_front();
        const bool has_radio = !defs::has_episodes(presentation_.art().defs().edition);
        if (!line.speaker.empty()) presentation_.play({has_radio ? SoundId::Radio : SoundId::Tink});
    }
    if (launcher_.in_network_game()) return;
    recent_.clear();
    editor_.reset();
}

void NetworkHud::begin_chat() {
    editor_.emplace(net::longest_chat);
    chat_key_down_ = true;
}

void NetworkHud::handle(const controls::Event& event, const std::optional<ui::Input>& input) {
    const auto* pressed = std::get_if<controls::event::Pressed>(&event);
    chat_key_down_ &= !pressed || pressed->repeated;
    if (pressed && pressed->with_alt && pressed->letter >= '0' && pressed->letter <= '9')
        return say(presentation_.art().text(fmt::format("HUSTR_CHATMACRO{}", pressed->letter)));
    if (!input || !editor_) return;
    if (is_press(*input, ui::Button::Confirm)) return say(editor_->text());
    if (is_press(*input, ui::Button::Back)) return editor_.reset();
    if (!chat_key_down_) editor_->handle(*input);
}

void NetworkHud::say(std::string_view text) {
    if (NetworkGame* network = launcher_.network()) network->client().say(text);
    editor_.reset();
}

bool NetworkHud::draw(gfx::Canvas& canvas, bool wants_scoreboard) const {
    if (!launcher_.in_network_game()) return false;
    const ui::Painter painter{canvas, presentation_.art()};
    const bool has_chat = draw_chat(painter.aligned(ui::Align::Start, ui::Align::Start));

    const std::vector<std::string> lines = remarks();
    for (int y = 0; const std::string& line : lines) {
        painter.aligned(ui::Align::End, ui::Align::Start)
            .text(line, {ui::design_width - 1, y}, {ui::Ink::Gold, ui::Align::End});
        y += ui::Painter::line_height;
    }

    const bool was_fragged = presentation_.shows_level() && presentation_.scene().mode == scene::Mode::Deathmatch &&
                             presentation_.player().health <= 0;
    const bool has_scoreboard = wants_scoreboard || was_fragged;
    if (has_scoreboard)
        ui::draw_scoreboard(painter,
                            scoreboard_of(launcher_.source().session()->game().state().level, *launcher_.network()));
    return has_chat || !lines.empty() || has_scoreboard;
}

/// It lies below the two rows of messages. While a line is being typed, the older ones come back.
bool NetworkHud::draw_chat(const ui::Painter& painter) const {
    std::vector<ui::InkedLine> lines;
    for (const RecentLine& recent : recent_) {
        if (editor_ || tic_ - recent.heard_at < chat_lingers) lines.push_back(recent.line);
    }
    constexpr int row = ui::Painter::line_height;
    const int width = painter.layout.visible_width();
    const int end = ui::draw_chat(painter, lines, {0, 2 * row, width, most_chat_rows * row});
    if (editor_) ui::draw_chat_prompt(painter, *editor_, {0, end}, width, tic_);
    return editor_ || !lines.empty();
}

std::vector<std::string> NetworkHud::remarks() const {
    if (!presentation_.shows_level()) return {};
    std::vector<std::string> lines;
    const Session& session = *launcher_.source().session();
    if (const std::optional<int> left = tics_left(session.game().state().level)) lines.push_back(clock_time(*left));
    NetworkGame& network = *launcher_.network();
    if (session.player() != network.lobby().own_number)
        lines.push_back("Watching " + network.client().name_of(session.player()));
    return lines;
}

}  // namespace gehenna::frontend
