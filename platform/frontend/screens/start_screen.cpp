#include "frontend/screens/start_screen.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "core/words.hpp"
#include "frontend/files/title_picture.hpp"
#include "loading/iwads.hpp"
#include "system/paths.hpp"

namespace gehenna::frontend {
namespace {

using Card = ui::GameShelves::Card;

/// The files and the patches.
std::vector<std::string> added_files(const loading::FileNames& game) {
    std::vector<std::string> added = game.files;
    added.insert(added.end(), game.patches.begin(), game.patches.end());
    return added;
}

std::string short_name(const std::filesystem::path& file) {
    return printable(system::last_part_of(file).string());
}

/// "mm.wad", or "mm.wad +2".
std::string name_for(const std::vector<std::string>& files) {
    return short_name(files.front()) + (files.size() > 1 ? " +" + std::to_string(files.size() - 1) : "");
}

Card card_for(const loading::FileNames& game, bool names_added_files) {
    const std::vector<std::string> added = added_files(game);
    std::string title(loading::title_of_iwad(game.iwad));
    if (title.empty()) title = short_name(game.iwad);
    if (names_added_files && !added.empty()) {
        std::string paths;
        for (const std::string& file : added) add_to_list(paths, printable(file));
        return {name_for(added), title, paths};
    }
    const std::size_t colon = std::min(title.find(": "), title.size());
    return {title.substr(0, colon), std::string(trim(title.substr(std::min(colon + 1, title.size())))),
            printable(game.iwad)};
}

bool is_still_there(const History::Played& game) {
    const auto present = [](const std::string& file) { return system::is_present(file); };
    return present(game.iwad) && std::all_of(game.files.begin(), game.files.end(), present) &&
           std::all_of(game.patches.begin(), game.patches.end(), present);
}

/// The first of the games' IWADs that can be read. Its faults are told if it is played.
std::shared_ptr<const game::Content> load_any_iwad(const std::vector<loading::FileNames>& games) {
    for (auto game = games.begin();; ++game) {
        try {
            Diagnostics ignored;
            return loading::load_content({.iwad = game->iwad}, ignored);
        } catch (const Refusal&) {
            if (game + 1 == games.end()) throw;
        }
    }
}

}  // namespace

GameChoices GameChoices::find(const loading::FileNames& asked, const History& history) {
    GameChoices choices;
    const std::vector<std::string> added = added_files(asked);
    ui::GameShelves::Shelf installed{added.empty() ? "Games" : "Play " + name_for(added) + " with"}, recent{"Recent"};
    for (const loading::Iwad& iwad : loading::suitable_iwads(asked.files)) {
        choices.games.push_back(asked);
        choices.games.back().iwad = system::made_absolute(iwad.path).string();
        installed.cards.push_back(card_for(choices.games.back(), false));
    }

    std::optional<int> last_played;
    for (const History::Played& played : history.games()) {
        const loading::FileNames game{played.iwad, played.files, played.patches, asked.patch_lumps};
        const auto is_that_game = [&](const loading::FileNames& offered) {
            return offered.iwad == game.iwad && (!added.empty() || added_files(offered) == added_files(game));
        };
        const auto card =
            std::find_if(choices.games.begin(), choices.games.end(), is_that_game) - choices.games.begin();
        if (card == std::ssize(choices.games)) {
            if (!added.empty() || !is_still_there(played)) continue;
            choices.games.push_back(game);
            recent.cards.push_back(card_for(game, true));
        }
        if (!last_played) last_played = card;
    }
    choices.last_played = last_played.value_or(0);
    choices.shelves = {std::move(installed), std::move(recent)};
    std::erase_if(choices.shelves, [](const ui::GameShelves::Shelf& shelf) { return shelf.cards.empty(); });
    return choices;
}

StartScreen::StartScreen(GameChoices choices, loading::FileNames asked, const History& history, settings::Video& video,
                         Starter starter)
    : choices_(std::move(choices)),
      asked_(std::move(asked)),
      history_(history),
      video_(video),
      starter_(std::move(starter)),
      content_(load_any_iwad(choices_.games)) {}

ScreenState StartScreen::state() const {
    return {.finished = cancelled_ || picked_, .busy = pictures_read_ < choices_.games.size(), .needs_frame = stale_};
}

void StartScreen::handle(const controls::Event& event) {
    stale_ |= !std::holds_alternative<controls::event::MouseMoved>(event);
    cancelled_ |= std::holds_alternative<controls::event::Closed>(event);
    if (const auto* dropped = std::get_if<controls::event::Dropped>(&event)) add_files(dropped->files);
    const auto* pressed = std::get_if<controls::event::Pressed>(&event);
    if (pressed && is_alt_enter(*pressed)) {
        video_.full_screen = !video_.full_screen;
    } else {
        choose(menu_input_.translate(event, false));
    }
}

void StartScreen::advance(Seconds time, const controls::Sticks& sticks) {
    for (int due = clock_.advance(time); due > 0; --due) choose(menu_input_.tick(sticks));
    read_next_picture();
}

void StartScreen::choose(const std::optional<ui::Input>& input) {
    if (!input || picked_) return;
    cancelled_ |= is_press(*input, ui::Button::Back);
    const int before = shelves_.chosen();
    if (shelves_.handle(*input)) pick(choices_.games[shelves_.chosen()]);
    stale_ |= shelves_.chosen() != before;
}

void StartScreen::add_files(const std::vector<std::string>& files) {
    loading::FileNames names = asked_;
    for (const std::string& file : files) loading::add_file(names, file);
    GameChoices choices = GameChoices::find(names, history_);
    if (!names.iwad.empty() || choices.games.size() < 2) return pick(names);
    asked_ = std::move(names);
    choices_ = std::move(choices);
    shelves_ = ui::GameShelves(art_, choices_.shelves, choices_.last_played);
    pictures_read_ = 0;
}

void StartScreen::pick(const loading::FileNames& game) {
    try {
        picked_ = starter_.load(game);
    } catch (const Refusal& refusal) {
        shelves_.report(refusal.what());
    }
}

/// One for each frame, from the chosen game on, so that a large zip does not keep the window empty.
void StartScreen::read_next_picture() {
    if (pictures_read_ == choices_.games.size()) return;
    const auto card = static_cast<int>((choices_.last_played + pictures_read_++) % choices_.games.size());
    shelves_.set_picture(card, read_title_picture(choices_.games[card], graphics_.palette()));
    stale_ = true;
}

void StartScreen::start_frame(options::Size size) {
    keep_at_size(canvas_, size);
    shelves_.draw(canvas_);
    stale_ = false;
}

}  // namespace gehenna::frontend
