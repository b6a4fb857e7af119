#pragma once

#include <optional>

#include "frontend/game/launcher.hpp"
#include "frontend/network/network_hud.hpp"
#include "frontend/screens/menu_input.hpp"
#include "options/settings/settings.hpp"
#include "ui/menu/menu.hpp"
#include "ui/overlays/console.hpp"

namespace gehenna::frontend {

/// The menu, the console and the line of chat, which take all input while they are open, joined to the rest.
class Dialogs {
public:
    /// All must outlive it.
    Dialogs(Presentation& presentation, GameLauncher& launcher, NetworkHud& network_hud, const Services& services);

    /// Takes up the art and the maps of other files.
    void change_content();

    bool is_open() const { return menu_.is_open() || console_.is_open() || network_hud_.is_chatting(); }
    bool takes_text() const { return menu_.is_open() ? menu_.takes_text() : is_open(); }
    /// Whether a binding waits for its key, which may be any key at all.
    bool capturing() const { return menu_.capturing().has_value(); }

    /// Opens what a key stands for, if it stands for one of these.
    ui::Requests open_for(controls::Action action);
    /// `input` is what `MenuInput` made of the event.
    ui::Requests handle(const controls::Event& event, const std::optional<ui::Input>& input);
    ui::Requests handle(const ui::Input& input);

    /// Asks yes or no.
    ui::Requests confirm(std::string question, const ui::Request& request) {
        return menu_.ask(std::move(question), request);
    }
    /// Call it for every key that is let go.
    void release() { console_key_down_ = false; }

    /// In the console, open or not.
    void log(std::string_view text) { console_.print(text, ui::Ink::Grey); }
    /// In the console if that is open, and otherwise as a message.
    void tell(std::string_view text);
    /// In the console if that is open, and otherwise in a box.
    void alert(std::string_view heading, std::string_view text);

    /// Shows the lobby for as long as there is one, and closes it when its game begins.
    void follow_network();
    void tick() { menu_.tick(); }
    void draw(gfx::Canvas& canvas);

private:
    ui::MenuHost host();
    void capture(const controls::event::Pressed& pressed, controls::Action action);

    Presentation& presentation_;
    GameLauncher& launcher_;
    NetworkHud& network_hud_;
    settings::Settings& settings_;
    std::uint16_t port_;
    ui::Menu menu_;
    ui::Console console_;
    bool console_key_down_ = false;  ///< What that key types is not meant for the console.
    bool in_lobby_ = false;
};

}  // namespace gehenna::frontend
