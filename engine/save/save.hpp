#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "game/game.hpp"
#include "scene/thumbnail.hpp"

// A saved game. docs/saves.md describes the format.

namespace gehenna::save {

inline constexpr std::size_t largest_save = std::size_t{256} << 20;

/// The part of a header that the front end chooses.
struct SaveLabel {
    std::string description;
    std::int64_t saved_at = 0;  ///< In seconds since 1970.
    scene::Thumbnail thumbnail;

    GEHENNA_FIELDS(description, saved_at, thumbnail)
};

/// A WAD or patch that a game was played with.
struct SavedFile {
    std::string name;         ///< Without its folders: "MM.WAD".
    std::string path;         ///< Where it was, or the zip that held it. Empty for a patch that another includes.
    std::string fingerprint;  ///< As `wad::Fingerprint::text` gives it.
    bool is_patch = false;

    GEHENNA_FIELDS(name, path, fingerprint, is_patch)
};

struct SaveHeader {
    SaveLabel label;
    Name map;
    std::string title;  ///< "E1M1: Hangar"
    int level_tics = 0;
    game::Setup setup;
    std::vector<SavedFile> files;  ///< In load order, the IWAD first.

    GEHENNA_FIELDS(label, map, title, level_tics, setup, files)
};

/// Whatever the front end wants back, by name: seen lines, marks. It must check them itself.
using SaveExtras = std::map<std::string, Bytes, std::less<>>;

struct LoadedSave {
    game::Game game;
    SaveHeader header;
    SaveExtras extras;
};

Bytes write_save(const game::Game& game, const SaveLabel& label, const SaveExtras& extras = {});

/// Quick, and needs no content: for a menu of slots. Throws `Refusal`.
SaveHeader read_save_header(ByteView bytes, const Place& place);

/// A game that goes on exactly as if never saved. Throws `Refusal` for a damaged save, a missing file, or a changed or
/// added file that alters the saved level; other changes are warnings.
LoadedSave read_save(ByteView bytes, const Place& place, std::shared_ptr<const game::Content> content,
                     Diagnostics& diagnostics);

}  // namespace gehenna::save
