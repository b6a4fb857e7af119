#include "frontend/game/save_slots.hpp"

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

std::filesystem::path SaveSlots::path_of(int slot) const {
    return slot_path(folder_.empty() ? usual_save_folder(presentation_.loaded().files) : folder_, slot);
}

std::vector<ui::SaveSlot> SaveSlots::list() const {
    std::vector<ui::SaveSlot> slots(slot_count);
    auto latest_time = std::filesystem::file_time_type::min();
    int latest = 0;
    for (int number = 0; number < slot_count; ++number) {
        ui::SaveSlot& slot = slots[number];
        std::error_code absent;
        const auto time = std::filesystem::last_write_time(path_of(number), absent);
        slot.number = number;
        slot.used = !absent;
        slot.automatic = number >= quick_slot;
        if (!slot.used) continue;
        if (time > latest_time && number < previous_quick_slot) {
            latest = number;
            latest_time = time;
        }
        try {
            fill_in(slot, read_header(path_of(number)));
            if (number >= previous_quick_slot) slot.name = "Previous " + lower_case(slot.name);
        } catch (const Refusal& refusal) {
            slot.name = "Unreadable";
            slot.problem = refusal.problem().what;
        }
    }
    slots[latest].latest = true;
    std::erase_if(slots, [](const ui::SaveSlot& slot) { return slot.number >= previous_quick_slot && !slot.used; });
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
    const Bytes save = save::write_save(source.session()->game(), label, extras());
    // These two slots are written without asking, perhaps by a slip of the finger.
    if (slot >= quick_slot && system::is_present(path_of(slot))) {
        system::write_file(path_of(slot == quick_slot ? previous_quick_slot : previous_auto_slot),
                           system::read_file(path_of(slot), save::largest_save));
    }
    system::write_file(path_of(slot), save);
    source.session()->note_save(extras());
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
