#include "game/finale.hpp"

#include "sim/play.hpp"

namespace gehenna::game {
namespace {

using FinaleStage = scene::Finale::Stage;

constexpr int tics_a_letter = 3;

const defs::Story* story_of(const sim::Level& level) {
    const std::optional<defs::Story>& story =
        level.exit == sim::Exit::Secret ? level.info().secret_story : level.info().story;
    return story ? &*story : nullptr;
}

FinaleStage closing_stage(const sim::Level& level) {
    using enum defs::Ending;
    const defs::Ending ending = level.info().ending;
    return ending == Cast ? FinaleStage::Cast : ending == Bunny ? FinaleStage::Bunny : FinaleStage::Picture;
}

/// Doom II's stories wait for a key, and an episode's ends by itself.
bool usual_story_ends(Finale& finale, const sim::Level& level, int length) {
    const auto presses = [](const sim::Player& player) { return player.present && player.command.buttons != 0; };
    const bool skippable = !defs::has_episodes(level.defs().edition) || level.info().ending == defs::Ending::None;
    if (skippable && finale.tic > 50 && std::any_of(level.players().begin(), level.players().end(), presses))
        return true;
    return ++finale.tic > length * tics_a_letter + 250 && !skippable;
}

/// The first key shows the whole text, and the second, or a long wait, leaves it.
bool hurried_story_ends(Finale& finale, sim::Level& level, int length) {
    const bool pressed = sim::take_new_press(level);
    ++finale.tic;
    if (finale.completed && pressed) return true;
    finale.completed |= pressed;
    if (finale.completed) return finale.tic > length / 100 + 1000;
    return defs::has_episodes(level.defs().edition) && finale.tic > length * tics_a_letter + 250;
}

}  // namespace

bool has_finale(const sim::Level& level, bool game_goes_on) {
    return !game_goes_on || story_of(level) != nullptr;
}

Finale start_finale(const sim::Level& level) {
    return {story_of(level) != nullptr ? FinaleStage::Story : closing_stage(level)};
}

bool run_finale(Finale& finale, sim::Level& level, bool game_goes_on) {
    const defs::Story* story = story_of(level);
    if (finale.stage != FinaleStage::Story || story == nullptr) {
        ++finale.tic;
        return false;
    }
    const bool over = level.rules().stories_can_be_hurried ? hurried_story_ends(finale, level, story->paced_length)
                                                           : usual_story_ends(finale, level, story->paced_length);
    if (over && !game_goes_on) finale = {closing_stage(level)};
    return over && game_goes_on;
}

void describe(const Finale& finale, const sim::Level& level, scene::Scene& scene) {
    const defs::Story* story = story_of(level);
    scene::Finale& shown = scene.finale;
    shown.stage = finale.stage;
    shown.tic = finale.tic;
    shown.backdrop = level.info().ending_picture;
    scene.music = story != nullptr ? story->music : level.info().music;
    if (finale.stage == FinaleStage::Cast) scene.music = level.defs().song("D_EVIL");
    if (finale.stage == FinaleStage::Bunny) scene.music = level.defs().song("D_BUNNY");
    scene.music_loops = finale.stage != FinaleStage::Bunny;
    if (finale.stage != FinaleStage::Story || story == nullptr) return;

    const int length = static_cast<int>(story->text.size());
    shown.text = story->text;
    shown.backdrop = story->backdrop;
    shown.letters_shown = finale.completed ? length : std::clamp((finale.tic - 10) / tics_a_letter, 0, length);
}

}  // namespace gehenna::game
