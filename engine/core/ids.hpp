#pragma once

#include <cstdint>

namespace gehenna {

// Positions in a map's lumps.
enum class VertexId : std::int32_t { None = -1 };
enum class LineId : std::int32_t { None = -1 };
enum class SideId : std::int32_t { None = -1 };
enum class SectorId : std::int32_t { None = -1 };
enum class SegId : std::int32_t { None = -1 };
enum class SubsectorId : std::int32_t { None = -1 };
/// Not the number that the map gives it.
enum class PolyobjectId : std::int32_t { None = -1 };

// Positions in the loaded content.
enum class LumpId : std::int32_t { None = -1 };
/// Only as a colormap: Boom's WATERMAP, where no file has one.
inline constexpr LumpId built_in_watermap{-2};
enum class FlatId : std::int32_t { None = -1 };
/// The first entry of TEXTURE1 is never drawn: it stands for no texture.
enum class TextureId : std::int32_t { None = 0 };

/// A slot in a level's pool of actors.
enum class ActorId : std::int32_t { None = -1 };

// Positions in the definitions. defs/names.hpp names some, and defs/numbered.hpp gives their DeHackEd numbers.
enum class ThingType : std::int32_t;
enum class StateId : std::int32_t;
enum class SoundId : std::int32_t;
enum class SpriteId : std::int32_t;

template <class Id>
constexpr int index_of(Id id) {
    return static_cast<int>(id);
}

}  // namespace gehenna
