#pragma once

#include <array>
#include <string_view>
#include <variant>

#include "map/document.hpp"

// Which UDMF key is which member, for both reading and writing.

namespace gehenna::map::udmf {

struct Bit {
    std::uint32_t* bits;
    std::uint32_t mask;
    bool inverted = false;

    bool get() const { return ((*bits & mask) != 0) != inverted; }
    void set(bool value) const { *bits = value != inverted ? *bits | mask : *bits & ~mask; }
};

template <class Flag>
Bit bit(Flags<Flag>& flags, Flag flag, bool inverted = false) {
    return {&flags.bits, Flags<Flag>(flag).bits, inverted};
}

enum class Need : bool { Optional, Required };

struct Field {
    std::string_view key;
    std::variant<int*, double*, Name*, Bit> member;
    Need need = Need::Optional;
};

inline auto fields_of(Document::Vertex& vertex) {
    return std::to_array<Field>({{"x", &vertex.x, Need::Required}, {"y", &vertex.y, Need::Required}});
}

inline auto fields_of(Document::Line& line) {
    return std::to_array<Field>({
        {"v1", &line.from, Need::Required},
        {"v2", &line.to, Need::Required},
        {"sidefront", &line.front},
        {"sideback", &line.back},
        {"blocking", bit(line.flags, LineFlag::Blocking)},
        {"blockmonsters", bit(line.flags, LineFlag::BlocksMonsters)},
        {"twosided", bit(line.flags, LineFlag::TwoSided)},
        {"dontpegtop", bit(line.flags, LineFlag::UpperUnpegged)},
        {"dontpegbottom", bit(line.flags, LineFlag::LowerUnpegged)},
        {"secret", bit(line.flags, LineFlag::Secret)},
        {"blocksound", bit(line.flags, LineFlag::BlocksSound)},
        {"dontdraw", bit(line.flags, LineFlag::NeverMapped)},
        {"mapped", bit(line.flags, LineFlag::Mapped)},
        {"passuse", bit(line.flags, LineFlag::PassesUse)},
        {"blocklandmonsters", bit(line.flags, LineFlag::BlocksLandMonsters)},
        {"blockplayers", bit(line.flags, LineFlag::BlocksPlayers)},
        {"id", &line.id},
        {"special", &line.special},
        {"arg0", &line.args[0]},
        {"arg1", &line.args[1]},
        {"arg2", &line.args[2]},
        {"arg3", &line.args[3]},
        {"arg4", &line.args[4]},
    });
}

inline auto fields_of(Document::Side& side) {
    return std::to_array<Field>({
        {"sector", &side.sector, Need::Required},
        {"offsetx", &side.x_offset},
        {"offsety", &side.y_offset},
        {"texturetop", &side.textures[SidePart::Upper]},
        {"texturemiddle", &side.textures[SidePart::Middle]},
        {"texturebottom", &side.textures[SidePart::Lower]},
    });
}

inline auto fields_of(Document::Sector& sector) {
    return std::to_array<Field>({
        {"heightfloor", &sector.floor},
        {"heightceiling", &sector.ceiling},
        {"texturefloor", &sector.floor_flat},
        {"textureceiling", &sector.ceiling_flat},
        {"lightlevel", &sector.light},
        {"special", &sector.special},
        {"id", &sector.tag},
    });
}

inline auto fields_of(Document::Thing& thing) {
    return std::to_array<Field>({
        {"x", &thing.x, Need::Required},
        {"y", &thing.y, Need::Required},
        {"type", &thing.type, Need::Required},
        {"height", &thing.height},
        {"angle", &thing.angle},
        {"skill1", bit(thing.skills, Skill::Baby)},
        {"skill2", bit(thing.skills, Skill::Easy)},
        {"skill3", bit(thing.skills, Skill::Medium)},
        {"skill4", bit(thing.skills, Skill::Hard)},
        {"skill5", bit(thing.skills, Skill::Nightmare)},
        {"ambush", bit(thing.options, ThingOption::Ambush)},
        {"single", bit(thing.options, ThingOption::NotSingle, true)},
        {"dm", bit(thing.options, ThingOption::NotDeathmatch, true)},
        {"coop", bit(thing.options, ThingOption::NotCoop, true)},
        {"friend", bit(thing.options, ThingOption::Friend)},
        {"id", &thing.id},
        {"special", &thing.special},
        {"arg0", &thing.args[0]},
        {"arg1", &thing.args[1]},
        {"arg2", &thing.args[2]},
        {"arg3", &thing.args[3]},
        {"arg4", &thing.args[4]},
    });
}

}  // namespace gehenna::map::udmf
