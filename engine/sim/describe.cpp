#include "sim/actors/actors.hpp"
#include "sim/actors/map_things.hpp"
#include "sim/play.hpp"
#include "sim/things/quakes.hpp"
#include "sim/weapons/choice.hpp"

namespace gehenna::sim {
namespace {

scene::Pose pose_of(const defs::State& state) {
    return {state.sprite, state.frame, state.bright, state.tranmap};
}

scene::Actor describe_actor(const Level& level, const Actor& actor) {
    using scene::Look;
    const scene::Pose pose = pose_of(level.state_of(actor));
    Flags<Look, std::uint8_t> look;
    look.set(Look::Hidden, actor.is(Flag::NoSector) || pose.sprite == SpriteId::Invisible ||
                               actor.type == ThingType::MapSpotWithGravity);
    look.set(Look::Fuzzy, actor.is(Flag::Shadow));
    look.set(Look::Translucent, level.rules().translucent_things &&
                                    (actor.is(Flag::Translucent) || level.thing(actor).translucent_in_boom));
    look.set(Look::LiveMonster, is_monster(actor) && actor.health > 0);
    look.set(Look::Item, actor.is(Flag::Item));
    return {.number = actor.number,
            .position = actor.position,
            .z = actor.z,
            .angle = actor.angle,
            .pose = pose,
            .sector = actor.sector,
            .type = actor.type,
            .map_thing = actor.map_thing,
            .last_placed = actor.last_placed,
            .look = look,
            .colour = static_cast<std::uint8_t>(actor.flags.bits >> index_of(Flag::Translation1) & 3),
            .jumps = actor.jumps,
            .opacity = actor.opacity};
}

scene::Camera camera_of(const Level& level, const Player& player) {
    const Actor& body = level.actors[player.body];
    const int invisibility = player.powers[Power::Invisibility];
    scene::Camera camera{.position = body.position + view_shake(level, player),
                         .z = player.eye_z,
                         .bob = player.eye_bob,
                         .angle = body.angle,
                         .pitch = player.pitch,
                         .actor = body.number,
                         .jumps = body.jumps,
                         .extra_light = player.extra_light,
                         .fixed_colormap = player.fixed_colormap,
                         .fuzzy_weapon = power_shows(invisibility)};
    for (const Layer layer : every<Layer>) {
        const WeaponLayer& sprite = player.layers[layer];
        camera.weapon[index_of(layer)] = {sprite.state != StateId::None, pose_of(level.defs().states[sprite.state]),
                                          sprite.offset};
    }
    const defs::State& held = level.defs().states[player.layers[Layer::Weapon].state];
    camera.weapon_bobs = held.action != defs::Action::Raise && held.action != defs::Action::Lower && held.misc[0] == 0;
    return camera;
}

void describe_sky(const Level& level, scene::World& world) {
    const defs::Textures& textures = level.defs().textures;
    const defs::LevelInfo& info = level.info();
    const auto named = [&](Name name) {
        const auto found = textures.wall_by_name.find(name);
        return found != textures.wall_by_name.end() ? found->second : textures.missing_wall;
    };
    world.sky = named(level.scripts.sky.empty() ? info.sky : level.scripts.sky);
    world.sky_speed = info.sky_speed;
    world.sky_behind = info.double_sky && !info.second_sky.empty() ? named(info.second_sky) : TextureId::None;
    world.sky_behind_speed = info.second_sky_speed;
}

void describe_ambient_sounds(const Level& level, scene::World& world) {
    world.ambient_sources.clear();
    for (const MapIndex::AmbientSource& source : level.index().ambient_sources) {
        const map::Thing& thing = level.map().things[source.thing];
        if (belongs_in_game(level, thing)) world.ambient_sources.push_back({thing.position, source.number});
    }
}

void describe_found_secrets(const Level& level, std::vector<SectorId>& found) {
    found.clear();
    found.reserve(level.index().secret_sectors.size());
    for (const SectorId sector : level.index().secret_sectors) {
        if (!level.sector_play[sector].special.is(defs::SectorFlag::Secret)) found.push_back(sector);
    }
}

void describe_polyobjects(const Level& level, std::vector<scene::Polyobject>& shown) {
    shown.resize(level.polyobjects.all.size());
    for (const PolyobjectId id : level.polyobjects.all.ids()) {
        scene::Polyobject& polyobject = shown[index_of(id)];
        polyobject.position = level.polyobjects.all[id].placement.position;
        polyobject.angle = level.polyobjects.all[id].placement.angle;
        polyobject.lines.clear();
        for (const LineId line : level.map().polyobjects.all[id].lines)
            polyobject.lines.push_back({line, level.line(line).ray.from, level.line(line).ray.to()});
    }
}

}  // namespace

void describe(const Level& level, scene::World& world) {
    world.tic = level.tic;
    describe_sky(level, world);
    world.sky_ignores_fixed_colormap = level.rules().sky_ignores_invulnerability;
    world.middle_textures_stand_still = level.rules().middle_textures_stand_still;
    world.things_lit_by_planes = level.rules().things_lit_by_planes;
    world.things_may_be_translucent = level.rules().translucent_things;
    world.colormap = level.colormap.empty() ? level.info().colormap : level.colormap;
    world.fake_contrast = level.info().even_lighting     ? scene::FakeContrast::None
                          : level.info().smooth_lighting ? scene::FakeContrast::Smooth
                                                         : scene::FakeContrast::ByAxis;
    describe_ambient_sounds(level, world);
    describe_found_secrets(level, world.found_secrets);
    world.sectors = level.sectors;
    world.sides = level.sides;
    world.lines = level.lines;
    world.styles = level.styles;
    world.toggled_line_flags = level.toggled_line_flags;
    describe_polyobjects(level, world.polyobjects);
    world.actors.clear();
    for_each_actor(level, [&](const Actor& actor) { world.actors.push_back(describe_actor(level, actor)); });
}

scene::Player describe(const Level& level, const Player& player) {
    if (!player.present) return {};
    const Actor& body = level.actors[player.body];
    const Actor* attacker = player.attacker == player.body ? nullptr : level.find(player.attacker);
    return {.present = true,
            .camera = camera_of(level, player),
            .health = player.health,
            .armor = player.armor,
            .armor_class = player.armor_class,
            .weapon = player.weapon,
            .next_weapon = player.next_weapon,
            .weapons = player.weapons,
            .slots = describe_slots(level, player),
            .ammo = player.ammo,
            .capacity = player.capacity,
            .keys = player.keys,
            .powers = player.powers,
            .frags = player.frags,
            .score = player.score,
            .damage_flash = player.damage_flash,
            .bonus_flash = player.bonus_flash,
            .attacker = attacker != nullptr ? std::optional{attacker->position} : std::nullopt,
            .attacking = player.attack_held,
            .can_turn = player.life == Life::Alive && body.reaction_time == 0 && !body.is(Flag::JustAttacked),
            .god = player.god,
            .no_clip = player.no_clip,
            .flying = player.flying,
            .ouch_face_is_reversed = level.rules().ouch_face_is_reversed};
}

}  // namespace gehenna::sim
