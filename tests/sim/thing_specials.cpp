#include "thing_specials.hpp"

namespace gehenna::test {

ThingPlan::ThingPlan(const Room& room) : Plan(hall(room, 768)) {
    under(Compatibility::Mbf21);
    document.format = map::Format::Udmf;
    document.dialect = "dsda";
}

LineId ThingPlan::special(std::string_view name, defs::Args args) {
    const int x = -240 + 8 * specials_++;
    const LineId line = tripwire({x, -240}, {x, -224}, defs::find_action_special(name).value());
    (*this)[line].args = args;
    (*this)[line].extras = {{"playeruse", "true"}, {"repeatspecial", "true"}};
    return line;
}

map::Document::Thing& ThingPlan::with_id(int type, Spot spot, int tid, map::Extras fields) {
    map::Document::Thing& added = thing(type, spot, east);
    added.id = tid;
    added.extras = std::move(fields);
    return added;
}

void give_special(map::Document::Thing& thing, std::string_view name, defs::Args args) {
    thing.special = defs::find_action_special(name).value();
    thing.args = args;
}

Play play_special(ThingPlan plan, std::string_view name, defs::Args args) {
    const LineId line = plan.special(name, args);
    Play play(plan);
    use_line(play, line);
    return play;
}

}  // namespace gehenna::test
