#include "frontend/files/save_folder.hpp"

#include "core/text.hpp"
#include "core/words.hpp"
#include "system/files.hpp"
#include "system/folders.hpp"

namespace gehenna::frontend {
namespace {

constexpr std::size_t longest_folder_name = 120;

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
    const std::filesystem::path whole = file.lexically_normal();
    return lower_case((whole.has_filename() ? whole : whole.parent_path()).stem().string());
}

}  // namespace

std::optional<int> parse_slot(std::string_view text) {
    for (int slot = 0; slot < slot_count; ++slot) {
        if (equal_ignoring_case(text, slot_name(slot)) || parse_int(text) == slot) return slot;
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
