#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "frontend/game/map_problems.hpp"
#include "frontend/game/save_slots.hpp"
#include "frontend/network/network_game.hpp"
#include "frontend/sources/demo_source.hpp"

namespace gehenna::frontend {

/// Starts what is played: the title loop, a new or saved game, a demo, or the same level from edited files.
/// What cannot be done throws `Refusal`, and the game in progress goes on.
class GameLauncher {
public:
    using Transition = Presentation::Transition;

    /// The presentation must outlive it. `files_changed` is called whenever that has gone over to other files.
    GameLauncher(Presentation& presentation, const Services& services, std::function<void()> files_changed);

    /// Does as the command line says, and must be called first. `demo` is the one that it names.
    void open(std::optional<demo::Demo> demo);

    CommandSource& source() const { return *source_; }
    /// Null unless the source is a demo that the user chose.
    DemoSource* demo() const { return dynamic_cast<DemoSource*>(source_.get()); }
    bool at_title() const;
    SaveSlots& saves() { return saves_; }
    MapProblems& map_problems() { return map_problems_; }

    void show_title();
    /// Goes to the title from a game that cannot go on. `undo` then leads to a moment before, if one was kept.
    void abandon();
    /// For the new games that follow. Without any, they have the command line's.
    void choose_rules(const std::optional<ui::request::CustomRules>& rules) { custom_rules_ = rules; }
    /// Those of the live game, or else the command line's.
    ui::request::CustomRules rules() const;
    Skill skill() const;
    void new_game(Name map, Skill skill);
    void load_game(const std::filesystem::path& save, Transition transition = Transition::Melt);
    /// Goes back to the live game's `Session::last_save`.
    void load_last_save();
    /// Starts a level with a pistol, under the live game's rules. It makes no autosave, so that no save is lost to a
    /// slip of the finger.
    void start_level(Name map);
    /// Ends the recording, and begins another from its start.
    void record_again();
    /// Reads the files again, and goes on from the same spot. With -watch, it has the map checked.
    void reload();
    /// Loads WADs and patches over those loaded, or plays a demo or a save.
    void open_files(const std::vector<std::string>& names);
    /// Turns the demo being watched into live play. It is recorded on request, or if the command line named a file.
    void take_over(bool record);

    // Network games, in launcher_network.cpp. Starting anything else leaves them.
    /// Each opens a lobby, with the title loop behind it.
    void host_game();
    void join_game(Address server);
    void join_game(std::string_view host_and_port);
    /// Null unless we are in a lobby or a network game.
    NetworkGame* network() const { return network_.get(); }
    bool in_network_game() const;
    void leave_network();
    /// Call it each frame. It begins the game when the host does, and throws `Refusal` if the lobby has closed.
    void poll_network();

    /// Whether a live game was replaced, and nothing worth keeping has been played since.
    bool can_undo() const;
    /// Goes back to that game, and to before the death if it ended in one.
    void undo();

    /// Saves once for each level that the player has entered.
    void autosave();
    /// Adds the level that was just finished, if one was, to the best results.
    void keep_result();
    std::vector<ui::ListedLevel> levels() const;
    /// Completes the recording and the reports.
    void finish();

private:
    /// A live game that made way for something else.
    struct ReplacedGame {
        Loaded loaded;
        Session session;
        save::SaveExtras extras;
    };

    /// `files` are the present ones, but perhaps with other autoloads left out. Only then are they read again.
    Loaded loaded_as(const loading::Files& files);
    game::Setup choose_setup(const Loaded& loaded, const options::GameOptions& options);
    game::Game begin_game(const Loaded& loaded, Name map, Skill skill);
    game::Game begin_demo(const demo::Demo& demo, const Loaded& loaded, const game::RuleRequest& rules);
    void open_demo(demo::Demo demo);
    void open_new_game();
    void go_on_in(Loaded fresh);
    void open_network();
    net::JoinRequest prepare_for_network();
    void begin_network_game();
    /// With an empty path, nothing is recorded.
    Session begin_session(const Loaded& loaded, const game::Setup& setup, const std::filesystem::path& record);
    std::filesystem::path record_path(const game::Setup& setup) const;
    void resume(save::LoadedSave saved, Loaded loaded, Transition transition);

    // Each of these replaces the source.
    void show_title(Loaded loaded);
    void play(Session session, Loaded loaded, Transition transition = Transition::Melt);
    DemoSource& watch(Session session, demo::Seeker seeker, Loaded loaded,
                      const std::optional<PlaybackControls>& kept = {});
    void make_way(Loaded loaded);

    void require(Privilege privilege) const;
    int tics_played() const;

    Presentation& presentation_;
    Services services_;
    std::function<void()> files_changed_;
    SaveSlots saves_;
    MapProblems map_problems_;
    std::unique_ptr<Reports> reports_;  ///< Until the first game takes them.
    std::shared_ptr<NetworkGame> network_;
    std::unique_ptr<CommandSource> source_;
    std::optional<ReplacedGame> replaced_;
    std::optional<ui::request::CustomRules> custom_rules_;
    int first_tic_ = 0;  ///< Of the live game, when it was started or loaded.
    std::optional<std::size_t> levels_finished_at_autosave_;
};

}  // namespace gehenna::frontend
