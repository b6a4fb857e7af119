#include <fmt/core.h>

#include <set>

#include "check/topics.hpp"
#include "defs/stock.hpp"
#include "reach/frames.hpp"

namespace gehenna::check {
namespace {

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

void check_patch_references(const Checker& checker, Diagnostics& found) {
    if (!checker.content.defs.patches.empty()) PatchReferences(checker, found).run();
}

}  // namespace gehenna::check
