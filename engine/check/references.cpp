#include <fmt/core.h>

#include <set>

#include "check/topics.hpp"
#include "map/load.hpp"

namespace gehenna::check {
namespace {

class LevelReferences {
public:
    LevelReferences(const Checker& checker, Diagnostics& found)
        : archive_(checker.content.archive), graphics_(checker.graphics), found_(found) {}

    /// The loader has checked its song and sky.
    void check(const defs::LevelInfo& level) {
        // An entry for a map that is not loaded is never used.
        if (!level.has_entry() || !map::has_map(archive_, level.map)) return;
        const LumpId lump = level.from_mapinfo ? std::max(archive_.find("MAPINFO"), archive_.find("ZMAPINFO"))
                                               : archive_.find("UMAPINFO");
        place_ = (lump == LumpId::None ? Place{} : archive_.place(lump)).at(level.map.text());
        if (!level.ending) need_map(level.next, "the next map");
        if (!level.secret_ending && level.secret_next != level.next)
            need_map(level.secret_next, "the secret exit's map");
        need_picture(level.name_picture, "the picture of its name");
        need_picture(level.exit_picture, "the exit picture");
        need_picture(level.enter_picture, "the enter picture");
        for (const std::optional<defs::Ending>& ending : {level.ending, level.secret_ending}) {
            if (ending) need_picture(ending->picture, "the end picture");
        }
        for (const std::optional<defs::Story>& story : {level.story, level.secret_story}) {
            if (story && !graphics_.find_flat(story->backdrop)) need_picture(story->backdrop, "the story's backdrop");
        }
    }

private:
    void report(std::string_view what, Name name) {
        found_.add(problem(Rule::BrokenReference, place_,
                           fmt::format("{} is {}, which no loaded file has", what, name.view())));
    }
    void need_map(Name name, std::string_view what) {
        if (!name.empty() && !map::has_map(archive_, name)) report(what, name);
    }
    void need_picture(Name name, std::string_view what) {
        if (!name.empty() && !graphics_.find_picture(name)) report(what, name);
    }

    const wad::Archive& archive_;
    const gfx::Graphics& graphics_;
    Diagnostics& found_;
    Place place_;
};

}  // namespace

void check_map_references(const Checker& checker, const MapAnalysis& analysis, Diagnostics& found) {
    const defs::Definitions& defs = analysis.content.defs;
    for (const auto& [id, special] : analysis.map.line_specials.entries) {
        const auto* exit = special.as<defs::action::Exit>();
        if (!exit || !exit->secret || !analysis.level.secret_exit_unplanned || is_for_deathmatch_only(analysis))
            continue;
        found.add(problem(Rule::BrokenReference, analysis.place(id),
                          "it is a secret exit, and the level has no secret level",
                          "name one with nextsecret in UMAPINFO"));
        break;
    }
    // An editor that is set up for Doom II offers things that the first Doom has no sprites for.
    if (!defs::has_episodes(defs.edition)) return;
    std::set<const defs::Thing*> seen{nullptr};
    for (const map::Thing& thing : analysis.map.things) {
        const defs::Thing* definition = analysis.definition_of(thing);
        if (thing.skills == 0 || !seen.insert(definition).second || definition->flags.has(defs::ThingFlag::NoSector))
            continue;
        const defs::State& state = defs.states[definition->spawn];
        if (defs.sprites[state.sprite] == "TNT1" || checker.graphics.sprite(state.sprite, state.frame).picture)
            continue;
        if (defs::is_id24_number(defs.sprites.number_of(state.sprite))) continue;  // One warning covers them all.
        found.add(problem(Rule::BrokenReference, analysis.place(thing),
                          fmt::format("no loaded file has the sprite of the {}", definition->name), "drawing nothing"));
    }
}

void check_definitions(const Checker& checker, Diagnostics& found) {
    const defs::Definitions& defs = checker.content.defs;
    const std::optional<rules::Compatibility> level = checker.target.level;
    if (defs.needs.level && level && !rules::with_features_of(*defs.needs.level).has(*level)) {
        found.add(problem(Rule::Complevel, {},
                          fmt::format("{}, which {} lacks", defs.needs.reason, rules::name_of(*level)),
                          fmt::format("it needs {}", rules::name_of(*defs.needs.level))));
    }
    LevelReferences levels(checker, found);
    for (const auto* entries : {&defs.levels, &defs.mapinfo.levels}) {
        for (const auto& entry : *entries) levels.check(entry.second);
    }
    check_patch_references(checker, found);
}

}  // namespace gehenna::check
