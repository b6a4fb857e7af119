#include "controls/action.hpp"

#include <algorithm>
#include <array>

#include "core/ids.hpp"

namespace gehenna::controls {
namespace {

constexpr std::array<ActionInfo, index_of(Action::Count)> actions{{
    {Action::Forward, Context::Play, "forward", "Forward", "W, Up"},
    {Action::Backward, Context::Play, "backward", "Backward", "S, Down"},
    {Action::StrafeLeft, Context::Play, "strafe_left", "Strafe left", "A, Comma"},
    {Action::StrafeRight, Context::Play, "strafe_right", "Strafe right", "D, Period"},
    {Action::TurnLeft, Context::Play, "turn_left", "Turn left", "Left"},
    {Action::TurnRight, Context::Play, "turn_right", "Turn right", "Right"},
    {Action::Run, Context::Play, "run", "Run", "Left Shift, Right Shift, Pad LT"},
    {Action::Strafe, Context::Play, "strafe", "Strafe on", "Left Alt, Right Alt"},
    {Action::Fire, Context::Play, "fire", "Fire", "Mouse Left, Left Ctrl, Right Ctrl, Pad RT"},
    {Action::Use, Context::Play, "use", "Use", "E, Space, Mouse Right, Pad A"},
    {Action::AlwaysRun, Context::Play, "always_run", "Always run", "Caps Lock, Pad LS"},
    {Action::Weapon1, Context::Play, "weapon_1", "Fist, chainsaw", "1"},
    {Action::Weapon2, Context::Play, "weapon_2", "Pistol", "2"},
    {Action::Weapon3, Context::Play, "weapon_3", "Shotguns", "3"},
    {Action::Weapon4, Context::Play, "weapon_4", "Chaingun", "4"},
    {Action::Weapon5, Context::Play, "weapon_5", "Rocket launcher", "5"},
    {Action::Weapon6, Context::Play, "weapon_6", "Plasma rifle", "6"},
    {Action::Weapon7, Context::Play, "weapon_7", "BFG", "7"},
    {Action::Weapon8, Context::Play, "weapon_8", "Chainsaw", "8"},
    {Action::Weapon9, Context::Play, "weapon_9", "Super shotgun", "9"},
    {Action::Weapon0, Context::Play, "weapon_0", "Shotgun", "0"},
    {Action::NextWeapon, Context::Play, "next_weapon", "Next weapon", "Wheel Down, Pad RB"},
    {Action::PreviousWeapon, Context::Play, "previous_weapon", "Previous weapon", "Wheel Up, Pad LB"},
    {Action::Jump, Context::Play, "jump", "Jump", "Q, Pad B"},
    {Action::LookUp, Context::Play, "look_up", "Look up", "Page Up"},
    {Action::LookDown, Context::Play, "look_down", "Look down", "Page Down"},
    {Action::CenterView, Context::Play, "center_view", "Center view", "End, Pad RS"},

    {Action::Menu, Context::Game, "menu", "Menu", "Escape, Pad Start"},
    {Action::Map, Context::Game, "map", "Automap", "Tab, Pad Back"},
    {Action::Pause, Context::Game, "pause", "Pause", "Pause"},
    {Action::Rewind, Context::Game, "rewind", "Rewind", "Backspace, Pad X"},
    {Action::RestartLevel, Context::Game, "restart_level", "Restart level", "Home"},
    {Action::SkipLevel, Context::Game, "next_level", "Next level", "Right Bracket"},
    {Action::Help, Context::Game, "help", "Help", "F1"},
    {Action::SaveMenu, Context::Game, "save", "Save", "F2"},
    {Action::LoadMenu, Context::Game, "load", "Load", "F3"},
    {Action::OptionsMenu, Context::Game, "options", "Options", "F4"},
    {Action::QuickSave, Context::Game, "quick_save", "Quick save", "F6"},
    {Action::EndGame, Context::Game, "end_game", "End game", "F7"},
    {Action::Messages, Context::Game, "messages", "Messages", "F8"},
    {Action::QuickLoad, Context::Game, "quick_load", "Quick load", "F9"},
    {Action::Quit, Context::Game, "quit", "Quit", "F10"},
    {Action::Gamma, Context::Game, "gamma", "Gamma", "F11"},
    {Action::Screenshot, Context::Game, "screenshot", "Screenshot", "F12, Print Screen"},
    {Action::LargerScreen, Context::Game, "larger_screen", "Larger screen", "Equals"},
    {Action::SmallerScreen, Context::Game, "smaller_screen", "Smaller screen", "Minus"},
    {Action::Console, Context::Game, "console", "Console", "Grave"},
    {Action::Reload, Context::Game, "reload", "Reload files", "F5"},
    {Action::Inspector, Context::Game, "inspector", "Inspector", "Insert"},
    {Action::Limits, Context::Game, "limits", "Vanilla limits", "Delete"},

    {Action::PanUp, Context::Map, "pan_up", "Pan up", "Up, Pad Up"},
    {Action::PanDown, Context::Map, "pan_down", "Pan down", "Down, Pad Down"},
    {Action::PanLeft, Context::Map, "pan_left", "Pan left", "Left, Pad Left"},
    {Action::PanRight, Context::Map, "pan_right", "Pan right", "Right, Pad Right"},
    {Action::ZoomIn, Context::Map, "zoom_in", "Zoom in", "Equals, Wheel Up, Pad RB"},
    {Action::ZoomOut, Context::Map, "zoom_out", "Zoom out", "Minus, Wheel Down, Pad LB"},
    {Action::WholeMap, Context::Map, "whole_map", "Whole map", "0"},
    {Action::Follow, Context::Map, "follow", "Follow", "F, Pad Y"},
    {Action::Rotate, Context::Map, "rotate", "Rotate", "R"},
    {Action::Overlay, Context::Map, "overlay", "Overlay", "O"},
    {Action::Grid, Context::Map, "grid", "Grid", "G"},
    {Action::Mark, Context::Map, "mark", "Add a mark", "M"},
    {Action::ClearMarks, Context::Map, "clear_marks", "Clear marks", "C"},

    {Action::PauseDemo, Context::Playback, "pause", "Pause", "Space, Pad A"},
    {Action::StepForward, Context::Playback, "step_forward", "Next tic", "Period"},
    {Action::StepBack, Context::Playback, "step_back", "Previous tic", "Comma"},
    {Action::SeekForward, Context::Playback, "seek_forward", "Skip forward", "Right, Pad Right"},
    {Action::SeekBack, Context::Playback, "seek_back", "Skip back", "Left, Pad Left"},
    {Action::NextLevel, Context::Playback, "next_level", "Next level", "Page Down"},
    {Action::PreviousLevel, Context::Playback, "previous_level", "Previous level", "Page Up"},
    {Action::Faster, Context::Playback, "faster", "Faster", "Up, Pad Up"},
    {Action::Slower, Context::Playback, "slower", "Slower", "Down, Pad Down"},
    {Action::NextPlayer, Context::Playback, "next_player", "Next player", "V"},
    {Action::FreeCamera, Context::Playback, "free_camera", "Free camera", "X"},
    {Action::CameraUp, Context::Playback, "camera_up", "Camera up", "E"},
    {Action::CameraDown, Context::Playback, "camera_down", "Camera down", "Q"},
    {Action::TakeOver, Context::Playback, "take_over", "Take over", "Enter"},
    {Action::RecordFromHere, Context::Playback, "record_on", "Record from here", "Home"},

    {Action::Chat, Context::Network, "chat", "Chat", "T"},
    {Action::Scoreboard, Context::Network, "scoreboard", "Scoreboard", "B, Pad X"},
    {Action::Spy, Context::Network, "spy", "Watch a team-mate", "V, Pad Y"},
}};
static_assert(std::all_of(actions.begin(), actions.end(),
                          [](const ActionInfo& row) { return &actions[index_of(row.action)] == &row; }));

}  // namespace

const ActionInfo& info(Action action) {
    return actions[index_of(action)];
}

}  // namespace gehenna::controls
