#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "core/diagnostics.hpp"
#include "defs/definitions.hpp"
#include "defs/properties.hpp"
#include "defs/stock.hpp"

namespace gehenna::defs::patch {

inline constexpr std::size_t sprite_name_length = 4;
inline constexpr std::size_t longest_sound_name = 6;

/// A line of a patch.
struct SourceLine {
    int source = 0;  ///< Into `Context::sources`.
    int line = 0;
};

struct FrameEdit {
    SourceLine origin;
    unsigned given_arguments = 0;  ///< A bit for each.
};

/// The "Ammo" block that is being read.
struct AmmoEdit {
    AmmoSupply supply_before;
    bool has_id24_fields = false;
};

/// Definitions while patches are being applied, with what must be remembered from one patch to the next.
struct Context {
    explicit Context(Diagnostics& problems);

    Definitions defs = stock_definitions();
    const std::vector<StockString> strings = stock_strings();
    /// Patches quote these as they were at first, which is how two can be swapped.
    const Table<StateId, State> original_states = defs.states;
    const Table<SpriteId, Name> original_sprites = defs.sprites;
    const Table<SoundId, Sound> original_sounds = defs.sounds;

    std::set<std::string, std::less<>> replaced_strings;
    std::map<Name, int> pars;
    std::map<StateId, FrameEdit> edited_frames;
    AmmoEdit ammo_edit;
    std::map<Weapon, SourceLine> weapon_origins;      ///< Where each was last edited, or else first named.
    std::map<Ammo, SourceLine> undefined_ammo;        ///< Where each was first named.
    std::map<int, ThingType> things_given_map_types;  ///< By their own numbers.

    std::map<Name, SourceLine> lump_renames;  ///< Where each of `defs.renamed_lumps` was asked for.
    int doom_version = 19;                    ///< As the last patch to say so numbers it.

    std::vector<Place> sources;
    Diagnostics& diagnostics;

    Place place(SourceLine origin) const;
    void warn(SourceLine origin, std::string what, std::string remedy = "ignored");
    /// Records that the patch uses `feature`, which came with `level`.
    void need(SourceLine origin, rules::Compatibility level, std::string_view feature);
    /// The id of a frame, thing, sprite, sound, weapon or type of ammunition, which exists from now on. Warns if
    /// `number` cannot be one. For other kinds, `number` itself.
    std::optional<int> intern(SourceLine origin, ValueKind kind, int number);
    void replace_string(std::string_view key, std::string text);

    /// Each renames what first had the name `from`, and says whether anything did.
    bool rename_sprite(Name from, Name to);
    bool rename_sound(Name from, Name to);
    bool rename_song(std::string_view from, std::string_view to);

    /// Works out what depends on every patch: default arguments, the ids among them, and the index of map types.
    void finish();
};

}  // namespace gehenna::defs::patch
