#pragma once

#include <filesystem>
#include <vector>

#include "session/save_folder.hpp"
#include "shell/stage.hpp"
#include "ui/menu/host.hpp"

namespace gehenna::shell {

/// The slots of whatever files the stage has loaded.
class Saves {
public:
    /// With an empty folder, the usual one for those files.
    Saves(Stage& stage, std::filesystem::path folder) : stage_(stage), folder_(std::move(folder)) {}

    std::filesystem::path path_of(int slot) const;
    std::vector<ui::SaveSlot> list() const;

    /// A dead player's game is not worth a slot.
    bool possible() const;
    /// The level's title.
    std::string usual_name() const;
    /// Throws `Refusal`, and the slot is then as it was.
    void write(int slot, const std::string& name);
    /// Call it once a loaded game is on the stage.
    void restore(const save::SaveExtras& extras);

private:
    scene::Thumbnail take_thumbnail();

    Stage& stage_;
    std::filesystem::path folder_;
};

}  // namespace gehenna::shell
