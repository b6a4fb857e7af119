#pragma once

#include <string>

#include "ui/menu/host.hpp"
#include "ui/menu/page.hpp"

// The menu's pages. The art and the host must outlive them.

namespace gehenna::ui {

/// A row of large letters.
struct ListItem {
    Name picture;
    std::string words;  ///< Written if there is no such picture.
    std::function<Reaction()> choose;
    char key = 0;        ///< Typing it goes to the row. By default the first letter of `words`.
    Ink ink = Ink::Own;  ///< Of the words.
};

struct ListTitle {
    Name picture;
    std::string_view words;
    Point at;
    Align align = Align::Start;
};

struct List {
    std::vector<ListTitle> titles;
    Point first_row;
    std::vector<ListItem> items;
    int chosen = 0;
    Shade shade = Shade::Deep;
};

std::unique_ptr<Page> list_page(List list);
std::unique_ptr<Page> form_page(Form form);
/// A form whose rows come and go: it is described afresh for each frame. The number of its pages must not change.
std::unique_ptr<Page> live_form_page(const std::function<Form()>& describe);
/// It offers to start at `map`.
std::unique_ptr<Page> custom_game_page(const Art& art, const MenuHost& host, Name map);
std::unique_ptr<Page> load_page(const MenuHost& host);
/// A notice, where there is nothing to save.
std::unique_ptr<Page> save_page(const Art& art, const MenuHost& host);
std::unique_ptr<Page> help_page(const Art& art, const MenuHost& host);

/// Asks yes or no. It closes on either, unless `if_yes` closes the whole menu.
std::unique_ptr<Page> question_page(std::string question, std::function<Reaction()> if_yes);
/// Some words in the game's font, until a key is pressed.
std::unique_ptr<Page> notice_page(std::string_view text);
/// A report in the built-in font, which can spell any file's name.
std::unique_ptr<Page> alert_page(std::string heading, std::string text);

}  // namespace gehenna::ui
