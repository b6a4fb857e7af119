#pragma once

#include <algorithm>
#include <optional>

#include "controls/action.hpp"
#include "controls/control.hpp"
#include "core/table.hpp"

namespace gehenna::controls {

/// Which actions are asked for. A control keeps the meaning it had when it went down.
class HeldActions {
public:
    void press(Control control, Action action) {
        release(control);
        meanings_[control] = action;
        ++holders_[action];
        tapped_[action] = true;
    }
    void release(Control control) {
        if (const auto action = std::exchange(meanings_[control], std::nullopt)) --holders_[*action];
    }
    /// Until this is called, an action that was pressed counts as held: a tap shorter than a tic is not lost.
    void forget_taps() { tapped_ = {}; }

    bool held(Action action) const { return holders_[action] > 0 || tapped_[action]; }
    bool any_held() const {
        return std::any_of(holders_.begin(), holders_.end(), [](int holders) { return holders > 0; });
    }
    bool tapped(Action action) const { return tapped_[action]; }
    /// -1, 0 or 1.
    int axis(Action negative, Action positive) const { return int{held(positive)} - int{held(negative)}; }

private:
    EnumArray<Control, std::optional<Action>> meanings_;
    EnumArray<Action, int> holders_;
    EnumArray<Action, bool> tapped_;
};

}  // namespace gehenna::controls
