#include "game/tally.hpp"

#include "core/time.hpp"
#include "defs/screens/screens.hpp"
#include "sim/play.hpp"

namespace gehenna::game {
namespace {

using Step = Tally::Step;
using TallyStage = scene::Tally::Stage;

int percentage(int count, int total) {
    return count * 100 / std::max(total, 1);
}

scene::Tally::Row final_row(const sim::Level& level, const sim::Player& player) {
    const scene::Score& totals = level.totals;
    const bool all_of_none = totals.secrets == 0 && level.rules().tally_counts_more;
    scene::Tally::Row row{{percentage(player.score.kills, totals.kills), percentage(player.score.items, totals.items),
                           all_of_none ? 100 : percentage(player.score.secrets, totals.secrets)}};
    row.frags_of = player.frags;
    row.frags = scene::frag_total(player.frags, level.number_of(player));
    return row;
}

/// Returns whether it has arrived.
bool count_up(int& shown, int final, int step) {
    shown = std::min(shown + step, final);
    return shown == final;
}

bool count_time(scene::Tally& shown, const scene::Tally& final, bool waits_for_total) {
    const bool time = count_up(shown.seconds, final.seconds, 3);
    const bool par = count_up(shown.par_seconds, final.par_seconds, 3);
    const bool total = count_up(shown.total_seconds, final.total_seconds, 3);
    const bool arrived = time && par && (total || !waits_for_total);
    if (arrived) shown.total_seconds = final.total_seconds;
    return arrived;
}

/// The table shows two digits, so past 99 it counts until a key is pressed.
bool count_frag_table(scene::Tally::Row& shown, const scene::Tally::Row& final, int player) {
    const bool arrived = shown.frags_of == final.frags_of;
    for (int victim = 0; victim < max_players; ++victim) {
        shown.frags_of[victim] = std::min({shown.frags_of[victim] + 1, final.frags_of[victim], 99});
    }
    shown.frags = scene::frag_total(shown.frags_of, player);
    return arrived;
}

/// One tic of the current step. Returns whether that is complete.
bool count_step(Tally& tally, const sim::Level& level) {
    if (tally.step == Step::Time) return count_time(tally.shown, tally.final, level.rules().tally_counts_more);
    bool arrived = true;
    for (int i = 0; i < max_players; ++i) {
        if (!level.players()[i].present) continue;
        scene::Tally::Row& shown = tally.shown.rows[i];
        const scene::Tally::Row& final = tally.final.rows[i];
        switch (tally.step) {
        case Step::Kills: arrived &= count_up(shown.percent.kills, final.percent.kills, 2); break;
        case Step::Items: arrived &= count_up(shown.percent.items, final.percent.items, 2); break;
        case Step::Secrets: arrived &= count_up(shown.percent.secrets, final.percent.secrets, 2); break;
        default:
            arrived &= level.settings().deathmatch != Deathmatch::Off ? count_frag_table(shown, final, i)
                                                                      : count_up(shown.frags, final.frags, 1);
        }
    }
    return arrived;
}

Step step_after(const Tally& tally, const sim::Settings& settings) {
    if (tally.step == Step::Kills) return Step::Items;
    if (tally.step == Step::Items) return Step::Secrets;
    if (tally.step != Step::Secrets) return Step::Done;
    return !settings.multiplayer ? Step::Time : tally.shown.shows_frags ? Step::Frags : Step::Done;
}

void enter_stage(Tally& tally, const sim::Level& level, TallyStage stage) {
    tally.shown.stage = stage;
    tally.shown.pointer_lit = stage == TallyStage::Leaving;
    tally.countdown = stage == TallyStage::Leaving ? 10 : level.rules().next_level_shown_briefly ? 60 : 4_seconds;
}

void skip_counting(Tally& tally, sim::Level& level) {
    tally.shown.rows = tally.final.rows;
    tally.shown.seconds = tally.final.seconds;
    tally.shown.par_seconds = tally.final.par_seconds;
    tally.shown.total_seconds = tally.final.total_seconds;
    tally.step = Step::Done;
    tally.pause = 0;
    sim::play_screen_sound(level, SoundId::Explosion);
}

/// Whether the next level gets a screen of its own, as on the episodes' maps. Under ID24 an `enteranim` asks for one.
bool shows_next(const Tally& tally, const sim::Level& level) {
    const defs::Definitions& defs = level.defs();
    if (tally.shown.next.empty()) return false;
    return defs::has_episodes(defs.edition) ||
           (level.rules().id24_features && !defs.level(tally.shown.next).enter_animation.empty());
}

void run_counting(Tally& tally, sim::Level& level, bool pressed) {
    const bool counting = tally.step != Step::Done || tally.pause > 0;
    if (pressed && counting) return skip_counting(tally, level);
    if (pressed) {
        sim::play_screen_sound(level,
                               level.settings().deathmatch != Deathmatch::Off ? SoundId::Gib : SoundId::ShotgunCock);
        return enter_stage(tally, level, shows_next(tally, level) ? TallyStage::ShowingNext : TallyStage::Leaving);
    }
    if (tally.pause > 0) {
        --tally.pause;
    } else if (counting && count_step(tally, level)) {
        sim::play_screen_sound(level, SoundId::Explosion);
        tally.step = step_after(tally, level.settings());
        tally.pause = 1_seconds;
    } else if (counting && tally.shown.tic % 4 == 0) {
        sim::play_screen_sound(level, SoundId::Pistol);
    }
}

}  // namespace

Tally start_tally(const sim::Level& level, Name next, int total_seconds) {
    Tally tally{.shown = {.finished = level.map().name, .next = next, .total_seconds = -1},
                .final = {.seconds = level.tic / tics_per_second,
                          .par_seconds = level.info().par_seconds,
                          .total_seconds = total_seconds},
                .step = level.settings().deathmatch != Deathmatch::Off ? Step::Frags : Step::Kills,
                .pause = 1_seconds};
    int frags = 0;
    for (int i = 0; i < max_players; ++i) {
        if (!level.players()[i].present) continue;
        tally.final.rows[i] = final_row(level, level.players()[i]);
        if (!level.settings().multiplayer) tally.shown.rows[i].percent = {-1, -1, -1};
        frags += tally.final.rows[i].frags;
    }
    tally.shown.shows_frags = frags != 0;
    return tally;
}

void describe(const Tally& tally, const sim::Level& level, scene::Scene& scene) {
    const defs::Definitions& defs = level.defs();
    const Name entering = tally.shown.is_entering() ? defs.level(tally.shown.next).enter_animation : Name();
    const bool has_own_picture = tally.shown.is_entering() && !defs.level(tally.shown.next).enter_picture.empty();
    scene.interlevel = !entering.empty() || has_own_picture ? entering : level.info().exit_animation;

    scene.music = level.info().tally_music;
    for (const Name lump : {level.info().exit_animation, entering}) {
        const defs::Interlevel* interlevel = defs.screens->interlevel(lump);
        if (interlevel && !interlevel->music.empty()) scene.music = interlevel->music;
    }
    if (scene.music.empty()) scene.music = defs.song(defs::has_episodes(defs.edition) ? "D_INTER" : "D_DM2INT");
}

bool run_tally(Tally& tally, sim::Level& level, int extra_tics) {
    ++tally.shown.tic;
    const bool pressed = sim::take_new_press(level);
    switch (tally.shown.stage) {
    case TallyStage::Counting: run_counting(tally, level, pressed); break;
    case TallyStage::ShowingNext:
        tally.shown.pointer_lit = --tally.countdown % 32 < 20;
        if (tally.countdown <= 0 || pressed) enter_stage(tally, level, TallyStage::Leaving);
        break;
    case TallyStage::Leaving: return --tally.countdown <= -extra_tics;
    case TallyStage::Count: break;
    }
    return false;
}

}  // namespace gehenna::game
