#pragma once

#include "shell/stage.hpp"

namespace gehenna::shell {

/// The title page, the credits and the WAD's own demos, in turn.
class TitleLoop {
public:
    TitleLoop(Stage& stage, Diagnostics& diagnostics) : stage_(stage), diagnostics_(diagnostics) {}

    bool running() const { return running_; }
    void start();
    void stop() { running_ = false; }
    void tick();

private:
    void show_next();
    bool show_demo(Name lump);

    Stage& stage_;
    Diagnostics& diagnostics_;
    bool running_ = false;
    int next_step_ = 0;
    int tics_left_ = 0;
};

}  // namespace gehenna::shell
