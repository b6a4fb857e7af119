#pragma once

#include <map>
#include <set>
#include <string>

#include "core/diagnostics.hpp"
#include "defs/definitions.hpp"
#include "defs/properties.hpp"
#include "defs/stock.hpp"

namespace gehenna::defs::patch {

// DSDHacked lets every number exist. These bound the memory that one line of a patch can ask for.
inline constexpr int most_frames = 1'000'000;
inline constexpr int most_of_other_ids = 100'000;

/// A line of a patch.
struct SourceLine {
    int source = 0;  ///< Into `Draft::sources`.
    int line = 0;
};

struct FrameEdit {
    SourceLine origin;
    unsigned given_arguments = 0;  ///< A bit for each.
};

/// Definitions while patches are being applied, with what must be remembered from one patch to the next.
struct Draft {
    explicit Draft(Diagnostics& problems);

    Definitions defs = stock_definitions();
    const std::vector<StockString> strings = stock_strings();
    /// Patches quote these as they were at first, which is how two can be swapped.
    const Table<StateId, State> first_states = defs.states;
    const Table<SpriteId, Name> first_sprites = defs.sprites;
    const Table<SoundId, Sound> first_sounds = defs.sounds;

    std::set<std::string, std::less<>> replaced_strings;
    std::map<Name, int> pars;
    std::map<StateId, FrameEdit> edited_frames;
    std::set<ThingType> renumbered_things;

    std::vector<Place> sources;
    Diagnostics& diagnostics;

    Place place(SourceLine origin) const;
    void warn(SourceLine origin, std::string what, std::string remedy = "ignored");
    /// Records that the patch uses `feature`, which came with `level`.
    void need(SourceLine origin, rules::Compatibility level, std::string_view feature);
    /// Makes `number` a valid id of its kind, growing the table. Warns and returns false if it cannot be one.
    bool admit(SourceLine origin, Kind kind, int number);
    void replace_string(std::string_view key, std::string text);

    /// Each renames what first had the name `from`, and says whether anything did.
    bool rename_sprite(Name from, Name to);
    bool rename_sound(Name from, Name to);
    bool rename_song(std::string_view from, std::string_view to);

    /// Settles what depends on every patch: default arguments, the ids among them, and the index of map types.
    void finish();
};

}  // namespace gehenna::defs::patch
