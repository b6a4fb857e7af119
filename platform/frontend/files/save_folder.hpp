#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "loading/load.hpp"
#include "save/save.hpp"

namespace gehenna::frontend {

inline constexpr int quick_slot = 8;
inline constexpr int auto_slot = 9;
/// What the last quick save and the last autosave replaced.
inline constexpr int previous_quick_slot = 10, previous_auto_slot = 11;

inline constexpr int slot_pages = 8;
/// The player's own slots on a page, which counts from 1. They are 0 to 7, then 20 to 27, 30 to 37 and so on.
std::vector<int> slots_on_page(int page);
/// The four above.
std::vector<int> automatic_slots();

/// Takes a number, "quick", "auto", "previous-quick" or "previous-auto".
std::optional<int> parse_slot(std::string_view text);
std::filesystem::path slot_path(const std::filesystem::path& folder, int slot);

/// Each set of files has slots of its own: ~/.local/share/gehenna/saves/doom2/mm.
std::filesystem::path usual_save_folder(const loading::Files& files);

// These throw `Refusal`.
save::SaveHeader read_header(const std::filesystem::path& path);
save::LoadedSave read_game(const std::filesystem::path& path, std::shared_ptr<const game::Content> content,
                           Diagnostics& diagnostics);

}  // namespace gehenna::frontend
