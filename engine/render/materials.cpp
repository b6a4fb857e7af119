#include "render/materials.hpp"

#include <algorithm>
#include <utility>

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

/// As in the original, an animation's phase goes by the `number` of its first frame.
template <class Id>
void turn_frames(Table<Id, Id>& shown, const defs::Animation<Id>& animation, int number, unsigned tic) {
    const auto [first, count] = animation.frames;
    const unsigned turns = tic / std::max(animation.tics, 1) + number;
    for (int i = 0; i < count; ++i) shown[static_cast<Id>(first + i)] = static_cast<Id>(first + (turns + i) % count);
}

template <class Id>
void follow_sequence(Table<Id, Id>& shown, const defs::FrameSequence<Id>& sequence, unsigned tic) {
    const auto& frames = sequence.frames;
    const auto phase = static_cast<int>(tic % frames.back().end);
    auto step =
        std::partition_point(frames.begin(), frames.end(), [&](const auto& frame) { return frame.end <= phase; }) -
        frames.begin();
    for (const Id id : sequence.animated) shown[id] = frames[step++ % frames.size()].picture;
}

}  // namespace

Materials::Materials(const gfx::Graphics& graphics) : graphics_(&graphics) {
    const defs::Textures& textures = *textures_;
    for (const TextureId id : textures.walls.ids()) walls_.add(id);
    for (const FlatId id : textures.flats.ids()) flats_.add(id);
    for (const auto& animation : textures.flat_animations) {
        first_flat_numbers_.push_back(graphics.flat_number(*animation.frames.begin()));
    }
    find_moving_pictures();
}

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

void Materials::find_moving_pictures() {
    moving_ = {};
    const auto add = [&](TextureId id, defs::Warp warp) {
        moving_.items.resize(textures_->walls.size());
        moving_[id] = std::make_unique<MovingPicture>(*graphics_, id, warp);
    };
    for (const auto& animation : textures_->flat_animations) {
        if (!swirls_liquids_ || !animation.is_liquid) continue;
        for (const FlatId id : animation.frames) add(textures_->as_wall(id), {defs::Warp::Kind::Swirl});
    }
    for (const FlatId id : textures_->flats.ids()) {
        if (const defs::Warp warp = textures_->flats[id].warp) add(textures_->picture_of(id), warp);
    }
    for (const TextureId id : textures_->walls.ids()) {
        if (const defs::Warp warp = textures_->walls[id].warp) add(id, warp);
    }
    for (const auto& [id, fire] : graphics_->definitions().skies.fires.entries) add(id, {});
}

const gfx::Picture* Materials::find_unscaled(FlatId id) const {
    if (scales_flats_ && !textures_->wall_shown_by(id)) return nullptr;
    const gfx::Picture* const still = graphics_->unscaled_flat(id);
    return still != nullptr && moving(id) != nullptr ? &moving(id)->texture(tic_) : still;
}

Materials::SkyFront Materials::sky_front(TextureId id) const {
    if (graphics_->definitions().skies.fires.find(id) != nullptr) return {texture(id), true};
    const gfx::SkyFront& still = graphics_->sky_front(id);
    return {still.texture, still.is_clear_at_top};
}

void Materials::animate(int tic, const View& view) {
    tic_ = std::max(tic, 0);
    if (std::exchange(swirls_liquids_, view.swirls_liquids) != view.swirls_liquids) find_moving_pictures();
    // The original turns them before it counts the tic.
    const unsigned last_tic = std::max(tic, 1) - 1;
    const defs::Textures& textures = *textures_;
    for (const auto& animation : textures.wall_animations)
        turn_frames(walls_, animation, animation.frames.first, last_tic);
    for (std::size_t i = 0; i < first_flat_numbers_.size(); ++i) {
        const defs::Animation<FlatId>& animation = textures.flat_animations[i];
        const bool swirls = swirls_liquids_ && animation.is_liquid;
        turn_frames(flats_, animation, swirls ? 0 : first_flat_numbers_[i], swirls ? 0 : last_tic);
    }
    for (const auto& sequence : textures.wall_sequences) follow_sequence(walls_, sequence, last_tic);
    for (const auto& sequence : textures.flat_sequences) follow_sequence(flats_, sequence, last_tic);
    if (!mixes_walls_and_flats_) return;
    for (const FlatId id : IdRange<FlatId>{0, textures.own_flats})
        walls_[textures.as_wall(id)] = textures.as_wall(flats_[id]);
    for (const TextureId id : IdRange<TextureId>{0, textures.own_walls})
        flats_[textures.as_flat(id)] = textures.as_flat(walls_[id]);
}

}  // namespace gehenna::render
