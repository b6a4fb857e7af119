#include "ui/menu/menu.hpp"

#include <utility>

#include "core/text.hpp"
#include "ui/draw/big_text.hpp"
#include "ui/menu/pages.hpp"

namespace gehenna::ui {
namespace {

constexpr Point first_choice{48, 63};
/// Leaves room for the skull.
constexpr int leftmost_row = 36;

/// The nearest to a colour as MAPINFO names it.
Ink ink_named(std::string_view name) {
    constexpr std::pair<std::string_view, Ink> inks[] = {
        {"black", Ink::Shadow}, {"blue", Ink::Blue},     {"brick", Ink::Coral}, {"brown", Ink::Brown},
        {"gold", Ink::Gold},    {"gray", Ink::Grey},     {"green", Ink::Green}, {"grey", Ink::Grey},
        {"orange", Ink::Gold},  {"purple", Ink::Purple}, {"red", Ink::Red},     {"tan", Ink::Brown},
        {"white", Ink::White},  {"yellow", Ink::Gold}};
    // "DarkGreen" and "LightBlue" go by their ends.
    const std::string lower = lower_case(name);
    for (const auto& [word, ink] : inks) {
        if (lower.ends_with(word)) return ink;
    }
    return Ink::Own;
}

/// How the pages lead to one another.
struct MenuTree {
    const Art* art;
    const MenuHost* host;

    using Branch = std::unique_ptr<Page> (MenuTree::*)() const;
    std::function<Reaction()> link(Branch branch) const {
        return [tree = *this, branch] { return opening((tree.*branch)()); };
    }

    static std::unique_ptr<Page> confirm(std::string_view question, const Request& request) {
        return question_page(std::string(question), [request] { return requesting(request); });
    }

    std::unique_ptr<Page> main() const {
        const bool episodic = has_episodes(art->defs().edition);
        List list{.titles = {{"M_DOOM", {}, {94, 2}}}, .first_row = {97, episodic ? 64 : 72}, .shade = Shade::Light};
        list.items = {{"M_NGAME", "New game", link(&MenuTree::episodes)},
                      {"M_OPTION", "Options", link(&MenuTree::options)},
                      {"M_LOADG", "Load game", link(&MenuTree::load)},
                      {"M_SAVEG", "Save game", link(&MenuTree::save)}};
        if (host->multiplayer) list.items.push_back({{}, "Multiplayer", link(&MenuTree::multiplayer)});
        if (episodic) list.items.push_back({"M_RDTHIS", "Read this", link(&MenuTree::help)});
        list.items.push_back({"M_QUITG", "Quit", link(&MenuTree::quit)});
        return list_page(std::move(list));
    }

    std::unique_ptr<Page> episodes() const {
        if (host->status().networked) return notice_page(art->text("NEWGAME"));
        const defs::Definitions& defs = art->defs();
        List list{.titles = {{"M_EPISOD", "Which episode?", {54, 38}}}, .first_row = first_choice};
        for (const defs::Episode& episode : defs.episodes) {
            const auto choose = [tree = *this, map = episode.first_map] { return opening(tree.skills(map)); };
            list.items.push_back({episode.picture, episode.name, choose, episode.key});
        }
        if (defs.edition == defs::Edition::Shareware && list.items.size() == 1) {
            list.items.push_back({"M_EPI2", "Episode 2", link(&MenuTree::withheld_episode), '2'});
            list.items.push_back({"M_EPI3", "Episode 3", link(&MenuTree::withheld_episode), '3'});
        }
        if (list.items.size() > 1) return list_page(std::move(list));
        return skills(defs.episodes.empty() ? defs.map_name({}) : defs.episodes[0].first_map);
    }

    Reaction start_game(const request::NewGame& game) const {
        const std::optional<std::string>& question = art->defs().skills[index_of(game.skill)].confirmation;
        if (!question) return requesting(game);
        return opening(confirm(question->empty() ? art->text("NIGHTMARE") : *question, game));
    }

    std::unique_ptr<Page> skills(Name map) const {
        List list{.titles = {{"M_NEWG", "New game", {96, 14}}, {"M_SKILL", "Choose skill level", {54, 38}}},
                  .first_row = first_choice,
                  .chosen = index_of(art->defs().default_skill())};
        for (const defs::SkillInfo& skill : art->defs().skills) {
            const request::NewGame game{map, static_cast<Skill>(list.items.size())};
            list.items.push_back({.picture = skill.picture,
                                  .words = skill.name,
                                  .choose = [tree = *this, game] { return tree.start_game(game); },
                                  .key = skill.key,
                                  .ink = ink_named(skill.text_color)});
        }
        const auto customise = [tree = *this, map] { return opening(custom_game_page(*tree.art, *tree.host, map)); };
        list.items.push_back({{}, "Custom game...", customise});
        return list_page(std::move(list));
    }

