#pragma once

#include "ui/draw/painter.hpp"
#include "ui/request.hpp"

namespace gehenna::ui {

/// Covers the canvas with one member of a cast call.
void draw_cast_member(const Painter& painter, Name backdrop, std::string_view name, gfx::SpriteView view, Blend blend);

/// Doom II's parade of monsters. Each walks and attacks until it is killed, and then the next comes on.
class CastCall {
public:
    void tick(const defs::Definitions& defs, Sounds& sounds);
    void kill(const defs::Definitions& defs, Sounds& sounds);
    /// An empty `backdrop` is the usual one.
    void draw(const Painter& painter, Name backdrop) const;

private:
    enum class Act : std::uint8_t { Waiting, Walking, Attacking, Dying };

    const defs::Thing& thing(const defs::Definitions& defs) const;
    void bring_on(int member, const defs::Definitions& defs, Sounds& sounds);
    void begin(Act act, StateId state, const defs::Definitions& defs, Sounds& sounds);
    void enter(StateId state, const defs::Definitions& defs, Sounds& sounds);

    int member_ = 0;
    Act act_ = Act::Waiting;
    StateId state_ = StateId::None;
    int tics_left_ = 0;
    int states_in_act_ = 0;
    bool melee_next_ = false;
};

}  // namespace gehenna::ui
