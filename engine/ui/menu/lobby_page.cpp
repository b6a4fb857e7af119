#include "ui/menu/lobby_page.hpp"

#include <array>
#include <utility>

#include "ui/menu/pages.hpp"
#include "ui/menu/sheet.hpp"
#include "ui/overlays/chat.hpp"

namespace gehenna::ui {
namespace {

class LobbyPage final : public Page {
public:
    explicit LobbyPage(LobbyHost host) : host_(std::move(host)), editor_(host_.longest_line) {}

    Layout layout_on(const gfx::Canvas& canvas) const override { return Sheet::layout_on(canvas); }
    bool takes_text() const override { return true; }

    Reaction handle(const Input& input) override {
        refresh();
        chatting_ |= std::holds_alternative<Typed>(input);
        if (chatting_ && !leaves_chat(input)) return chat(input);
        if (is_press(input, Button::Back)) return opening(leave_network_page());
        const Cursor::Effect effect = cursor_.handle(input);
        chatting_ &= effect == Cursor::Effect::None && !std::holds_alternative<Button>(input);
        if (effect != Cursor::Effect::Picked) return moving(effect);
        if (cursor_.row() == Leave) return opening(leave_network_page());
        if (cursor_.row() == Settings) return opening(host_.settings_page());
        host_.start();
        return {menu_sound::pick};
    }

    void draw(const Painter& painter, int tic) override {
        constexpr int buttons_width = 100, gap = 14;
        refresh();
        const Sheet sheet(painter.layout, Sheet::Tabbed::No);
        const gfx::Rect body = sheet.body;
        sheet.draw_frame(painter, {}, "Lobby");
        const int table_height = max_players * row_height;
        draw_players(painter, {body.x, body.y, body.width - buttons_width - gap, table_height});
        draw_buttons(painter, {body.right() - buttons_width, body.y, buttons_width, table_height});

        int y = draw_rule(painter, body, body.y + table_height);
        for (const std::string& line : view_.game) {
            painter.text(shortened(painter.art, line, body.width), {body.x, y}, {Ink::White});
            y += Painter::line_height;
        }
        y = draw_rule(painter, body, y);
        const int prompt_y = body.bottom() - Painter::line_height + 1;
        draw_chat(painter, view_.chat, {body.x, y, body.width, prompt_y - y});
        if (chatting_) {
            draw_chat_prompt(painter, editor_, {body.x, prompt_y}, body.width, tic);
        } else {
            painter.text("Type to chat", {body.x, prompt_y}, {Ink::DarkGrey});
        }
        sheet.draw_footer(painter, view_.status,
                          chatting_ ? "Enter: send   Esc: stop typing" : "Enter: choose   Esc: leave");
    }

private:
    enum Row : std::uint8_t { Start, Settings, Leave, Count };
    static constexpr int row_height = 12, text_drop = 2;

    static bool leaves_chat(const Input& input) {
        return is_press(input, Button::Up) || is_press(input, Button::Down) || std::holds_alternative<Pointer>(input);
    }

    /// Returns where the next text goes.
    static int draw_rule(const Painter& painter, gfx::Rect body, int y) {
        painter.fill({body.x, y + 1, body.width, 1}, Ink::DarkRed);
        return y + 5;
    }

    std::vector<bool> usable_rows() const { return {view_.can_start, view_.can_change, true}; }

    void refresh() {
        const bool could_change = std::exchange(view_, host_.view()).can_change;
        cursor_.set_rows(usable_rows());
        if (view_.can_change && !could_change) cursor_.go_to(Start);
    }

    /// It stays in the chat after sending, so that a second Enter does not start the game.
    Reaction chat(const Input& input) {
        const bool sends = is_press(input, Button::Confirm);
        chatting_ = !is_press(input, Button::Back);
        if (sends) host_.say(editor_.text());
        if (sends || !chatting_) editor_.replace({});
        editor_.handle(input);
        return {};
    }

    void draw_players(const Painter& painter, gfx::Rect area) const {
        constexpr int ping_width = 48;
        for (int number = 0; number < max_players; ++number) {
            const Point at{area.x, area.y + number * row_height + text_drop};
            if (number >= std::ssize(view_.players)) {
                draw_player_name(painter, {.number = number, .name = "Open"}, at, area.width, Ink::DarkGrey);
                continue;
            }
            const auto& [player, has_other_files] = view_.players[number];
            const Ink ink = has_other_files ? Ink::Red : player.is_own ? Ink::Gold : Ink::White;
            draw_player_name(painter, player, at, area.width - ping_width, ink);
            draw_ping(painter, player.ping, {area.right(), at.y});
        }
    }

    void draw_buttons(const Painter& painter, gfx::Rect area) {
        constexpr std::array<std::string_view, Count> labels{"Start game", "Game settings", "Leave"};
        cursor_.place(area, row_height);
        const std::vector<bool> usable = usable_rows();
        for (int row = 0; row < Count; ++row) {
            const gfx::Rect button = cursor_.area_of(row);
            const bool chosen = row == cursor_.row() && !chatting_;
            if (chosen) draw_highlight(painter, {button.x, button.y, button.width, row_height - 1});
            const Ink ink = chosen ? Ink::Gold : usable[row] ? Ink::Own : Ink::DarkGrey;
            painter.text(labels[row], {button.x, button.y + text_drop}, {ink});
        }
    }

    LobbyHost host_;
    LobbyView view_;
    Cursor cursor_;
    LineEditor editor_;
    bool chatting_ = false;  ///< Keys go to the editor, and not to the buttons.
};

}  // namespace

std::unique_ptr<Page> lobby_page(LobbyHost host) {
    return std::make_unique<LobbyPage>(std::move(host));
}

std::unique_ptr<Page> leave_network_page() {
    return question_page("Leave this network game?", [] { return requesting(request::LeaveNetwork{}); });
}

}  // namespace gehenna::ui
