#include "frontend/files/save_folder.hpp"

#include <numeric>

#include "core/text.hpp"
#include "core/words.hpp"
#include "system/files.hpp"
#include "system/folders.hpp"
#include "system/paths.hpp"

namespace gehenna::frontend {
namespace {

constexpr std::size_t longest_folder_name = 120;
constexpr int slots_a_page = 8;

std::string slot_name(int slot) {
    switch (slot) {
    case quick_slot: return "quick";
    case auto_slot: return "auto";
    case previous_quick_slot: return "previous-quick";
    case previous_auto_slot: return "previous-auto";
    default: return std::to_string(slot);
    }
}

std::string folder_name_for(const std::filesystem::path& file) {
    return lower_case(system::last_part_of(file).stem().string());
}

}  // namespace

std::vector<int> slots_on_page(int page) {
    std::vector<int> slots(slots_a_page);
    std::iota(slots.begin(), slots.end(), page == 1 ? 0 : 10 * page);
    return slots;
}

std::vector<int> automatic_slots() {
    return {quick_slot, auto_slot, previous_quick_slot, previous_auto_slot};
}

std::optional<int> parse_slot(std::string_view text) {
    for (int page = 0; page <= slot_pages; ++page) {
        for (const int slot : page == 0 ? automatic_slots() : slots_on_page(page)) {
            if (equal_ignoring_case(text, slot_name(slot)) || parse_int(text) == slot) return slot;
        }
    }
    return std::nullopt;
}

std::filesystem::path slot_path(const std::filesystem::path& folder, int slot) {
    return folder / ("slot-" + slot_name(slot) + ".sav");
}

std::filesystem::path usual_save_folder(const loading::Files& files) {
    std::string added;
    for (const auto& file : files.files) add_to_list(added, folder_name_for(file), "+");
    return system::data_folder() / "saves" / folder_name_for(files.iwad) / added.substr(0, longest_folder_name);
}

save::SaveHeader read_header(const std::filesystem::path& path) {
    return save::read_save_header(system::read_file(path, save::largest_save), {.file = path.string()});
}

save::LoadedSave read_game(const std::filesystem::path& path, std::shared_ptr<const game::Content> content,
                           Diagnostics& diagnostics) {
    return save::read_save(system::read_file(path, save::largest_save), {.file = path.string()}, std::move(content),
                           diagnostics);
}

}  // namespace gehenna::frontend
