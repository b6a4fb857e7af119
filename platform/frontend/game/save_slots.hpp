#pragma once

#include <filesystem>
#include <vector>

#include "frontend/files/save_folder.hpp"
#include "frontend/sources/command_source.hpp"
#include "ui/menu/host.hpp"

namespace gehenna::frontend {

/// An extra with no bytes, in the save of a game that is `Session::assisted`.
inline constexpr std::string_view assisted_extra = "assisted";

/// The save slots of whatever files are loaded.
class SaveSlots {
public:
    /// With an empty folder, the usual one for those files.
    SaveSlots(Presentation& presentation, std::filesystem::path folder)
        : presentation_(presentation), folder_(std::move(folder)) {}

    std::filesystem::path folder() const;
    std::filesystem::path path_of(int slot) const { return slot_path(folder(), slot); }
    std::vector<ui::SavePage> pages() const;

    /// A dead player's game is not worth a slot.
    bool possible(const CommandSource& source) const;
    /// The level's title.
    std::string usual_name() const;
    /// Throws `Refusal`, and the slot is then as it was. A quick save or an autosave keeps the one before it.
    void write(CommandSource& source, int slot, const std::string& name);

    /// What a save holds besides the game: the automap.
    save::SaveExtras extras() const;
    /// Call it once the loaded game is being shown.
    void restore(const save::SaveExtras& extras);

private:
    /// The least of times for an empty slot.
    std::filesystem::file_time_type saved_at(int slot) const;
    std::vector<ui::SaveSlot> list(const std::vector<int>& numbers) const;
    scene::Thumbnail take_thumbnail();

    Presentation& presentation_;
    std::filesystem::path folder_;
};

}  // namespace gehenna::frontend
