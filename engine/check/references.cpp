#include <fmt/core.h>

#include <map>
#include <set>

#include "check/topics.hpp"
#include "defs/stock.hpp"
#include "map/load.hpp"
#include "reach/frames.hpp"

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

/// Looks only at what patches changed, since no IWAD has the pictures and sounds of every built-in thing.
class PatchReferences {
public:
    PatchReferences(const Checker& checker, Diagnostics& found)
        : archive_(checker.content.archive), defs_(checker.content.defs), graphics_(checker.graphics), found_(found) {
        const defs::AppliedPatch& last = defs_.patches.back();
        place_ = {.file = last.label, .lump = last.is_lump ? "DEHACKED" : ""};
    }

    void run() {
        for (const ThingType type : defs_.things.ids()) {
            const defs::Thing& thing = defs_.things[type];
            const defs::Thing before = stock_.things.has(type) ? stock_.things[type] : defs::Thing{};
            const std::string name = fmt::format("thing {}", defs_.things.number_of(type));
            for (const auto sound : {&defs::Thing::see_sound, &defs::Thing::attack_sound, &defs::Thing::pain_sound,
                                     &defs::Thing::death_sound, &defs::Thing::active_sound, &defs::Thing::rip_sound})
                need_sound(name, thing.*sound, before.*sound);
            check_frames(name, {thing.spawn, thing.see, thing.pain, thing.melee, thing.missile, thing.death, thing.gib,
                                thing.raise});
        }
        for (const Weapon id : defs_.weapons.ids()) {
            const defs::WeaponInfo& weapon = defs_.weapons[id];
            check_frames(fmt::format("weapon {}", defs_.weapons.number_of(id)),
                         {weapon.raise, weapon.lower, weapon.ready, weapon.fire, weapon.flash});
        }
    }

private:
    void report(const std::string& owner, std::string what, std::string remedy) {
        if (told_.insert(what).second)
            found_.add(problem(Rule::BrokenReference, place_.at(owner), std::move(what), std::move(remedy)));
    }

    void need_sound(const std::string& owner, SoundId id, SoundId before) {
        const defs::Sound& sound = defs_.sounds[id];
        const bool as_in_stock = stock_.sounds.has(id) && stock_.sounds[id].lump == sound.lump;
        if (id == SoundId::None || (as_in_stock && (id == before || is_built_in(sound.lump)))) return;
        const Name lump = sound.is_whole_name ? sound.lump : Name("DS" + sound.lump.text());
        if (archive_.find(lump) != LumpId::None) return;
        const int number = defs_.sounds.number_of(id);
        report(owner,
               sound.lump.empty() ? fmt::format("sound {} has no name", number)
                                  : fmt::format("sound {} is {}, which no loaded file has", number, lump.view()),
               "playing silence");
    }

    /// The chaingun's, and those of MBF's dog.
    static bool is_built_in(Name sound) { return sound == "CHGUN" || sound.view().starts_with("DG"); }

    void check_frames(const std::string& owner, std::initializer_list<StateId> firsts) {
        for (const StateId id : reach::frames_from(defs_, firsts)) {
            if (!seen_.insert(id).second) continue;
            const defs::State& state = defs_.states[id];
            const defs::State before = stock_.states.has(id) ? stock_.states[id] : defs::blank_state(id);
            const std::string name = fmt::format("frame {}", defs_.states.number_of(id));
            need_sound(name, state.named_sound, before.named_sound);
            const Name sprite = defs_.sprites[state.sprite];
            const bool same_picture =
                state.sprite == before.sprite && state.frame == before.frame && stock_.sprites[state.sprite] == sprite;
            if (!stock_.states.has(id) && same_picture && state.tics == before.tics && state.next == before.next &&
                state.action == before.action)
                report(owner, fmt::format("it goes to {}, which no patch defines", name), "it stays there, unseen");
            if (same_picture || state.tics == 0 || sprite == "TNT1" ||
                graphics_.sprite(state.sprite, state.frame).picture)
                continue;
            report(name,
                   sprite.empty() ? fmt::format("sprite {} has no name", defs_.sprites.number_of(state.sprite))
                                  : fmt::format("no loaded file has frame {} of the sprite {}",
                                                static_cast<char>('A' + state.frame), sprite.view()),
                   "drawing nothing");
        }
    }

    const wad::Archive& archive_;
    const defs::Definitions& defs_;
    const defs::Definitions stock_ = defs::stock_definitions();
    const gfx::Graphics& graphics_;
    Diagnostics& found_;
    Place place_;
    std::set<StateId> seen_;
    std::set<std::string> told_;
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
    if (!defs.patches.empty()) PatchReferences(checker, found).run();
}

}  // namespace gehenna::check
