#pragma once

#include <optional>
#include <string>
#include <vector>

#include "controls/action.hpp"
#include "controls/control.hpp"
#include "core/flags.hpp"
#include "core/table.hpp"

namespace gehenna::controls {

using Bindings = EnumArray<Action, std::vector<Control>>;
using Contexts = Flags<Context, std::uint8_t>;

Bindings default_bindings();

std::optional<Action> action_for(const Bindings& bindings, Control control, Contexts contexts);

/// Adds `control` to `action`, and takes it from any action that could not be told from that one.
void bind(Bindings& bindings, Action action, Control control);

}  // namespace gehenna::controls
