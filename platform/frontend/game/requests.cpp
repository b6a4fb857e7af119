#include "frontend/game/requests.hpp"

#include <fmt/core.h>

#include "core/words.hpp"
#include "frontend/game/find.hpp"
#include "game/state.hpp"
#include "map/load.hpp"
#include "sim/scripts/console.hpp"

namespace gehenna::frontend {
namespace {

namespace ask = ui::request;

/// Whether no demo could hold it.
bool alters_play(const ui::Request& request) {
    if (const auto* search = std::get_if<ask::Find>(&request)) return search->visit.has_value();
    return std::holds_alternative<scene::Cheat>(request) || std::holds_alternative<ask::Warp>(request) ||
           std::holds_alternative<ask::ChangeSkill>(request);
}

struct RequestHandler {
    Presentation& presentation;
    GameLauncher& launcher;
    std::string reply;

    Session& session() const { return *launcher.source().session(); }
    const game::Game& game() const { return session().game(); }
    const wad::Archive& archive() const { return presentation.loaded().content->archive; }

    void operator()(const ask::PlaySound& play) { presentation.play({play.sound}); }
    void operator()(const ask::NewGame& start) {
        launcher.choose_rules(start.rules);
        launcher.new_game(start.map, start.skill);
    }
    void operator()(const ask::Load& load) { launcher.load_game(launcher.saves().path_of(load.slot)); }
    void operator()(const ask::Save& save) {
        launcher.saves().write(launcher.source(), save.slot, save.name);
        reply = presentation.art().text("GGSAVED");
    }
    void operator()(const ask::EndGame& /*end*/) { launcher.show_title(); }
    void operator()(const ask::HostGame& /*host*/) { launcher.host_game(); }
    void operator()(const ask::JoinGame& join) { launcher.join_game(join.address); }
    void operator()(const ask::LeaveNetwork& /*leave*/) { launcher.leave_network(); }
    void operator()(const ask::Quit& /*quit*/) {}
    void operator()(const ask::Reload& /*reload*/) {}
    void operator()(const ask::Warp& warp) {
        if (map::has_map(archive(), warp.map)) {
            launcher.new_game(warp.map, launcher.skill());
        } else {
            reply = "There is no " + warp.map.text();
        }
    }
    void operator()(const ask::ChangeSkill& change) { launcher.new_game(game().map()->name, change.skill); }
    void operator()(const ask::ChangeMusic& change) {
        if (archive().find(change.lump) == LumpId::None) {
            reply = presentation.art().text("STSTR_NOMUS");
        } else if (presentation.sound()) {
            presentation.sound()->replace_song(change.lump);
        }
    }
    void operator()(const ask::Notify& notice) { reply = notice.text; }
    void operator()(const ask::RevealMap& /*reveal*/) { presentation.display().automap().reveal_more(); }
    void operator()(const ask::ListScripts& /*list*/) {
        for (const std::string& line : sim::list_scripts(game().state().level)) add_to_list(reply, line, "\n");
        if (reply.empty()) reply = "This map has no scripts.";
    }
    void operator()(const ask::Find& search) {
        if (search.kind == ask::Find::Kind::Problem && !search.visit) {
            reply = list_problems(launcher.map_problems().of(game()));
            return;
        }
        const std::vector<Finding> findings = find_in_level(game(), search, launcher.map_problems());
        if (!search.visit || findings.empty()) {
            reply = list_findings(findings);
            return;
        }
        const std::size_t which = *search.visit % findings.size();
        (*this)(findings[which].way_there);
        reply = fmt::format("{} of {}: {}", which + 1, findings.size(), findings[which].name);
    }
    void operator()(const scene::Cheat& cheat) { presentation.cheated(session(), session().cheat(cheat)); }
};

}  // namespace

std::string carry_out(const ui::Request& request, Presentation& presentation, GameLauncher& launcher) {
    const auto* cheat = std::get_if<scene::Cheat>(&request);
    if (cheat && launcher.source().send_as_command(*cheat)) return {};
    const bool starts_a_game = std::holds_alternative<ask::Warp>(request) && launcher.at_title();
    const std::string_view forbidden = launcher.source().forbids(Privilege::Cheat);
    if (alters_play(request) && !starts_a_game && !forbidden.empty()) return std::string(forbidden);
    RequestHandler handler{presentation, launcher};
    std::visit(handler, request);
    return handler.reply;
}

std::string_view failure_of(const ui::Request& request) {
    if (std::holds_alternative<ask::Save>(request)) return "Not saved";
    if (std::holds_alternative<ask::HostGame>(request)) return "Cannot host";
    if (std::holds_alternative<ask::JoinGame>(request)) return "Cannot join";
    return std::holds_alternative<ask::Load>(request) ? "Not loaded" : "Cannot start the level";
}

}  // namespace gehenna::frontend
