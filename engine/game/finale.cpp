#include "game/finale.hpp"

#include <algorithm>
#include <utility>

#include "defs/screens/screens.hpp"
#include "sim/play.hpp"

namespace gehenna::game {
namespace {

using defs::Ending;
using FinaleStage = scene::Finale::Stage;

// In tics.
constexpr int tics_a_letter = 3;
constexpr int wait_before_text = 10;
constexpr int wait_before_skipping = 50;
constexpr int wait_after_text = 250;
constexpr int wait_after_revealed_text = 1000;
constexpr int revealed_letters_a_tic = 100;

/// The one whose story and ending Teleport_EndGame borrows. Null for an episode beyond Doom's.
const defs::LevelInfo* usual_last_level(const sim::Level& level) {
    const defs::Definitions& defs = level.defs();
    const int map = defs::has_episodes(defs.edition) ? defs::last_map_of_episode : defs::last_map_of_doom2;
    const auto found = defs.levels.find(defs.map_name({level.info().number.episode, map}));
    return found == defs.levels.end() ? nullptr : &found->second;
}

const defs::Story* story_of(const sim::Level& level, Name next_map) {
    if (level.info().from_mapinfo) return level.defs().mapinfo.story_between(level.info(), next_map);
    const defs::LevelInfo* last = level.exit_ends_game && !level.info().has_entry() ? usual_last_level(level) : nullptr;
    const defs::LevelInfo& info = last != nullptr ? *last : level.info();
    const std::optional<defs::Story>& story = level.exit == sim::Exit::Secret ? info.secret_story : info.story;
    return story ? &*story : nullptr;
}

const std::optional<Ending>& ending_by_exit(const sim::Level& level) {
    return level.exit == sim::Exit::Secret ? level.info().secret_ending : level.info().ending;
}

/// Before ID24 it only takes another ending's place, since the engines that recorded such demos ignore it.
const defs::FinaleLump* finale_lump(const sim::Level& level) {
    if (level.info().finale.empty() || !level.exit_to.empty()) return nullptr;
    const bool ends = ending_by_exit(level) || (level.rules().id24_features && level.exit != sim::Exit::Secret);
    return ends ? level.defs().screens->finale(level.info().finale) : nullptr;
}

/// Each member's frames loop until a press kills it. Returns whether the last one has just finished dying.
bool run_cast(Finale& finale, sim::Level& level, const defs::CastTimeline& cast) {
    const auto play = [&](SoundId sound) {
        if (sound != SoundId::None) sim::play_screen_sound(level, sound);
    };
    const defs::CastTimeline::Member& member = cast.member_at(finale.tic);
    if (!std::exchange(finale.completed, true)) play(member.alert);
    if (const auto& frame = cast.frame_at(finale.tic); frame.start == finale.tic) play(frame.sound);

    const bool killed = sim::take_new_press(level) && finale.tic < member.dies;
    finale.tic = killed ? member.dies : finale.tic + 1 == member.dies ? member.enters : finale.tic + 1;
    if (finale.tic >= member.end) finale.completed = false;
    if (finale.tic < cast.members.back().end) return false;
    finale.tic = 0;
    return true;
}

/// Returns whether the next level should start.
bool run_ending(Finale& finale, sim::Level& level) {
    const defs::FinaleLump* lump = finale_lump(level);
    const bool leads_on = lump && lump->leads_on && level.rules().id24_features;
    if (lump && lump->ending.kind == Ending::Kind::Cast) {
        const int shown = finale.tic;
        if (!run_cast(finale, level, lump->cast) || !leads_on) return false;
        finale.tic = shown;  // The last corpse stays until the screen melts.
        return true;
    }
    ++finale.tic;
    return leads_on && sim::take_new_press(level);
}

FinaleStage closing_stage(const sim::Level& level) {
    using enum Ending::Kind;
    const Ending::Kind kind = ending_of(level).value_or(Ending{}).kind;
    return kind == Cast ? FinaleStage::Cast : kind == Bunny ? FinaleStage::Bunny : FinaleStage::Picture;
}

/// Doom II's own stories wait for a key. An episode's, and any in a map that a WAD describes, also end by themselves.
bool ends_by_time(const sim::Level& level) {
    return defs::has_episodes(level.defs().edition) || level.info().has_entry();
}

bool is_any_button_held(const sim::Level& level) {
    return std::any_of(level.players().begin(), level.players().end(),
                       [](const sim::Player& player) { return player.present && player.command.buttons != 0; });
}

/// Under Doom's rules.
bool usual_story_ends(Finale& finale, const sim::Level& level, int length) {
    const bool skippable = level.info().has_entry() || (!ends_by_time(level) && finale.tic > wait_before_skipping);
    if (skippable && is_any_button_held(level)) return true;
    return ++finale.tic > length * tics_a_letter + wait_after_text && ends_by_time(level);
}

/// The first key shows the whole text, and the second, or a long wait, leaves it.
bool hurried_story_ends(Finale& finale, sim::Level& level, int length) {
    const bool pressed = sim::take_new_press(level);
    ++finale.tic;
    if (finale.completed && pressed) return true;
    finale.completed |= pressed;
    if (finale.completed) return finale.tic > length / revealed_letters_a_tic + wait_after_revealed_text;
    return ends_by_time(level) && finale.tic > length * tics_a_letter + wait_after_text;
}

void describe_ending(const Ending& ending, const defs::Definitions& defs, scene::Scene& scene) {
    scene.finale.backdrop = ending.picture;
    scene.finale.second_picture = ending.second_picture;
    if (!ending.music.empty()) {
        scene.music = ending.music;
        scene.music_loops = ending.music_loops;
    } else if (ending.kind != Ending::Kind::Picture) {
        scene.music = defs.song(ending.kind == Ending::Kind::Cast ? "D_EVIL" : "D_BUNNY");
        scene.music_loops = ending.kind == Ending::Kind::Cast;
    }
}

}  // namespace

std::optional<Ending> ending_of(const sim::Level& level) {
    if (!level.exit_to.empty()) return std::nullopt;
    if (const defs::FinaleLump* lump = finale_lump(level)) return lump->ending;
    const std::optional<Ending>& own = ending_by_exit(level);
    if (own || !level.exit_ends_game) return own;
    const defs::LevelInfo* last = usual_last_level(level);
    return last != nullptr && last->ending ? *last->ending : Ending{.picture = "CREDIT"};
}

bool skips_tally(const sim::Level& level) {
    return level.info().skips_tally || (level.info().finale_skips_tally && finale_lump(level));
}

bool has_finale(const sim::Level& level, Name next_map) {
    return next_map.empty() || story_of(level, next_map) != nullptr;
}

bool finale_starts_late(const sim::Level& level, Name next_map) {
    if (!next_map.empty() || !level.info().has_entry()) return false;
    const defs::Story* story = story_of(level, next_map);
    return story == nullptr || (story->is_stock && level.exit == sim::Exit::Normal);
}

Finale start_finale(const sim::Level& level, Name next_map) {
    return {story_of(level, next_map) != nullptr ? FinaleStage::Story : closing_stage(level)};
}

bool run_finale(Finale& finale, sim::Level& level, Name next_map) {
    const defs::Story* story = story_of(level, next_map);
    if (finale.stage != FinaleStage::Story || story == nullptr) return run_ending(finale, level);
    const bool over = level.rules().stories_can_be_hurried ? hurried_story_ends(finale, level, story->paced_length)
                                                           : usual_story_ends(finale, level, story->paced_length);
    if (over && next_map.empty()) finale = {closing_stage(level)};
    return over && !next_map.empty();
}

void describe(const Finale& finale, const sim::Level& level, Name next_map, scene::Scene& scene) {
    const defs::Story* story = story_of(level, next_map);
    scene::Finale& shown = scene.finale;
    shown.stage = finale.stage;
    shown.tic = finale.tic;
    shown.lump = finale_lump(level) ? level.info().finale : Name();
    scene.music = story != nullptr ? story->music : level.info().music;
    if (finale.stage != FinaleStage::Story || story == nullptr) {
        return describe_ending(ending_of(level).value_or(Ending{}), level.defs(), scene);
    }
    const int length = static_cast<int>(story->text.size());
    shown.text = story->text;
    shown.backdrop = story->backdrop;
    shown.letters_shown =
        finale.completed ? length : std::clamp((finale.tic - wait_before_text) / tics_a_letter, 0, length);
}

}  // namespace gehenna::game
