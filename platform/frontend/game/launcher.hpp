#pragma once

#include <memory>
#include <string>
#include <vector>

#include "frontend/game/save_slots.hpp"
#include "frontend/game/title_loop.hpp"
#include "options/game_options.hpp"

namespace gehenna::frontend {

/// Decides what goes on the presentation: the title, a new or saved game, a demo, or the same level from edited files.
/// What cannot be done throws `Refusal`, and leaves the presentation as it was.
class GameLauncher {
public:
    /// All three must outlive it.
    GameLauncher(Presentation& presentation, const options::GameOptions& options, Diagnostics& diagnostics);

    /// Does as the command line says. `demo` is the one it names, if that is a file.
    void open(std::optional<demo::Demo> demo);

    void show_title();
    void new_game(Name map, Skill skill);
    void load(const std::filesystem::path& save);
    /// Reads the files again, and goes on from the same spot.
    void reload();
    /// Loads WADs and patches over those loaded, or plays a demo or a save.
    void open_files(const std::vector<std::string>& names);
    /// Turns the demo on show into live play. It is recorded on request, or if the command line named a file.
    void take_over(bool record);

    /// Saves once for each level that the player has entered.
    void autosave();

    TitleLoop& title() { return title_; }
    const TitleLoop& title() const { return title_; }
    SaveSlots& saves() { return saves_; }

private:
    game::Game begin_game(const Loaded& loaded, Name map, Skill skill);
    Session begin_demo(demo::Demo demo, const Loaded& loaded, const game::RuleRequest& rules);
    void open_new_game();
    void put_on(Session session, Presentation::Entrance entrance = Presentation::Entrance::Melt);
    void refuse_while_recording() const;

    Presentation& presentation_;
    const options::GameOptions& options_;
    Diagnostics& diagnostics_;
    TitleLoop title_;
    SaveSlots saves_;
    std::unique_ptr<Reports> reports_;  ///< Until the first game takes them.
    int levels_left_when_saved_ = -1;
};

}  // namespace gehenna::frontend
