#include "frontend/game/save_slots.hpp"

#include <algorithm>
#include <array>
#include <ctime>

#include "core/text.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"
#include "ui/menu/thumbnail.hpp"

namespace gehenna::frontend {
namespace {

constexpr std::string_view automap_extra = "automap";

std::string date_of(std::time_t time) {
    std::tm local{};
    std::array<char, 32> text{};
    if (localtime_r(&time, &local)) std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", &local);
    return text.data();
}

void fill_in(ui::SaveSlot& slot, save::SaveHeader header) {
    slot.name = std::move(header.label.description);
    slot.level = std::move(header.title);
    slot.tics = header.level_tics;
    slot.date = date_of(header.label.saved_at);
    slot.thumbnail = std::move(header.label.thumbnail);
}

}  // namespace

std::filesystem::path SaveSlots::folder() const {
    return folder_.empty() ? usual_save_folder(presentation_.loaded().files) : folder_;
}

std::filesystem::file_time_type SaveSlots::saved_at(int slot) const {
    std::error_code absent;
    return std::filesystem::last_write_time(path_of(slot), absent);
}

std::vector<ui::SavePage> SaveSlots::pages() const {
    std::vector<ui::SavePage> pages;
    const auto add = [&](std::string title, const std::vector<int>& numbers) {
        ui::SavePage page{std::move(title), [this, numbers] { return list(numbers); }, numbers == automatic_slots()};
        for (const int slot : numbers)
            page.saved_at = std::max(page.saved_at, saved_at(slot).time_since_epoch().count());
        pages.push_back(std::move(page));
    };
    for (int page = 1; page <= slot_pages; ++page) add(std::to_string(page), slots_on_page(page));
    add("Quick, auto", automatic_slots());
    return pages;
}

std::vector<ui::SaveSlot> SaveSlots::list(const std::vector<int>& numbers) const {
    const auto is_previous = [](int number) { return number == previous_quick_slot || number == previous_auto_slot; };
    const int latest = *std::max_element(numbers.begin(), numbers.end(),
                                         [&](int a, int b) { return !is_previous(b) && saved_at(a) < saved_at(b); });
    std::vector<ui::SaveSlot> slots;
    for (const int number : numbers) {
        ui::SaveSlot& slot = slots.emplace_back();
        slot = {.number = number, .used = system::is_present(path_of(number)), .latest = number == latest};
        if (!slot.used) continue;
        try {
            fill_in(slot, read_header(path_of(number)));
            if (is_previous(number)) slot.name = "Previous " + lower_case(slot.name);
        } catch (const Refusal& refusal) {
            slot.name = "Unreadable";
            slot.problem = refusal.problem().what;
        }
    }
    return slots;
}

bool SaveSlots::possible(const CommandSource& source) const {
    return source.forbids(Privilege::Save).empty() &&
           (presentation_.player().health > 0 || !presentation_.shows_level());
}

std::string SaveSlots::usual_name() const {
    return presentation_.shows_game() ? presentation_.art().defs().level(presentation_.scene().map).title : "";
}

void SaveSlots::write(CommandSource& source, int slot, const std::string& name) {
    if (!possible(source)) throw Refusal({}, std::string(presentation_.art().text("SAVEDEAD")));
    const save::SaveLabel label{name, std::time(nullptr), take_thumbnail()};
    save::SaveExtras all_extras = extras();
    if (source.session()->assisted()) all_extras.emplace(assisted_extra, Bytes{});
    const Bytes save = save::write_save(source.session()->game(), label, all_extras);
    // These two slots are written without asking, perhaps by a slip of the finger.
    if ((slot == quick_slot || slot == auto_slot) && system::is_present(path_of(slot))) {
        system::write_file(path_of(slot == quick_slot ? previous_quick_slot : previous_auto_slot),
                           system::read_file(path_of(slot), save::largest_save));
    }
    system::write_file(path_of(slot), save);
    source.session()->note_save(std::move(all_extras));
}

save::SaveExtras SaveSlots::extras() const {
    return {{std::string(automap_extra), presentation_.display().automap().store()}};
}

void SaveSlots::restore(const save::SaveExtras& extras) {
    const auto found = extras.find(automap_extra);
    if (found != extras.end()) presentation_.display().automap().restore(presentation_.view(), found->second);
}

scene::Thumbnail SaveSlots::take_thumbnail() {
    gfx::Canvas canvas(ui::design_width, ui::design_height);
    presentation_.start_frame(canvas, {.bare = true}, {});
    presentation_.finish_frame();
    return ui::make_thumbnail(canvas);
}

}  // namespace gehenna::frontend
