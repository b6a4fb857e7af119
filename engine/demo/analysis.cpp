#include "demo/analysis.hpp"

#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "game/state.hpp"

namespace gehenna::demo {
namespace {

/// Over all the levels that were left.
struct Completion {
    bool all_kills = true, all_secrets = true, all_weapons = true;
    bool any_kills = false, any_secrets = false;  ///< Whether there were any to get.
    int missed_monsters = 0, missed_secrets = 0;

    explicit Completion(const game::Game& game) {
        for (const game::LevelResult& result : game.results()) {
            const scene::Score score = result.joint_score();
            const int surplus = std::accumulate(result.surplus_kills.begin(), result.surplus_kills.end(), 0);
            const int stray = std::accumulate(result.stray_kills.begin(), result.stray_kills.end(), 0);
            all_kills &= score.kills + surplus + stray >= result.totals.kills;
            all_secrets &= score.secrets >= result.totals.secrets;
            all_weapons &= result.weapons_left == 0;
            any_kills |= result.totals.kills > 0;
            any_secrets |= result.totals.secrets > 0;
            missed_monsters += result.monsters_left;
            missed_secrets += result.totals.secrets - score.secrets;
        }
    }

    bool found_secrets() const { return any_secrets && all_secrets; }
    bool had_goals() const { return any_kills || any_secrets; }
    bool is_max() const { return missed_monsters == 0 && all_secrets && had_goals(); }
};

std::string_view category_on_ultra_violence(const game::Setup& setup, const sim::Conduct& conduct,
                                            const Completion& done) {
    if (int{setup.no_monsters} + int{setup.respawn} + int{setup.fast} > 1) return "Other";
    if (setup.no_monsters) return done.found_secrets() ? "NoMo 100S" : "NoMo";
    if (setup.fast) return done.is_max() ? "UV Fast" : "Other";
    if (setup.respawn) {
        return done.all_kills && done.all_secrets && done.had_goals() && conduct.met_monsters ? "UV Respawn" : "Other";
    }
    if (done.is_max()) return "UV Max";
    if (done.any_kills && done.missed_monsters == 0 && !conduct.fired_heavy_weapon) return "UV Tyson";
    if (!conduct.met_monsters || conduct.hurt_monster) return "UV Speed";
    return conduct.outran_walking ? "Pacifist" : "Stroller";
}

int signature_number(Signature signature) {
    return signature == Signature::Valid ? 1 : signature == Signature::Invalid ? -1 : 0;
}

}  // namespace

DemoTraits traits_of(const Demo& demo) {
    return {demo.extension.has_value(), demo.footer ? demo.footer->signature : Signature::None};
}

std::string_view category_of(const game::Game& game, DemoTraits demo) {
    const game::Setup& setup = game.setup();
    const sim::Conduct& conduct = game.state().level.carried.conduct;
    if (demo.extended || conduct.outran_running || conduct.respawned || setup.solo_net || setup.coop_spawns)
        return "Other";
    const Completion done(game);
    if (setup.skill == Skill::Hard) return category_on_ultra_violence(setup, conduct, done);
    if (setup.skill != Skill::Nightmare || setup.no_monsters) return "Other";
    return done.found_secrets() ? "NM 100S" : "NM Speed";
}

std::string analysis(const game::Game& game, DemoTraits demo) {
    const game::Setup& setup = game.setup();
    const sim::Conduct& conduct = game.state().level.carried.conduct;
    const Completion done(game);
    const std::pair<std::string_view, int> lines[] = {
        {"skill", index_of(setup.skill) + 1},
        {"nomonsters", setup.no_monsters},
        {"respawn", setup.respawn},
        {"fast", setup.fast},
        {"pacifist", !conduct.hurt_monster},
        {"stroller", !conduct.hurt_monster && !conduct.outran_walking},
        {"reality", !conduct.was_hurt},
        {"almost_reality", conduct.was_hurt && !conduct.was_attacked},
        {"reborn", conduct.respawned},
        {"100k", done.all_kills},
        {"100s", done.all_secrets},
        {"missed_monsters", done.missed_monsters},
        {"missed_secrets", done.missed_secrets},
        {"weapon_collector", conduct.met_weapons && done.all_weapons},
        {"tyson_weapons", !conduct.fired_heavy_weapon},
        {"turbo", conduct.outran_running},
        {"solo_net", setup.solo_net},
        {"coop_spawns", setup.coop_spawns},
    };
    std::string text;
    for (const auto& [name, value] : lines) text += fmt::format("{} {}\n", name, value);
    return text + fmt::format("category {}\nsignature {}\n", category_of(game, demo), signature_number(demo.signature));
}

}  // namespace gehenna::demo
