#include "sim/specials/setters.hpp"

#include "sim/actors/actors.hpp"
#include "sim/actors/damage.hpp"
#include "sim/specials/actions.hpp"
#include "sim/specials/activate.hpp"

namespace gehenna::sim {
namespace {

void transform_part(PartStyle& part, const defs::action::TransformWall& action) {
    const bool scales = action.what == defs::action::TransformWall::What::Scale;
    const auto change = [&](Fixed& value, std::optional<Fixed> given) {
        if (given) value = !action.relative ? *given : scales ? value * *given : value + *given;
    };
    Vec2& pair = scales ? part.scale : part.offset;
    change(pair.x, action.x);
    change(pair.y, action.y);
}

void align_flats(Level& level, SectorId sector, Vec2 line, defs::action::AlignFlats action) {
    using How = defs::action::AlignFlats::How;
    using Which = defs::action::AlignFlats::Which;
    for (const Surface surface : {Surface::Floor, Surface::Ceiling}) {
        if (action.which == (surface == Surface::Floor ? Which::Ceiling : Which::Floor)) continue;
        if (action.how != How::Rotate) plane_of(level, sector, surface).scroll += {-line.x, line.y};
        if (action.how == How::Offset) continue;
        SectorStyle& style = level.styles.sectors.edit(sector);
        (surface == Surface::Floor ? style.floor : style.ceiling).rotation -= angle_of(line);
    }
}

}  // namespace

bool start(Level& level, const Activation& activation, const defs::action::SetLineFlags& action) {
    for (const LineId line : level.index().lines_tagged(activation.tag))
        change_line_flags(level, line, action.set, action.clear);
    return true;
}

bool start(Level& level, const Activation& activation, const defs::action::SetAutomapStyle& action) {
    for (const LineId line : level.index().lines_tagged(activation.tag)) level.styles.automap.set(line, action.style);
    return true;
}

bool start(Level& level, const Activation& activation, const defs::action::TransformWall& action) {
    for (const LineId line : level.index().lines_tagged(activation.tag)) {
        const SideId side = action.back ? level.line(line).back_side : level.line(line).front_side;
        if (side == SideId::None) continue;
        for_each_part(level.styles.sides.edit(side), action.parts,
                      [&](PartStyle& part) { transform_part(part, action); });
    }
    return true;
}

bool start(Level& level, const Activation& activation, const defs::action::TransformFlat& action) {
    for (const SectorId sector : sectors_of(level, activation)) {
        if (action.what == defs::action::TransformFlat::What::Panning) {
            plane_of(level, sector, action.surface).scroll = action.value;
        } else {
            SectorStyle& style = level.styles.sectors.edit(sector);
            (action.surface == Surface::Floor ? style.floor : style.ceiling).scale = action.value;
        }
    }
    return true;
}

bool start(Level& level, const Activation& activation, const defs::action::RotateFlats& action) {
    for (const SectorId sector : sectors_of(level, activation)) {
        SectorStyle& style = level.styles.sectors.edit(sector);
        style.floor.rotation = action.floor;
        style.ceiling.rotation = action.ceiling;
    }
    return true;
}

bool start(Level& level, const Activation& activation, const defs::action::SetSectorFlags& action) {
    for (const SectorId sector : sectors_of(level, activation)) {
        SectorPlay& play = level.sector_play[sector];
        play.special.flags.remove(action.clear.flags);
        play.special.flags.add(action.set.flags);
        play.options.remove(action.clear.options);
        play.options.add(action.set.options);
    }
    return true;
}

bool start(Level& level, const Activation& activation, const defs::action::SetGravity& action) {
    for (const SectorId sector : sectors_of(level, activation)) level.sector_play[sector].gravity = action.gravity;
    return true;
}

bool start(Level& level, const Activation& activation, const defs::action::SetDamage& action) {
    for (const SectorId sector : sectors_of(level, activation)) {
        defs::SectorSpecial& special = level.sector_play[sector].special;
        special.damage = action.damage;
        special.flags.set(defs::SectorFlag::IgnoresSuit, action.ignores_suit);
    }
    return true;
}

bool start(Level& level, const Activation& activation, const defs::action::SetColormap& action) {
    if (action.whole_map) level.colormap = action.colormap;
    if (activation.tag == 0) return true;
    for (const SectorId sector : sectors_of(level, activation))
        level.styles.sectors.edit(sector).colormap = action.colormap;
    return true;
}

bool start(Level& level, const Activation& activation, const defs::action::ChangeMusic& action) {
    if (action.players_only && (activation.actor == nullptr || !level.is_own_body(*activation.actor))) return false;
    level.music.by_special = true;
    level.music.song = action.song;
    level.music.loops = action.loops;
    return true;
}

bool start(Level& level, const Activation& activation, const defs::action::Tint& action) {
    for (const SectorId sector : sectors_of(level, activation))
        level.styles.sectors.edit(sector).tint = action.colormap.chosen(activation.from_behind);
    return true;
}

bool start(Level& level, const Activation& activation, const defs::action::PlaySong& action) {
    const Name song = action.song.chosen(activation.from_behind);
    if (song.empty() && !action.resets) return true;
    level.music.by_special = true;
    level.music.song = song.empty() ? level.info().music : song;
    level.music.loops = action.loops || song.empty();
    return true;
}

void align_and_tint_sectors(Level& level) {
    for_each_line_with<defs::action::AlignFlats>(level, [&](LineId line, defs::action::AlignFlats action) {
        for (const SectorId sector : level.index().sectors_tagged(level.line(line).tag))
            align_flats(level, sector, level.line(line).ray.delta, action);
    });
    for_each_line_with<defs::action::Tint>(level, [&](LineId line, const defs::action::Tint& action) {
        const defs::LineSpecial& special = level.map().line_specials[line];
        if (special.triggers.has(defs::Trigger::LevelStart)) start(level, {{}, special.tag}, action);
    });
}

bool start(Level& level, const Activation& activation, const defs::action::ForceField& /*action*/) {
    if (activation.actor == nullptr) return true;
    hurt(level, *activation.actor, {16});
    thrust(*activation.actor, activation.actor->angle + 180_degrees, 250_units / 32);
    return true;
}

bool start(Level& level, const Activation& activation, const defs::action::ClearForceField& /*action*/) {
    const std::span<const SectorId> sectors = sectors_of(level, activation);
    for (const SectorId sector : sectors) {
        for (const LineId id : level.map().sectors[sector].lines) {
            const map::Line& line = level.line(id);
            if (line.back == SectorId::None || !special_of(level, id).as<defs::action::ForceField>()) continue;
            change_line_flags(level, id, {}, {map::LineFlag::Blocking, map::LineFlag::BlocksEverything});
            set_line_special(level, id, {});
            level.sides[line.front_side].middle = level.sides[line.back_side].middle = TextureId::None;
        }
    }
    return !sectors.empty();
}

void change_line_flags(Level& level, LineId line, defs::LineFlags set, defs::LineFlags clear) {
    const defs::LineFlags flags = level.line_flags(line).without(clear).with(set);
    level.toggled_line_flags.set(line, flags.bits ^ level.line(line).flags.bits);
}

}  // namespace gehenna::sim
