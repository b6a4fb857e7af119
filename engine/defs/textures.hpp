#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/name.hpp"
#include "core/table.hpp"

namespace gehenna::defs {

struct TexturePatch {
    LumpId lump = LumpId::None;
    int x = 0, y = 0;
};

/// A picture that sways like water.
struct Warp {
    enum class Kind : std::uint8_t {
        None,
        Swirl,   ///< SMMU's, and ANIMDEFS' "warp2".
        Ripple,  ///< ANIMDEFS' "warp".
    };

    Kind kind = Kind::None;
    float speed = 1;

    explicit operator bool() const { return kind != Kind::None; }
};

struct Texture {
    Name name;
    int width = 0, height = 0;
    std::vector<TexturePatch> patches;
    TextureId switches_to = TextureId::None;
    int switch_rank = 0;  ///< Where a side shows several switches, the one of lowest rank changes.
    Warp warp;
};

struct Flat {
    Name name;
    LumpId lump = LumpId::None;
    Warp warp;
};

/// A run of textures or flats, each of which shows the next in turn.
template <class Id>
struct Animation {
    IdRange<Id> frames;
    int tics = 8;
    bool is_liquid = false;  ///< Whether a player may have it swirl instead.
};

/// An animation from ANIMDEFS, whose frames are any pictures, each for a time of its own.
template <class Id>
struct FrameSequence {
    struct Frame {
        Id picture;
        int end = 0;  ///< The tic of the cycle at which the next takes over.
    };

    IdRange<Id> animated;  ///< Each is one frame ahead of the one before.
    std::vector<Frame> frames;
};

/// Which wall textures and flats exist. Play needs their sizes and names; gfx makes their pixels.
struct Textures {
    Table<TextureId, Texture> walls;
    Table<FlatId, Flat> flats;
    std::vector<Animation<TextureId>> wall_animations;
    std::vector<Animation<FlatId>> flat_animations;
    std::vector<FrameSequence<TextureId>> wall_sequences;  ///< These win over the animations above.
    std::vector<FrameSequence<FlatId>> flat_sequences;
    FlatId sky_flat = FlatId::None;
    /// Stand-ins for names that nothing defines. They have no patches and no lump, and are drawn as a chequer.
    TextureId missing_wall = TextureId::None;
    FlatId missing_flat = FlatId::None;

    std::unordered_map<Name, TextureId, Name::Hash> wall_by_name;
    std::unordered_map<Name, FlatId, Name::Hash> flat_by_name;

    /// A map may put any picture on any surface. So after their own entries, which these count,
    /// `walls` has one for each flat, and `flats` one for each wall texture. Those have no names of their own.
    int own_walls = 0, own_flats = 0;
    /// By the path of a picture's file in a pk3 or folder, and by that file's whole name, in lower case.
    std::unordered_map<std::string, TextureId> wall_by_long_name;
    std::unordered_map<std::string, FlatId> flat_by_long_name;

    /// A wall texture, or else a flat. The name may be of any length.
    std::optional<TextureId> find_any_wall(std::string_view name) const;
    /// A flat, or else a wall texture.
    std::optional<FlatId> find_any_flat(std::string_view name) const;

    /// What a map would call it.
    std::string name_of(TextureId id) const;
    std::string name_of(FlatId id) const;

    TextureId as_wall(FlatId own) const { return TextureId{own_walls + index_of(own)}; }
    FlatId as_flat(TextureId own) const { return FlatId{own_flats + index_of(own)}; }
    /// The entry of `walls` that shows the same picture.
    TextureId picture_of(FlatId id) const {
        return flats.has(id) ? wall_shown_by(id).value_or(as_wall(id)) : missing_wall;
    }
    /// None for an entry that is a wall texture in its own right.
    FlatId flat_shown_by(TextureId id) const {
        return walls.has(id) && index_of(id) >= own_walls ? FlatId{index_of(id) - own_walls} : FlatId::None;
    }
    std::optional<TextureId> wall_shown_by(FlatId id) const {
        return flats.has(id) && index_of(id) >= own_flats ? std::optional(TextureId{index_of(id) - own_flats})
                                                          : std::nullopt;
    }
};

}  // namespace gehenna::defs
