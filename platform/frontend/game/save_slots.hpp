#pragma once

#include <filesystem>
#include <vector>

#include "frontend/files/save_folder.hpp"
#include "frontend/sources/command_source.hpp"
#include "ui/menu/host.hpp"

namespace gehenna::frontend {

/// The save slots of whatever files are loaded.
class SaveSlots {
public:
    /// With an empty folder, the usual one for those files.
    SaveSlots(Presentation& presentation, std::filesystem::path folder)
        : presentation_(presentation), folder_(std::move(folder)) {}

    std::filesystem::path path_of(int slot) const;
    std::vector<ui::SaveSlot> list() const;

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
    scene::Thumbnail take_thumbnail();

    Presentation& presentation_;
    std::filesystem::path folder_;
};

}  // namespace gehenna::frontend