    std::unique_ptr<Page> options() const {
        List list{.titles = {{"M_OPTTTL", "Options", {design_width / 2, 15}, Align::Centre}},
                  .first_row = {design_width, 42}};
        for (const Form& form : host->options)
            list.items.push_back({{}, form.title, [&form] { return opening(form_page(form)); }});
        if (host->status().playing) list.items.push_back({{}, "End Game", link(&MenuTree::end_game)});
        for (const ListItem& item : list.items) {
            const int centred = (design_width - big_text_width(*art, item.words)) / 2;
            list.first_row.x = std::clamp(centred, leftmost_row, list.first_row.x);
        }
        return list_page(std::move(list));
    }

    std::unique_ptr<Page> end_game() const {
        return host->status().playing ? confirm(art->text("ENDGAME"), request::EndGame{})
                                      : notice_page("You are not playing a game.");
    }
    std::unique_ptr<Page> withheld_episode() const { return notice_page(art->text("SWSTRING")); }
    std::unique_ptr<Page> load() const {
        return host->status().networked ? notice_page(art->text("LOADNET")) : load_page(*host);
    }
    std::unique_ptr<Page> multiplayer() const { return host->multiplayer(); }
    std::unique_ptr<Page> save() const { return save_page(*art, *host); }
    std::unique_ptr<Page> help() const { return help_page(*art, *host); }
    std::unique_ptr<Page> quit() const { return confirm(art->text("QUITMSG"), request::Quit{}); }

    std::unique_ptr<Page> page_at(Menu::FirstPage first) const {
        switch (first) {
        case Menu::FirstPage::Load: return load();
        case Menu::FirstPage::Save: return save();
        case Menu::FirstPage::Options: return options();
        case Menu::FirstPage::Help: return help();
        case Menu::FirstPage::EndGame: return end_game();
        case Menu::FirstPage::Quit: return quit();
        default: return main();
        }
    }
};

}  // namespace

Menu::Menu(const Art& art, MenuHost host) : art_(&art), host_(std::make_unique<MenuHost>(std::move(host))) {}
Menu::Menu(Menu&&) noexcept = default;
Menu& Menu::operator=(Menu&&) noexcept = default;
Menu::~Menu() = default;

Requests Menu::open(FirstPage first) {
    return open(MenuTree{art_, host_.get()}.page_at(first));
}

Requests Menu::open(std::unique_ptr<Page> page) {
    return carry_out({menu_sound::open, Reaction::Closes::Menu, std::move(page)});
}

Requests Menu::ask(std::string question, const Request& request) {
    return open(question_page(std::move(question), [request] { return requesting(request); }));
}

void Menu::close() {
    pages_.clear();
}

void Menu::alert(std::string heading, std::string text) {
    pages_.push_back(alert_page(std::move(heading), std::move(text)));
}

Requests Menu::handle(const Input& input) {
    if (!is_open()) return {};
    Page& page = *pages_.back();
    if (is_press(input, Button::Back) && !page.takes_text() && !page.capturing()) {
        const SoundId sound = pages_.size() == 1 ? menu_sound::close : menu_sound::open;
        return carry_out(page.back().value_or(Reaction{sound, Reaction::Closes::Page}), &page);
    }
    const auto* pointer = std::get_if<Pointer>(&input);
    if (!pointer) return carry_out(page.handle(input), &page);
    const Point at = layout_.to_design({pointer->x, pointer->y});
    return carry_out(page.handle(Pointer{pointer->action, at.x, at.y}), &page);
}

void Menu::draw(gfx::Canvas& canvas) {
    if (!is_open()) return;
    layout_ = pages_.back()->layout_on(canvas);
    pages_.back()->draw({canvas, *art_, layout_}, tic_);
}

bool Menu::takes_text() const {
    return is_open() && pages_.back()->takes_text();
}

std::optional<int> Menu::capturing() const {
    return is_open() ? pages_.back()->capturing() : std::nullopt;
}

void Menu::end_capture() {
    if (is_open()) pages_.back()->end_capture();
}

Requests Menu::carry_out(Reaction reaction, const Page* source) {
    if (reaction.closes == Reaction::Closes::Menu) close();
    if (reaction.closes == Reaction::Closes::Page) {
        // It need not be the last: an option that it set may have raised an alert.
        std::erase_if(pages_, [source](const std::unique_ptr<Page>& page) { return page.get() == source; });
    }
    if (reaction.opens) pages_.push_back(std::move(reaction.opens));
    Requests requests;
    if (reaction.sound != SoundId::None) requests.emplace_back(request::PlaySound{reaction.sound});
    if (reaction.request) requests.push_back(std::move(*reaction.request));
    return requests;
}

}  // namespace gehenna::ui
