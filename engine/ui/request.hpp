#pragma once

#include <cstdint>
#include <optional>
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
struct CustomRules {
    bool pistol_start = false, fast = false, respawn = false, no_monsters = false, coop_spawns = false;
};
struct NewGame {
    Name map;
    Skill skill = Skill::Medium;
    std::optional<CustomRules> rules;  ///< In place of the command line's.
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
/// Each of these two leads to a lobby.
struct HostGame {};
struct JoinGame {
    std::string address;  ///< "HOST" or "HOST:PORT".
};
/// The lobby, or the network game.
struct LeaveNetwork {};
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
/// Lists what the level has of a kind, or teleports to one of them.
struct Find {
    enum class Kind : std::uint8_t { Tag, Secret, Monster, Problem };

    Kind kind = Kind::Tag;
    int tag = 0;
    std::optional<int> visit;  ///< Which one to go to. Past the last, the count starts again.
};

}  // namespace request

using Request = std::variant<request::PlaySound, request::NewGame, request::Load, request::Save, request::EndGame,
                             request::HostGame, request::JoinGame, request::LeaveNetwork, request::Quit,
                             request::Reload, request::Warp, request::ChangeSkill, request::ChangeMusic,
                             request::Notify, request::RevealMap, request::ListScripts, request::Find, scene::Cheat>;
using Requests = std::vector<Request>;
using Sounds = std::vector<SoundId>;

}  // namespace gehenna::ui
