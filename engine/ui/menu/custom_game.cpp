#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "core/words.hpp"
#include "ui/menu/pages.hpp"

namespace gehenna::ui {
namespace {

/// That of the chosen skill, or else of the hardest that the level was finished on.
const BestResult* result_to_show(const ListedLevel& level, Skill skill) {
    const auto found = std::find_if(level.results.begin(), level.results.end(),
                                    [skill](const BestResult& result) { return result.skill == skill; });
    if (found != level.results.end()) return &*found;
    return level.results.empty() ? nullptr : &level.results.back();
}

std::vector<InkedLine> result_cells(const BestResult* best) {
    constexpr int column_count = 5;
    if (!best) return std::vector(column_count, InkedLine{"-", Ink::DarkGrey});
    const auto share = [](int percent) {
        return InkedLine{std::to_string(percent), percent >= 100 ? Ink::Green : Ink::White};
    };
    return {{std::to_string(index_of(best->skill) + 1)},
            share(best->percent.kills),
            share(best->percent.items),
            share(best->percent.secrets),
            {clock_time(best->tics)}};
}

std::string result_words(const std::string& title, const BestResult* best) {
    if (!best) return title + "\nNot finished yet";
    return fmt::format("{}\nFastest {}{}", title, exact_time(best->tics),
                       best->max_tics ? "   Max " + exact_time(*best->max_tics) : "");
}

/// The game being set up, which its form and the list of levels share.
struct CustomGame {
    const Art* art;
    const MenuHost* host;
    Name map;
    Skill skill;
    request::CustomRules rules;
};
using SharedGame = std::shared_ptr<CustomGame>;

Form level_form(const SharedGame& game) {
    const std::vector<Column> columns{{"Sk", 16, Align::End},
                                      {"K%", 28, Align::End},
                                      {"I%", 28, Align::End},
                                      {"S%", 28, Align::End},
                                      {"Time", 42, Align::End}};
    Form form{.title = "Level Select"};
    for (const ListedLevel& level : game->host->levels()) {
        if (form.pages.empty() || form.pages.back().title != level.group)
            form.pages.push_back({.title = level.group, .columns = columns});
        std::vector<OptionRow>& rows = form.pages.back().rows;
        if (level.map == game->map) {
            form.first_page = static_cast<int>(form.pages.size()) - 1;
            form.first_row = static_cast<int>(rows.size());
        }
        const auto choose = [game, map = level.map] {
            game->map = map;
            return Reaction{menu_sound::pick, Reaction::Closes::Page};
        };
        const std::string title = game->art->defs().level(level.map).title;
        const BestResult* best = result_to_show(level, game->skill);
        rows.push_back({title, option::Action{choose, result_cells(best)}, result_words(title, best)});
    }
    if (form.pages.empty()) form.pages.push_back({.help = "The loaded files have no maps."});
    return form;
}

option::Choice skill_choice(const SharedGame& game) {
    option::Choice choice{.get = [game] { return index_of(game->skill); },
                          .set = [game](int skill) { game->skill = static_cast<Skill>(skill); }};
    for (const defs::SkillInfo& skill : game->art->defs().skills)
        choice.names.push_back(fmt::format("{}: {}", choice.names.size() + 1, skill.name));
    return choice;
}

Form custom_game_form(const SharedGame& game) {
    using request::CustomRules;
    const auto rule = [&game](bool CustomRules::*member) {
        return option::Toggle{[game, member] { return game->rules.*member; },
                              [game, member](bool on) { game->rules.*member = on; }};
    };
    const auto choose_level = [game] { return opening(form_page(level_form(game))); };
    const auto start = [game] { return requesting(request::NewGame{game->map, game->skill, game->rules}); };
    std::vector<OptionRow> rows{
        {"Level", option::Action{choose_level, {{game->art->defs().level(game->map).title}}},
         "Pick any level, and see your best results."},
        {"Skill", skill_choice(game)},
        {"Pistol start", rule(&CustomRules::pistol_start), "Begin every level with only the pistol."},
        {"Fast monsters", rule(&CustomRules::fast), "Monsters attack as fast as on the hardest skill."},
        {"Respawning", rule(&CustomRules::respawn), "Monsters come back to life, as on the hardest skill."},
        {"No monsters", rule(&CustomRules::no_monsters), "Explore in peace. No best results are kept."},
        {"Co-op things", rule(&CustomRules::coop_spawns), "Add the monsters and items that maps have for co-op."},
        {{}, option::Heading{}},
        {"Start game", option::Action{start}},
    };
    return {.title = "Custom Game", .pages = {{.rows = std::move(rows), .columns = {{.width = 180}}}}};
}

}  // namespace

std::unique_ptr<Page> custom_game_page(const Art& art, const MenuHost& host, Name map) {
    const GameStatus status = host.status();
    const auto game = std::make_shared<CustomGame>(CustomGame{&art, &host, map, status.skill, status.rules});
    return live_form_page([game] { return custom_game_form(game); });
}

}  // namespace gehenna::ui
