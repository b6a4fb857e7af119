#pragma once

#include "frontend/game/presentation.hpp"

namespace gehenna::frontend {

/// The title page, the credits and the WAD's own demos, in turn.
class TitleLoop {
public:
    TitleLoop(Presentation& presentation, Diagnostics& diagnostics)
        : presentation_(presentation), diagnostics_(diagnostics) {}

    bool running() const { return running_; }
    void start();
    void stop() { running_ = false; }
    void tick();

private:
    void show_next();
    bool show_demo(Name lump);

    Presentation& presentation_;
    Diagnostics& diagnostics_;
    bool running_ = false;
    int next_step_ = 0;
    int tics_left_ = 0;
};

}  // namespace gehenna::frontend
