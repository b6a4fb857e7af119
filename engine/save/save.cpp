#include "save/save.hpp"

#include <fmt/core.h>

#include "acs/program.hpp"
#include "save/check.hpp"
#include "save/container.hpp"
#include "save/fields.hpp"
#include "save/files.hpp"
#include "save/migrations.hpp"
#include "sim/play.hpp"

namespace gehenna::save {
namespace {

/// It is written from references, and read into values.
template <class AnyState, class AnyExtras>
struct SaveBody {
    std::uint32_t basis = 0;
    AnyState state;
    AnyExtras extras;

    GEHENNA_FIELDS(basis, state, extras)
};

/// The part of a body that says whether the rest can be used.
struct SaveBasis {
    std::uint32_t basis = 0;

    GEHENNA_FIELDS(basis)
};

[[noreturn]] void refuse_damage(const cbor::Damage& damage, const Place& place) {
    throw Refusal(place,
                  fmt::format("the save is damaged: {} {}", damage.path.empty() ? "it" : damage.path, damage.what));
}

/// Nodes that the engine builds may come out differently in a later release.
void find_subsectors(sim::Level& level) {
    const map::Bsp& bsp = level.map().bsp;
    for (const sim::ActorId id : level.actors.ids()) {
        sim::Actor& actor = level.actors[id];
        if (!bsp.subsectors.has(actor.subsector) || bsp.subsectors[actor.subsector].sector != actor.sector) {
            actor.subsector = bsp.subsector_at(actor.position);
        }
    }
}

/// The release that wrote version 1 knew only the specials of Doom's format, and of UDMF's plainest namespaces.
bool was_played_without_specials(const map::Map& map, std::uint32_t version) {
    return version == 1 && map.format != map::Format::Doom && map.udmf_namespace != "doom" &&
           map.udmf_namespace != "zdoomtranslated";
}

}  // namespace

Bytes write_save(const game::Game& game, const SaveLabel& label, const SaveExtras& extras) {
    const game::State& state = game.state();
    const SaveHeader header{label,           state.map,   state.level.info().title,
                            state.level.tic, state.setup, files_in_use(*state.content)};
    const SaveBody<const game::State&, const SaveExtras&> body{level_basis(*state.content, state.map), state, extras};
    return pack_save(encode(header), encode(body, &state.content->defs));
}

SaveHeader read_save_header(ByteView bytes, const Place& place) try {
    constexpr std::size_t most_files = 4096;
    const std::uint32_t version = version_of_save(bytes, place);
    auto header = decode<SaveHeader>(migrate_header(unpack_save(bytes, SavePart::Header, place), version));
    if (!header.label.thumbnail.is_whole()) cbor::reject("is not of its stated size", "label.thumbnail");
    if (header.files.size() > most_files) cbor::reject("is too long", "files");
    check_setup(header.setup);
    return header;
} catch (const cbor::Damage& damage) {
    refuse_damage(damage, place);
}

LoadedSave read_save(ByteView bytes, const Place& place, std::shared_ptr<const game::Content> content,
                     Diagnostics& diagnostics) try {
    SaveHeader header = read_save_header(bytes, place);
    Bytes encoded = unpack_save(bytes, SavePart::Body, place);
    check_files(header, decode<SaveBasis>(encoded).basis, *content, place, diagnostics);
    const std::shared_ptr<const map::Map> map = content->map(header.map, diagnostics);
    encoded = migrate_body(std::move(encoded), version_of_save(bytes, place), {*content, *map, header.setup});
    auto body = decode<SaveBody<game::State, SaveExtras>>(encoded, &content->defs);
    game::State& state = body.state;
    if (state.map != header.map || state.setup != header.setup) cbor::reject("contradicts its header");

    state.content = std::move(content);
    sim::attach(state.level, game::make_level_context(state, diagnostics));
    const std::shared_ptr<const acs::Program>& scripts = state.level.context.scripts;
    if (state.level.scripts.machine.checksum != (scripts ? scripts->checksum : 0)) {
        throw Refusal(place, "it was saved with other script libraries", "start the game with the files as they were");
    }
    find_subsectors(state.level);
    check_state(state);
    sim::restore_footprints(state.level);
    if (was_played_without_specials(*map, version_of_save(bytes, place))) sim::switch_on_specials(state.level);
    check_polyobjects(state.level);
    return {game::Game(std::move(state)), std::move(header), std::move(body.extras)};
} catch (const cbor::Damage& damage) {
    refuse_damage(damage, place);
}

}  // namespace gehenna::save
