#include "shell/requests.hpp"

#include "map/load.hpp"

namespace gehenna::shell {
namespace {

namespace ask = ui::request;

/// Whether no demo could hold it.
bool alters_play(const ui::Request& request) {
    return std::holds_alternative<scene::Cheat>(request) || std::holds_alternative<ask::Warp>(request) ||
           std::holds_alternative<ask::ChangeSkill>(request);
}

struct Errand {
    Stage& stage;
    Director& director;
    std::string reply;

    const game::Game& game() const { return stage.session()->game(); }
    const wad::Archive& archive() const { return stage.loaded().content->archive; }

    void operator()(const ask::PlaySound& play) { stage.play({play.sound}); }
    void operator()(const ask::NewGame& start) { director.new_game(start.map, start.skill); }
    void operator()(const ask::Load& load) { director.load(director.saves().path_of(load.slot)); }
    void operator()(const ask::Save& save) {
        director.saves().write(save.slot, save.name);
        reply = stage.art().text("GGSAVED");
    }
    void operator()(const ask::EndGame& /*end*/) { director.show_title(); }
    void operator()(const ask::Quit& /*quit*/) {}
    void operator()(const ask::Warp& warp) {
        if (map::has_map(archive(), warp.map)) {
            director.new_game(warp.map, stage.live() ? game().setup().skill : Skill::Medium);
        } else {
            reply = "There is no " + warp.map.text();
        }
    }
    void operator()(const ask::ChangeSkill& change) { director.new_game(game().map()->name, change.skill); }
    void operator()(const ask::ChangeMusic& change) {
        if (archive().find(change.lump) == LumpId::None) {
            reply = stage.art().text("STSTR_NOMUS");
        } else if (stage.sound()) {
            stage.sound()->replace_song(change.lump);
        }
    }
    void operator()(const ask::Notify& notice) { reply = notice.text; }
    void operator()(const ask::RevealMap& /*reveal*/) { stage.display().automap().reveal_more(); }
    void operator()(const scene::Cheat& cheat) { stage.cheated(stage.session()->cheat(cheat)); }
};

}  // namespace

std::string carry_out(const ui::Request& request, Stage& stage, Director& director) {
    const bool starts_a_game = std::holds_alternative<ask::Warp>(request) && director.title().running();
    if (alters_play(request) && !starts_a_game) {
        if (!stage.live()) return "Only in a game of your own";
        if (stage.session()->recorder()) return "Not while recording: the demo would go out of step";
    }
    Errand errand{stage, director};
    std::visit(errand, request);
    return errand.reply;
}

std::string_view failure_of(const ui::Request& request) {
    if (std::holds_alternative<ask::Save>(request)) return "Not saved";
    return std::holds_alternative<ask::Load>(request) ? "Not loaded" : "That cannot be played";
}

}  // namespace gehenna::shell
