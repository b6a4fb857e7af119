#include "shell/saves.hpp"

#include <array>
#include <ctime>

#include "system/files.hpp"
#include "ui/menu/thumbnail.hpp"

namespace gehenna::shell {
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

std::filesystem::path Saves::path_of(int slot) const {
    return session::slot_path(folder_.empty() ? session::usual_save_folder(stage_.loaded().files) : folder_, slot);
}

std::vector<ui::SaveSlot> Saves::list() const {
    std::vector<ui::SaveSlot> slots(session::slot_count);
    auto latest_time = std::filesystem::file_time_type::min();
    int latest = 0;
    for (int number = 0; number < session::slot_count; ++number) {
        ui::SaveSlot& slot = slots[number];
        std::error_code absent;
        const auto time = std::filesystem::last_write_time(path_of(number), absent);
        slot.number = number;
        slot.used = !absent;
        slot.automatic = number >= session::quick_slot;
        if (!slot.used) continue;
        if (time > latest_time) {
            latest = number;
            latest_time = time;
        }
        try {
            fill_in(slot, session::read_header(path_of(number)));
        } catch (const Refusal& refusal) {
            slot.name = "Unreadable";
            slot.problem = refusal.problem().what;
        }
    }
    slots[latest].latest = true;
    return slots;
}

bool Saves::possible() const {
    return stage_.live() && (stage_.player().health > 0 || stage_.footage().scene().phase != scene::Phase::Level);
}

std::string Saves::usual_name() const {
    return stage_.session() ? stage_.art().defs().level(stage_.footage().scene().map).title : "";
}

void Saves::write(int slot, const std::string& name) {
    if (!possible()) throw Refusal({}, std::string(stage_.art().text("SAVEDEAD")));
    const save::SaveExtras extras{{std::string(automap_extra), stage_.display().automap().store()}};
    const save::SaveLabel label{name, std::time(nullptr), take_thumbnail()};
    system::write_file(path_of(slot), save::write_save(stage_.session()->game(), label, extras));
}

void Saves::restore(const save::SaveExtras& extras) {
    const auto found = extras.find(automap_extra);
    if (found != extras.end()) stage_.display().automap().restore(stage_.subject(), found->second);
}

scene::Thumbnail Saves::take_thumbnail() {
    gfx::Canvas canvas(ui::design_width, ui::design_height);
    stage_.draw(canvas, {},
                {.ui = {.screen_size = ui::Preferences::largest_screen, .messages = false, .map_overlay = true}});
    return ui::make_thumbnail(canvas);
}

}  // namespace gehenna::shell
