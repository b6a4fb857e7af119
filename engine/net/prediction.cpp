#include "net/prediction.hpp"

#include "game/state.hpp"
#include "sim/play.hpp"

namespace gehenna::net {

void Prediction::confirm(const AgreedTic& tic) {
    sounds_.agreed_step(agreed_, events_);
    mistaken_ |= guesses_.empty() || guesses_.front() != tic.commands || tic.has_departures();
    if (!guesses_.empty()) guesses_.pop_front();
}

void Prediction::run_until(int tic, const std::function<scene::Commands(int tic)>& guess) {
    if (std::exchange(mistaken_, false)) start_again(guess);
    step_until(tic, guess);
    smoothing_.fade();
    sounds_.play_new(events_);
}

void Prediction::start_again(const std::function<scene::Commands(int tic)>& guess) {
    const int shown_tic = game_.tic();
    const bool same_level = game_.state().level_loads == agreed_.state().level_loads;
    const bool comparable = same_level && agreed_.tic() <= shown_tic;
    if (comparable) sim::describe(game_.state().level, before_);
    if (!same_level) smoothing_.clear();

    game_ = agreed_;
    guesses_.clear();
    sounds_.forget_prediction();
    step_until(shown_tic, guess);
    if (!comparable || game_.tic() != shown_tic) return;
    sim::describe(game_.state().level, after_);
    smoothing_.correct(before_, after_);
}

void Prediction::step_until(int tic, const std::function<scene::Commands(int tic)>& guess) {
    Diagnostics ignored;  // The agreed game reports whatever comes true.
    while (game_.tic() < tic && may_step()) {
        game_.step(guesses_.emplace_back(guess(game_.tic())), ignored);
        sounds_.predicted_step(game_);
    }
}

bool Prediction::may_step() const {
    const game::State& state = game_.state();
    return state.phase == scene::Phase::Level && state.level.exit == sim::Exit::None && !state.load_due &&
           state.level.players()[player_].life != sim::Life::Reborn;
}

void Prediction::retouch(scene::Scene& scene) const {
    smoothing_.apply(scene);
    // Damage is random, so these would flicker with each wrong guess.
    const sim::Level& level = agreed_.state().level;
    for (int number = 0; number < max_players; ++number) {
        const scene::Player agreed = sim::describe(level, level.players()[number]);
        scene::Player& shown = scene.players[number];
        shown.health = agreed.health;
        shown.armor = agreed.armor;
        shown.armor_class = agreed.armor_class;
        shown.damage_flash = agreed.damage_flash;
        shown.attacker = agreed.attacker;
        shown.frags = agreed.frags;
        shown.score = agreed.score;
    }
}

}  // namespace gehenna::net
