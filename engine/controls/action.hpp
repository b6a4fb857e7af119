#pragma once

#include <cstdint>
#include <string_view>

namespace gehenna::controls {

/// When an action can be asked for. A control may mean one thing in each, and a later context wins.
enum class Context : std::uint8_t { Play, Game, Playback, Network, Map, Count };

enum class Action : std::uint8_t {
    Forward,
    Backward,
    StrafeLeft,
    StrafeRight,
    TurnLeft,
    TurnRight,
    Run,
    Strafe,
    Fire,
    Use,
    AlwaysRun,
    Weapon1,
    Weapon2,
    Weapon3,
    Weapon4,
    Weapon5,
    Weapon6,
    Weapon7,
    Weapon8,
    Weapon9,
    Weapon0,
    NextWeapon,
    PreviousWeapon,
    Jump,
    LookUp,
    LookDown,
    CenterView,

    Menu,
    Map,
    Pause,
    Rewind,
    RestartLevel,
    SkipLevel,
    Help,
    SaveMenu,
    LoadMenu,
    OptionsMenu,
    QuickSave,
    EndGame,
    Messages,
    QuickLoad,
    Quit,
    Gamma,
    Screenshot,
    LargerScreen,
    SmallerScreen,
    Console,
    Reload,
    Inspector,
    Limits,

    PanUp,
    PanDown,
    PanLeft,
    PanRight,
    ZoomIn,
    ZoomOut,
    WholeMap,
    Follow,
    Rotate,
    Overlay,
    Grid,
    Mark,
    ClearMarks,

    PauseDemo,
    StepForward,
    StepBack,
    SeekForward,
    SeekBack,
    NextLevel,
    PreviousLevel,
    Faster,
    Slower,
    NextPlayer,
    FreeCamera,
    CameraUp,
    CameraDown,
    TakeOver,
    RecordFromHere,

    Chat,
    Scoreboard,
    Spy,

    Count,
};

struct ActionInfo {
    Action action;
    Context context;
    std::string_view key;  ///< In the settings file.
    std::string_view label;
    std::string_view default_controls;  ///< "W, Up"
};

const ActionInfo& info(Action action);

}  // namespace gehenna::controls
