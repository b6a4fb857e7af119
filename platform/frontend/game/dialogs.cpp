#include "frontend/game/dialogs.hpp"

#include <utility>

#include "fluid/soundfonts.hpp"
#include "frontend/network/network_menus.hpp"
#include "map/load.hpp"
#include "options/settings/pages.hpp"

namespace gehenna::frontend {

Dialogs::Dialogs(Presentation& presentation, GameLauncher& launcher, NetworkHud& network_hud, const Services& services)
    : presentation_(presentation),
      launcher_(launcher),
      network_hud_(network_hud),
      settings_(services.settings),
      port_(services.options.network.port),
      menu_(presentation.art(), host()),
      console_(presentation.art(), map::map_names(presentation.loaded().content->archive)) {}

void Dialogs::change_content() {
    menu_ = ui::Menu(presentation_.art(), host());
    console_.change_content(presentation_.art(), map::map_names(presentation_.loaded().content->archive));
}

ui::MenuHost Dialogs::host() {
    const auto status = [this] {
        const SaveSlots& saves = launcher_.saves();
        return ui::GameStatus{.playing = launcher_.source().live(),
                              .can_save = saves.possible(launcher_.source()),
                              .save_name = saves.usual_name(),
                              .skill = launcher_.skill(),
                              .rules = launcher_.rules(),
                              .networked = launcher_.in_network_game()};
    };
    return {.options = settings::option_forms(settings_, fluid::find_soundfonts()),
            .saves = [this] { return launcher_.saves().pages(); },
            .levels = [this] { return launcher_.levels(); },
            .status = status,
            .multiplayer = [this] { return multiplayer_page(launcher_, settings_.network, port_); }};
}

ui::Requests Dialogs::open_for(controls::Action action) {
    using controls::Action;
    using FirstPage = ui::Menu::FirstPage;
    switch (action) {
    case Action::Menu: return menu_.open();
    case Action::Help: return menu_.open(FirstPage::Help);
    case Action::SaveMenu: return menu_.open(FirstPage::Save);
    case Action::LoadMenu: return menu_.open(FirstPage::Load);
    case Action::OptionsMenu: return menu_.open(FirstPage::Options);
    case Action::EndGame: return menu_.open(FirstPage::EndGame);
    case Action::Quit: return menu_.open(FirstPage::Quit);
    case Action::Chat: network_hud_.begin_chat(); return {};
    case Action::Console:
        console_.toggle();
        console_key_down_ = true;
        return {};
    default: return {};
    }
}

ui::Requests Dialogs::handle(const controls::Event& event, const std::optional<ui::Input>& input) {
    const auto* pressed = std::get_if<controls::event::Pressed>(&event);
    if (const std::optional<int> awaited = menu_.capturing()) {
        if (pressed && !pressed->repeated) capture(*pressed, static_cast<controls::Action>(*awaited));
        return {};
    }
    if (network_hud_.is_chatting() && !menu_.is_open()) {
        network_hud_.handle(event, input);
        return {};
    }
    if (pressed && !menu_.is_open()) {
        console_key_down_ =
            action_for(settings_.bindings, pressed->control, controls::Context::Game) == controls::Action::Console;
        if (console_key_down_ && !pressed->repeated) console_.toggle();
    }
    return input && (menu_.is_open() || !console_key_down_) ? handle(*input) : ui::Requests{};
}

ui::Requests Dialogs::handle(const ui::Input& input) {
    if (menu_.is_open()) return menu_.handle(input);
    if (!console_.is_open()) return {};
    if (!presentation_.shows_game()) return console_.handle(input, nullptr);
    const ui::GameView view = presentation_.view();
    return console_.handle(input, &view);
}

void Dialogs::capture(const controls::event::Pressed& pressed, controls::Action action) {
    const bool cancels = pressed.control == controls::Control::Escape || pressed.control == controls::Control::PadStart;
    if (!cancels) controls::bind(settings_.bindings, action, pressed.control);
    menu_.end_capture();
}

void Dialogs::tell(std::string_view text) {
    if (console_.is_open()) {
        console_.print(text);
    } else {
        presentation_.post(text);
    }
}

void Dialogs::alert(std::string_view heading, std::string_view text) {
    if (console_.is_open()) {
        console_.print(text, ui::Ink::Red);
    } else {
        menu_.alert(std::string(heading), std::string(text));
    }
}

void Dialogs::follow_network() {
    const bool in_lobby = launcher_.network() && !launcher_.in_network_game();
    if (std::exchange(in_lobby_, in_lobby) && launcher_.in_network_game()) menu_.close();
    if (in_lobby && !menu_.is_open()) menu_.open(lobby_page(launcher_, presentation_));
}

void Dialogs::draw(gfx::Canvas& canvas) {
    if (console_.is_open()) console_.draw(canvas);
    menu_.draw(canvas);
}

}  // namespace gehenna::frontend
