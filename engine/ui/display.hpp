#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "scene/event.hpp"
#include "ui/art.hpp"
#include "ui/automap/automap.hpp"
#include "ui/game_view.hpp"
#include "ui/hud/hud.hpp"
#include "ui/hud/messages.hpp"
#include "ui/hud/script_messages.hpp"
#include "ui/preferences.hpp"
#include "ui/request.hpp"
#include "ui/screens/cast_call.hpp"
#include "ui/screens/interlevel.hpp"

namespace gehenna::ui {

/// All that is shown of a game apart from the 3D view: status bar, messages, automap, intermissions and finales.
///
/// For each frame, have the renderer fill `view_area`, call `draw`, and show the canvas in `palette`.
class Display {
public:
    explicit Display(const Art& art);

    /// Forgets the last game: call it before a new game, a loaded one or a demo. A rewind or a seek needs nothing.
    void reset();
    /// Call it after each tic with that tic's events, and at the same pace with none while play is frozen.
    /// Returns what the screens would have heard.
    Sounds tick(const GameView& game, std::span<const scene::Event> events = {}, const Preferences& preferences = {});
    /// Shows a message of the program's own, whatever the preferences say of the game's.
    void post(std::string_view text) { messages_.post(text, Messages::From::Program); }
    /// What scripts have logged since the last call, for the console.
    std::vector<std::string> take_script_log() { return std::exchange(script_log_, {}); }
    /// Any key or button. It kills the monster shown in the cast call, and otherwise does nothing.
    Sounds press(const scene::Scene& scene);

    /// Whether the level's title, time and scores stand above the place of the seek bar.
    void leave_room_for_seek_bar(bool leave) { leaves_room_for_seek_bar_ = leave; }

    /// Where the 3D view goes. Empty if none is shown.
    gfx::Rect view_area(const gfx::Canvas& canvas, const scene::Scene& scene, const Preferences& preferences) const;
    /// Draws around and over the view. `intact` promises that outside the view the canvas is as the last call left it
    /// (the same canvas, with no menu, melt or overlay drawn since), so only the status bar's changes are drawn.
    void draw(gfx::Canvas& canvas, const GameView& game, const Preferences& preferences, bool intact = false);
    /// The intermission or the finale alone. Draws nothing during a level.
    void draw_between_levels(gfx::Canvas& canvas, const GameView& game, const Preferences& preferences) const;
    /// Which of PLAYPAL's.
    int palette(const GameView& game, const Preferences& preferences) const;

    const Hud& hud() const { return hud_; }
    Automap& automap() { return automap_; }
    const Automap& automap() const { return automap_; }

private:
    bool map_hides_view(const Preferences& preferences) const { return automap_.shown() && !preferences.map_overlay; }
    void enter_level(Name map);
    void announce(std::string_view key, const Preferences& preferences, Sounds& sounds);
    void print(const scene::ScriptMessage& message);
    void draw_level(const Painter& painter, const GameView& game, const Preferences& preferences, bool intact);

    const Art* art_;
    Hud hud_;
    Messages messages_;
    ScriptMessages script_messages_;
    std::vector<std::string> script_log_;
    Automap automap_;
    CastCall cast_call_;
    InterlevelPlayer interlevel_;
    defs::LevelInfo level_;
    const gfx::Flat* border_ = art_->border_flat();  ///< That level's.
    bool leaves_room_for_seek_bar_ = false;
    int last_tic_ = -1;
    int tics_past_counting_ = 0;  ///< Of a tally.
};

}  // namespace gehenna::ui
