#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

// The Gehenna engine as a library. This is its whole interface; docs/library.md is the guide.
//
// `Content` and `Demo` never change, and any number of threads may share one. A `Game`, `Sight` or `Renderer` is
// for one thread at a time. An object that was moved from may only be assigned to or destroyed. Later releases only add
// functions and types, so a program need not even be built again.

#pragma GCC visibility push(default)

namespace gehenna::v1 {

inline constexpr int tics_per_second = 35;

/// Thrown for a file or an argument that cannot be used. `what()` names it and says why.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Files are named as on the game's command line: in any letter case, perhaps with no folder or extension.
struct Files {
    std::string iwad{};                  ///< Empty for the best one that is installed.
    std::vector<std::string> files{};    ///< WADs, zips, pk3 files and folders; the last wins.
    std::vector<std::string> patches{};  ///< DeHackEd and BEX.
};

/// Loaded files. Copies share them.
class Content {
public:
    explicit Content(const Files& files = {});

    /// The names of its maps, sorted.
    std::vector<std::string> maps() const;
    /// What was wrong with the files, and what was done about it.
    const std::vector<std::string>& warnings() const;

private:
    friend struct Access;
    struct Parts;
    std::shared_ptr<const Parts> parts_;
};

struct Command;

/// A recorded game. Copies share it.
class Demo {
public:
    /// From the file of that name, or else the lump.
    Demo(const Content& content, const std::string& name);
    /// From what a demo's file holds.
    static Demo from_bytes(const Content& content, std::span<const std::uint8_t> bytes);

    int tics() const;
    /// What each player does in a tic, counted from 0. Pauses, jumps and looking up or down are left out.
    std::vector<Command> commands(int tic) const;
    const std::vector<std::string>& warnings() const;

private:
    friend struct Access;
    struct Parts;
    explicit Demo(Parts parts);
    std::shared_ptr<const Parts> parts_;
};

struct Setup {
    std::string map{};               ///< Empty for the game's first.
    int skill = 3;                   ///< 1 to 5.
    std::optional<int> complevel{};  ///< 0-17, 21 or 24. By default, what the content needs.
    int players = 1;                 ///< 1 to 4.
    int deathmatch = 0;              ///< 1: weapons stay. 2: items come back.
    bool fast = false;
    bool respawn = false;
    bool no_monsters = false;
    bool pistol_start = false;
    std::uint32_t seed = 1993;  ///< From complevel 9 on. Doom's own random numbers are always the same.
};

enum class Weapon { Fist, Pistol, Shotgun, Chaingun, RocketLauncher, PlasmaRifle, Bfg, Chainsaw, SuperShotgun };

/// What one player does for one tic.
struct Command {
    int forward = 0;  ///< 25 walks and 50 runs; negative goes back. Held to 50.
    int strafe = 0;   ///< To the right: 24 walks and 40 runs. Held to 50.
    double turn = 0;  ///< In degrees, to the left.
    bool attack = false;
    bool use = false;
    /// Presses that weapon's key, which the fist shares with the chainsaw, and the shotguns with each other.
    std::optional<Weapon> select{};
};

/// A place in map units, with north as +y, and a heading in degrees anticlockwise from east.
struct Position {
    double x = 0, y = 0, z = 0;
    double angle = 0;

    bool operator==(const Position&) const = default;
};

struct Score {
    int kills = 0, items = 0, secrets = 0;

    bool operator==(const Score&) const = default;
};

struct Player {
    int actor = 0;  ///< The `Actor::number` of the player's body.
    Position position{};
    int health = 0, armor = 0;
    Weapon weapon = Weapon::Pistol;
    std::array<bool, 9> weapons{};  ///< Which are held, in the order of `Weapon`.
    std::array<int, 4> ammo{};      ///< Bullets, shells, cells, rockets.
    std::array<bool, 6> keys{};     ///< The blue, yellow and red cards, then the skulls.
    Score score{};

    bool operator==(const Player&) const = default;
};

/// Anything in a level that has a position: a monster, an item, a missile, a player's body.
struct Actor {
    int number = 0;  ///< Counts spawns within the level, from 1.
    int type = 0;    ///< DeHackEd's thing number.
    std::string name{};
    Position position{};
    int health = 0;
    bool is_monster = false;  ///< One that counts as a kill, alive or dead.
    int target = 0;           ///< The number of the one it is after, or 0.

    bool operator==(const Actor&) const = default;
};

struct Sector {
    double floor = 0, ceiling = 0;
    int light = 0;

    bool operator==(const Sector&) const = default;
};

struct Point {
    double x = 0, y = 0;

    bool operator==(const Point&) const = default;
};

/// In map units a tic.
struct Velocity {
    double x = 0, y = 0, z = 0;

