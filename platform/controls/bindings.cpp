#include "controls/bindings.hpp"

#include <algorithm>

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
        std::string_view names = info(action).default_controls;
        for (std::size_t end = 0; end != std::string_view::npos; names.remove_prefix(end + 1)) {
            end = names.find(',');
            if (const auto control = parse_control(trim(names.substr(0, end)))) bindings[action].push_back(*control);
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

std::string names_of(const std::vector<Control>& controls) {
    std::string names;
    for (const Control control : controls) names += (names.empty() ? "" : ", ") + name_of(control);
    return names;
}

}  // namespace gehenna::controls
