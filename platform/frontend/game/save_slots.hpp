#pragma once

#include <filesystem>
#include <vector>

#include "frontend/files/save_folder.hpp"
#include "frontend/game/presentation.hpp"
#include "ui/menu/host.hpp"

namespace gehenna::frontend {

/// The slots of whatever files the presentation has loaded.
class SaveSlots {
public:
    /// With an empty folder, the usual one for those files.
    SaveSlots(Presentation& presentation, std::filesystem::path folder)
        : presentation_(presentation), folder_(std::move(folder)) {}

    std::filesystem::path path_of(int slot) const;
    std::vector<ui::SaveSlot> list() const;

    /// A dead player's game is not worth a slot.
    bool possible() const;
    /// The level's title.
    std::string usual_name() const;
    /// Throws `Refusal`, and the slot is then as it was.
    void write(int slot, const std::string& name);
    /// Call it once a loaded game is on the presentation.
    void restore(const save::SaveExtras& extras);

private:
    scene::Thumbnail take_thumbnail();

    Presentation& presentation_;
    std::filesystem::path folder_;
};

}  // namespace gehenna::frontend
