#include "action_specials.hpp"

#include <algorithm>

namespace gehenna::test {

Plan in_udmf(Plan plan) {
    plan.document.dialect = "dsda";
    plan.more_lumps.udmf(plan);
    return plan.under(Compatibility::Mbf21);
}

LineId add_special(Plan& plan, LineId line, std::string_view name, defs::Args args,
                   std::initializer_list<const char*> flags) {
    plan[line].special = defs::find_action_special(name).value();
    plan[line].args = args;
    for (const char* flag : flags) plan[line].extras.push_back({flag, "true"});
    return line;
}

LineId add_switch(Plan& plan, std::string_view name, defs::Args args, std::initializer_list<const char*> flags) {
    return add_special(plan, plan.line_at({48, 0}), name, args, flags);
}

LineId add_remote(Plan& plan, std::string_view name, defs::Args args) {
    const int x = -250 + static_cast<int>(plan.document.lines.size());
    return add_special(plan, plan.tripwire({x, 240}, {x, 248}, 0), name, args, {"repeatspecial"});
}

Play& set_off_line(Play& play, LineId line) {
    return play.cheat(scene::cheat::ActivateLine{line});
}

Play use_special(std::string_view name, defs::Args args, Plan plan) {
    add_switch(plan, name, args);
    Play play(in_udmf(std::move(plan)));
    play.use();
    return play;
}

}  // namespace gehenna::test
