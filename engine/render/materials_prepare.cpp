// Finds the pictures that a level is likely to show, and decodes them before its first frame.

#include <algorithm>

#include "render/materials.hpp"

namespace gehenna::render {
namespace {

/// Ids below a limit, each once, in the order first added.
template <class Id>
class IdSet {
public:
    explicit IdSet(int limit) : present_(limit) {}

    bool has(Id id) const { return present_[index_of(id)]; }
    void add(Id id) {
        if (static_cast<std::size_t>(id) >= present_.size() || has(id)) return;
        present_[index_of(id)] = true;
        ids_.push_back(id);
    }
    int size() const { return static_cast<int>(ids_.size()); }
    Id operator[](int index) const { return ids_[index]; }
    bool has_any_from(int first) const {
        return std::any_of(ids_.begin(), ids_.end(), [&](Id id) { return index_of(id) >= first; });
    }

private:
    std::vector<bool> present_;
    std::vector<Id> ids_;
};

template <class Id>
void add_animations(IdSet<Id>& set, const std::vector<defs::Animation<Id>>& animations) {
    for (const defs::Animation<Id>& animation : animations) {
        bool used = false;
        for (const Id frame : animation.frames) used |= set.has(frame);
        if (!used) continue;
        for (const Id frame : animation.frames) set.add(frame);
    }
}

template <class Id>
void add_sequences(IdSet<Id>& set, const std::vector<defs::FrameSequence<Id>>& sequences) {
    for (const defs::FrameSequence<Id>& sequence : sequences) {
        bool used = false;
        for (const Id id : sequence.animated) used |= set.has(id);
        if (!used) continue;
        for (const auto& frame : sequence.frames) set.add(frame.picture);
    }
}

IdSet<TextureId> textures_of(const scene::World& world, const IdSet<FlatId>& flats, const defs::Definitions& defs) {
    const defs::Textures& textures = defs.textures;
    IdSet<TextureId> set(textures.walls.size());
    set.add(world.sky);
    set.add(world.sky_behind);
    for (const auto& [flat, sky] : defs.skies.by_flat.entries) {
        if (flats.has(flat)) set.add(sky);
    }
    for (const scene::Side& side : world.sides) {
        for (const TextureId id : {side.upper, side.middle, side.lower}) set.add(id);
    }
    for (const auto& [sector, style] : world.styles.sectors.entries) {
        set.add(style.floor.sky);
        set.add(style.ceiling.sky);
    }
    for (const auto& [texture, sky] : defs.skies.by_texture.entries) {
        if (set.has(texture) && sky.front) set.add(sky.front->texture);
    }
    for (int i = 0; i < set.size(); ++i) set.add(textures.walls[set[i]].switches_to);
    add_animations(set, textures.wall_animations);
    add_sequences(set, textures.wall_sequences);
    return set;
}

IdSet<FlatId> flats_of(const scene::World& world, const defs::Textures& textures) {
    IdSet<FlatId> set(textures.flats.size());
    for (const scene::Sector& sector : world.sectors) {
        set.add(sector.floor.flat);
        set.add(sector.ceiling.flat);
    }
    add_animations(set, textures.flat_animations);
    add_sequences(set, textures.flat_sequences);
    return set;
}

IdSet<SpriteId> sprites_of(const scene::World& world, const defs::Definitions& defs) {
    IdSet<StateId> states(defs.states.size());
    for (const scene::Actor& actor : world.actors) {
        if (!defs.things.has(actor.type)) continue;
        const defs::Thing& thing = defs.things[actor.type];
        for (const StateId state : {thing.spawn, thing.see, thing.melee, thing.missile, thing.death}) states.add(state);
    }
    for (const defs::WeaponInfo& weapon : defs.weapons) {
        states.add(weapon.ready);
        states.add(weapon.flash);
    }
    IdSet<SpriteId> set(defs.sprites.size());
    for (int i = 0; i < states.size(); ++i) {
        if (states[i] == StateId::None) continue;
        set.add(defs.states[states[i]].sprite);
        states.add(defs.states[states[i]].next);
    }
    return set;
}

void prepare_tables(const gfx::Graphics& graphics, const map::Map& map, const scene::World& world) {
    if (world.things_may_be_translucent) graphics.translucency();
    for (const auto& [line, opacity] : world.styles.lines.entries) {
        if (!opacity.is_opaque()) graphics.translucency(opacity);
    }
    for (const scene::Actor& actor : world.actors) {
        if (!actor.opacity.is_opaque()) graphics.translucency(actor.opacity);
    }
    for (const scene::Line& line : world.lines) {
        if (line.translucency_line == LineId::None) continue;
        graphics.translucency(map.sides[map.lines[line.translucency_line].front_side].tables[map::SidePart::Middle]);
    }
}

}  // namespace

void Materials::prepare(const map::Map& map, const scene::World& world, Workers& workers) {
    const defs::Definitions& defs = graphics_->definitions();
    const IdSet<SpriteId> sprites = sprites_of(world, defs);
    const IdSet<FlatId> flats = flats_of(world, defs.textures);
    const IdSet<TextureId> textures = textures_of(world, flats, defs);
    scales_flats_ = map.format == map::Format::Doom;
    // In the other formats, a script may put any picture anywhere.
    mixes_walls_and_flats_ = map.format != map::Format::Doom || textures.has_any_from(defs.textures.own_walls) ||
                             flats.has_any_from(defs.textures.own_flats);
    workers.run(1 + sprites.size() + textures.size() + flats.size(), [&](int task, int /*thread*/) {
        const int sprite = task - 1;
        const int texture = sprite - sprites.size();
        const int flat = texture - textures.size();
        if (flat >= 0) {
            graphics_->flat(flats[flat]);
        } else if (texture >= 0) {
            if (textures[texture] == TextureId::None) return;
            graphics_->texture(textures[texture]);
            graphics_->masked_texture(textures[texture]);
        } else if (sprite >= 0) {
            graphics_->prepare(sprites[sprite]);
        } else {
            prepare_tables(*graphics_, map, world);
        }
    });
}

}  // namespace gehenna::render
