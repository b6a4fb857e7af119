#include "frontend/game/dialogs.hpp"

#include "fluid/soundfonts.hpp"
#include "map/load.hpp"
#include "options/settings/pages.hpp"

namespace gehenna::frontend {
namespace {}  // namespace

Dialogs::Dialogs(Presentation& presentation, const SaveSlots& saves, settings::Settings& settings)
    : presentation_(presentation),
      saves_(saves),
      settings_(settings),
      content_(presentation.loaded().content),
      menu_(presentation.art(), host()),
      console_(presentation.art(), map::map_names(presentation.loaded().content->archive)) {}

void Dialogs::follow_stage() {
    if (content_.lock() == presentation_.loaded().content) return;
    content_ = presentation_.loaded().content;
    menu_ = ui::Menu(presentation_.art(), host());
    console_.change_content(presentation_.art(), map::map_names(presentation_.loaded().content->archive));
}

ui::MenuHost Dialogs::host() {
    return {.options = settings::option_pages(settings_, fluid::find_soundfonts()),
            .saves = [this] { return saves_.list(); },
            .situation =
                [this] {
                    return ui::Situation{presentation_.live(), saves_.possible(), saves_.usual_name()};
                }};
}

ui::Requests Dialogs::open_for(controls::Action action) {
    using controls::Action;
    using Entrance = ui::Menu::Entrance;
    switch (action) {
    case Action::Menu: return menu_.open();
    case Action::Help: return menu_.open(Entrance::Help);
    case Action::SaveMenu: return menu_.open(Entrance::Save);
    case Action::LoadMenu: return menu_.open(Entrance::Load);
    case Action::OptionsMenu: return menu_.open(Entrance::Options);
    case Action::EndGame: return menu_.open(Entrance::EndGame);
    case Action::Quit: return menu_.open(Entrance::Quit);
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
    if (!presentation_.session()) return console_.handle(input, nullptr);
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

void Dialogs::draw(gfx::Canvas& canvas) {
    if (console_.is_open()) console_.draw(canvas);
    menu_.draw(canvas);
}

}  // namespace gehenna::frontend
