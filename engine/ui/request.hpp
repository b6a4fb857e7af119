#pragma once

#include <string>
#include <variant>
#include <vector>

#include "core/name.hpp"
#include "scene/cheat.hpp"

// What the screens ask of the program that runs them.

namespace gehenna::ui {
namespace request {

struct PlaySound {
    SoundId sound{};
};
struct NewGame {
    Name map;
    Skill skill = Skill::Medium;
};
struct Load {
    int slot = 0;
};
struct Save {
    int slot = 0;
    std::string name;
};
/// Back to the title screen.
struct EndGame {};
struct Quit {
    bool at_once = false;  ///< With no ENDOOM screen to wait on.
};
/// Reads the files again, and restarts the level around the player.
struct Reload {};
/// Starts a map afresh at the present skill. The map may not exist.
struct Warp {
    Name map;
};
/// Starts the present map afresh at this skill.
struct ChangeSkill {
    Skill skill = Skill::Medium;
};
/// Plays a lump until the level's own music changes. The lump may not exist.
struct ChangeMusic {
    Name lump;
};
/// For `Display::post`.
struct Notify {
    std::string text;
};
/// For `Automap::reveal_more`.
struct RevealMap {};
/// The map's scripts, and what each is doing.
struct ListScripts {};

}  // namespace request

using Request = std::variant<request::PlaySound, request::NewGame, request::Load, request::Save, request::EndGame,
                             request::Quit, request::Reload, request::Warp, request::ChangeSkill, request::ChangeMusic,
                             request::Notify, request::RevealMap, request::ListScripts, scene::Cheat>;
using Requests = std::vector<Request>;
using Sounds = std::vector<SoundId>;

}  // namespace gehenna::ui