    bool operator==(const Velocity&) const = default;
};

/// A linedef. Its front is on the right, looking from `from` to `to`.
struct Line {
    Point from{}, to{};
    int front = 0, back = -1;  ///< The sectors on its sides; -1 for none.
    int special = 0;           ///< In the map's own numbers; 0 once a single-use line is spent.
    int tag = 0;
    bool blocks_players = false;  ///< Whatever the heights of its sectors.
    bool blocks_monsters = false;

    bool operator==(const Line&) const = default;
};

/// What the map says of a sector.
struct SectorShape {
    std::vector<int> lines{};  ///< Those with a side in it, in rising order.
    Point south_west{}, north_east{};
    int special = 0, tag = 0;

    bool operator==(const SectorShape&) const = default;
};

/// How a level was left.
struct LevelResult {
    std::string map{};
    int tics = 0;
    bool secret_exit = false;
    Score score{};  ///< Of all players.
    Score totals{};

    bool operator==(const LevelResult&) const = default;
};

enum class Phase { Level, Tally, Finale };

/// One game, from its first level to its ending. The same content, setup and commands always give the same game.
/// It is a value: a copy is a snapshot, and assigning one restores it.
class Game {
public:
    explicit Game(const Content& content, const Setup& setup = {});
    /// The start of the game that `demo` was recorded in.
    explicit Game(const Demo& demo);
    /// A game that keeps its commands for `demo()`, as do its copies. Turns are rounded as most demos hold them, to
    /// 256ths of a circle.
    static Game recording(const Content& content, const Setup& setup = {});
    Game(const Game& other);
    Game(Game&& other) noexcept;
    Game& operator=(const Game& other);
    Game& operator=(Game&& other) noexcept;
    ~Game();

    // Each runs one tic. If that leads to a map that cannot be played, it throws, and so does every later step.
    void step(const Command& command);
    /// With a command for each of `players()`; those left without one stand still.
    void step(std::span<const Command> commands);
    /// With the demo's commands for this tic. Returns false, having done nothing, once it has no more.
    bool step(const Demo& demo);

    /// Steps taken so far.
    int tic() const;
    Phase phase() const;
    // These describe the level in play; or between levels, the last one.
    std::string map() const;
    int level_tic() const;
    /// What there is to kill and find.
    Score totals() const;
    std::vector<Player> players() const;
    /// By rising number.
    std::vector<Actor> actors() const;
    /// Of each of `actors()`, in the same order.
    std::vector<Velocity> velocities() const;
    // Each in the map's order, so that a position is the number that an editor shows.
    std::vector<Sector> sectors() const;
    std::vector<SectorShape> sector_shapes() const;
    std::vector<Line> lines() const;
    /// The number of the sector that the game takes a point to be in. Outside the walls, it is one nearby.
    int sector_at(Point point) const;
    /// Of the levels left so far.
    std::vector<LevelResult> results() const;
    /// What was found wrong with maps since the last call.
    std::vector<std::string> take_warnings();

    /// A save in the game's own format, which every later release will open.
    std::vector<std::uint8_t> save() const;
    static Game load(const Content& content, std::span<const std::uint8_t> save);
    /// All steps so far as a demo's file, which other engines play too. Only for a game begun by `recording`.
    std::vector<std::uint8_t> demo() const;

private:
    friend struct Access;
    struct Parts;
    explicit Game(std::unique_ptr<Parts> parts);
    std::unique_ptr<Parts> parts_;
};

/// Tells what can be seen from where, as monsters judge it: in any direction and any light. It holds a copy of the
/// level as it is now, so make one for all the questions of a tic.
class Sight {
public:
    explicit Sight(const Game& game);
    Sight(Sight&& other) noexcept;
    Sight& operator=(Sight&& other) noexcept;
    ~Sight();

    /// From the eyes of one actor to any part of another, by their `Actor::number`.
    bool between(int looker, int target);
    /// From one point in space to another. The angles are not used.
    bool between(const Position& from, const Position& to);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

struct View {
    int width = 320, height = 200;  ///< From 64x64 to 7680x4320.
    bool status_bar = true;
    int threads = 1;  ///< 0 is one for each core. The pixels do not depend on it.
};

/// Draws frames of any game of one content.
class Renderer {
public:
    explicit Renderer(const Content& content, const View& view = {});
    Renderer(Renderer&& other) noexcept;
    Renderer& operator=(Renderer&& other) noexcept;
    ~Renderer();

    /// Fills `pixels`, which must hold width times height, row by row from the top, each as 0xFFRRGGBB.
    /// `player` counts among `game.players()`.
    void draw(const Game& game, std::span<std::uint32_t> pixels, int player = 0);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// The release, such as "1.0.0".
std::string version();

}  // namespace gehenna::v1

#pragma GCC visibility pop
