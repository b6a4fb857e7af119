#include "controls/bindings.hpp"

#include <algorithm>

#include "core/splitting.hpp"
#include "core/text.hpp"

namespace gehenna::controls {
namespace {

/// Play and the game's own keys are live together; the other contexts lie over them.
bool collide(Context a, Context b) {
    return a == b || std::max(a, b) <= Context::Game;
}

}  // namespace

Bindings default_bindings() {
    Bindings bindings;
    for (const Action action : every<Action>) {
        for (const std::string_view name : split(info(action).default_controls, ",")) {
            if (const auto control = parse_control(trim(name))) bindings[action].push_back(*control);
        }
    }
    return bindings;
}

std::optional<Action> action_for(const Bindings& bindings, Control control, Contexts contexts) {
    std::optional<Action> found;
    for (const Action action : every<Action>) {
        const Context context = info(action).context;
        if (!contexts.has(context) || (found && info(*found).context >= context)) continue;
        if (std::count(bindings[action].begin(), bindings[action].end(), control) > 0) found = action;
    }
    return found;
}

void bind(Bindings& bindings, Action action, Control control) {
    for (const Action other : every<Action>) {
        if (collide(info(action).context, info(other).context)) std::erase(bindings[other], control);
    }
    bindings[action].push_back(control);
}

}  // namespace gehenna::controls
