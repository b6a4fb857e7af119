#include "frontend/screens/iwad_picker_screen.hpp"

#include <utility>

namespace gehenna::frontend {
namespace {

std::vector<ui::Picker::Entry> entries_for(const std::vector<loading::Iwad>& iwads) {
    std::vector<ui::Picker::Entry> entries;
    entries.reserve(iwads.size());
    for (const loading::Iwad& iwad : iwads) entries.push_back({std::string(iwad.title), iwad.path.string()});
    return entries;
}

}  // namespace

IwadPickerScreen::IwadPickerScreen(std::vector<loading::Iwad> iwads, loading::FileNames names, StartGame start_game)
    : iwads_(std::move(iwads)),
      names_(std::move(names)),
      start_game_(std::move(start_game)),
      picker_("Which game?", entries_for(iwads_)) {}

void IwadPickerScreen::handle(const controls::Event& event) {
    cancelled_ |= std::holds_alternative<controls::event::Closed>(event);
    if (const auto* dropped = std::get_if<controls::event::Dropped>(&event)) {
        for (const std::string& file : dropped->files) loading::add_file(names_, file);
    }
    choose(menu_input_.translate(event, false));
}

void IwadPickerScreen::advance(Seconds time, const controls::Sticks& sticks) {
    for (int due = clock_.advance(time); due > 0; --due) choose(menu_input_.tick(sticks));
}

void IwadPickerScreen::choose(const std::optional<ui::Input>& input) {
    if (!input) return;
    stale_ = true;
    cancelled_ |= is_press(*input, ui::Button::Back);
    if (const std::optional<int> picked = picker_.handle(*input)) names_.iwad = iwads_[*picked].path.string();
}

void IwadPickerScreen::start_frame(options::Size size) {
    keep_at_size(canvas_, size);
    picker_.draw(canvas_);
    stale_ = false;
}

}  // namespace gehenna::frontend
