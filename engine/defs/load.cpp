#include "defs/load.hpp"

#include "defs/gameconf.hpp"
#include "defs/level_lumps.hpp"
#include "defs/load_skies.hpp"
#include "defs/load_textures.hpp"
#include "defs/load_translations.hpp"
#include "defs/patch/reader.hpp"
#include "defs/patch/replace_text.hpp"
#include "defs/screens/screens.hpp"
#include "defs/sequence.hpp"

namespace gehenna::defs {
namespace {

Edition edition_of(const wad::Archive& archive) {
    const auto iwad_has = [&](Name name) {
        const std::vector<LumpId> lumps = archive.find_all(name);
        return !lumps.empty() && archive[lumps.front()].source == 0;
    };
    if (iwad_has("E1M1") && !iwad_has("MAP01")) {
        if (iwad_has("FREEDOOM")) return Edition::Freedoom1;
        return iwad_has("E4M1") ? Edition::Ultimate : iwad_has("E2M1") ? Edition::Registered : Edition::Shareware;
    }
    if (iwad_has("FREEDM")) return Edition::FreeDm;
    if (iwad_has("FREEDOOM")) return Edition::Freedoom2;
    // Each half of Final Doom has a wall patch that no other game has.
    return iwad_has("REDTNT2") ? Edition::Tnt : iwad_has("CAMO1") ? Edition::Plutonia : Edition::Doom2;
}

}  // namespace

Definitions load_definitions(const wad::Archive& archive, std::span<const PatchFile> patches, PatchLumps lumps,
                             Diagnostics& diagnostics) {
    patch::Context context(diagnostics);
    Definitions& defs = context.defs;
    defs.edition = edition_of(archive);
    read_gameconf(defs, archive, diagnostics);
    add_logical_sounds(defs);

    if (lumps == PatchLumps::Apply) {
        for (const LumpId lump : archive.find_all("DEHACKED")) {
            patch::apply(context, archive.place(lump), as_text(archive.bytes(lump)));
            // An IWAD is played at any level, whatever its own patch would like, unless it cannot do without ID24.
            if (archive[lump].source == 0 && defs.needs.level != rules::Compatibility::Id24) defs.needs = {};
        }
    }
    for (const PatchFile& file : patches) patch::apply(context, {.file = file.label}, file.text, file.read_included);
    context.finish();

    defs.textures = load_textures(archive, defs, diagnostics);
    read_animdefs(defs.textures, archive, diagnostics);
    patch::check_renamed_lumps(context, archive);
    add_stock_levels(context, archive);
    Screens screens{read_sbardef(defs, archive, diagnostics), read_demo_loop(defs, archive, diagnostics)};
    read_umapinfo(defs, screens, archive, diagnostics);
    defs.screens = std::make_shared<const Screens>(std::move(screens));
    read_sndinfo(defs, archive, diagnostics);
    read_mapinfo(defs, archive, diagnostics);
    read_musinfo(defs, archive, diagnostics);
    defs.skies = load_skies(archive, defs.textures, diagnostics);
    load_translations(defs, archive, diagnostics);
    return std::move(defs);
}

}  // namespace gehenna::defs
