// The built-in functions for lines, sectors and their textures.

#include "sim/polyobjects/movers.hpp"
#include "sim/scripts/host.hpp"
#include "sim/specials/activate.hpp"
#include "sim/specials/setters.hpp"

namespace gehenna::sim {
namespace {

std::span<const LineId> lines_with_id(const Level& level, const acs::Call& call) {
    const std::span<const LineId> lines = level.index().lines_tagged(call[0]);
    call.machine.charge(lines.size());
    return lines;
}

std::optional<TextureId> wall_named(const Level& level, const acs::Call& call, std::size_t index) {
    const std::string name = call.text(index);
    const std::optional<TextureId> wall =
        name == "-" || name.empty() ? TextureId::None : level.defs().textures.find_any_wall(name);
    if (!wall) warn_of_missing(level, call, "texture", name);
    return wall;
}

void change_flat(Level& level, const acs::Call& call, scene::Plane scene::Sector::*plane) {
    const std::optional<FlatId> flat = level.defs().textures.find_any_flat(call.text(1));
    if (!flat) return warn_of_missing(level, call, "flat", call.text(1));
    const std::span<const SectorId> sectors = level.index().sectors_tagged(call[0]);
    call.machine.charge(sectors.size());
    for (const SectorId sector : sectors) (level.sectors[sector].*plane).flat = *flat;
}

/// Arguments: the lines' id, the side, the part from the top, the texture.
void set_line_texture(Level& level, const acs::Call& call) {
    constexpr std::array parts{&scene::Side::upper, &scene::Side::middle, &scene::Side::lower};
    const std::optional<TextureId> texture = wall_named(level, call, 3);
    if (!texture || call[2] < 0 || call[2] >= std::ssize(parts)) return;
    for (const LineId line : lines_with_id(level, call)) {
        const SideId side = call[1] != 0 ? level.line(line).back_side : level.line(line).front_side;
        if (side != SideId::None) level.sides[side].*parts[call[2]] = *texture;
    }
}

/// Arguments: the old name, the new one, and bits for the surfaces to leave alone.
void replace_textures(Level& level, const acs::Call& call) {
    enum Spared : std::uint8_t { Lower = 1, Middle = 2, Upper = 4, Floor = 8, Ceiling = 16 };
    const defs::Textures& textures = level.defs().textures;
    const auto replace = [&](auto& shown, Spared surface, auto from, auto to) {
        if ((call[2] & surface) == 0 && shown == from && to) shown = *to;
    };
    const std::optional<TextureId> old_wall = wall_named(level, call, 0), new_wall = wall_named(level, call, 1);
    for (scene::Side& side : level.sides) {
        replace(side.lower, Lower, old_wall, new_wall);
        replace(side.middle, Middle, old_wall, new_wall);
        replace(side.upper, Upper, old_wall, new_wall);
    }
    const std::optional<FlatId> old_flat = textures.find_any_flat(call.text(0)),
                                new_flat = textures.find_any_flat(call.text(1));
    for (scene::Sector& sector : level.sectors) {
        replace(sector.floor.flat, Floor, old_flat, new_flat);
        replace(sector.ceiling.flat, Ceiling, old_flat, new_flat);
    }
    call.machine.charge(level.sides.size());
}

void set_blocking(Level& level, const acs::Call& call, defs::LineFlags changed, defs::LineFlags wanted) {
    for (const LineId line : lines_with_id(level, call)) change_line_flags(level, line, wanted, changed);
}

/// For BLOCK_NOTHING and the rest.
defs::LineFlags blocking_numbered(int number) {
    using enum defs::LineFlag;
    switch (number) {
    case 0: return {};
    case 2: return {Blocking, BlocksEverything};
    case 3: return {Blocking, Railing};
    case 4: return BlocksPlayers;
    default: return Blocking;
    }
}

/// The first with the tag, or with a tag of 0 the one at a point.
const scene::Sector* sector_asked_for(const Level& level, const acs::Call& call) {
    if (call[0] == 0)
        return &level.sectors[level.map().sector_at({Fixed::from_int(call[1]), Fixed::from_int(call[2])})];
    const std::span<const SectorId> sectors = level.index().sectors_tagged(call[0]);
    return sectors.empty() ? nullptr : &level.sectors[sectors.front()];
}

}  // namespace

std::optional<int> call_map_function(Level& level, acs::Builtin builtin, const acs::Call& call) {
    using enum acs::Builtin;
    using enum defs::LineFlag;
    const LineId line = call.caller.activator.line;
    switch (builtin) {
    case LineSide: return call.caller.activator.from_back;
    case GetLineRowOffset: return line == LineId::None ? 0 : level.sides[level.line(line).front_side].offset.y.to_int();
    case GetSectorFloorZ:
    case GetSectorCeilingZ:
    case GetSectorLightLevel: {
        const scene::Sector* sector = sector_asked_for(level, call);
        if (builtin == GetSectorLightLevel) return sector != nullptr ? sector->light : -1;
        return sector == nullptr ? 0 : (builtin == GetSectorFloorZ ? sector->floor : sector->ceiling).height.raw;
    }
    case GetPolyobjX:
    case GetPolyobjY: {
        const Polyobject* polyobject = find_polyobject(level, call[0]);
        if (polyobject == nullptr) return INT32_MAX;
        return (builtin == GetPolyobjX ? polyobject->placement.position.x : polyobject->placement.position.y).raw;
    }
    // The parts of CreateTranslation, which has been warned of.
    case TranslatePalette:
    case TranslateColors:
    case TranslateDesaturated:
    case TranslateColorized:
    case TranslateTinted:
    case EndTranslation: break;
    case ChangeFloor: change_flat(level, call, &scene::Sector::floor); break;
    case ChangeCeiling: change_flat(level, call, &scene::Sector::ceiling); break;
    case SetLineTexture: set_line_texture(level, call); break;
    case ReplaceTextures: replace_textures(level, call); break;
    case ChangeSky:
        if (wall_named(level, call, 0).value_or(TextureId::None) != TextureId::None) level.scripts.sky = call.text(0);
        break;
    case SetLineBlocking:
        set_blocking(level, call, {Blocking, BlocksEverything, Railing, BlocksPlayers}, blocking_numbered(call[1]));
        break;
    case SetLineMonsterBlocking:
        set_blocking(level, call, BlocksMonsters, call[1] != 0 ? BlocksMonsters : defs::LineFlags{});
        break;
    case SetLineSpecial:
        for (const LineId id : lines_with_id(level, call)) set_line_special(level, id, special_in(level, call, 1));
        break;
    case ClearLineSpecial:
        if (line != LineId::None) set_line_special(level, line, {});
        break;
    default: return std::nullopt;
    }
    return 0;
}

}  // namespace gehenna::sim
