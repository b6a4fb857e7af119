#pragma once

#include <optional>

#include "launch/game_options.hpp"
#include "sdl/inputs.hpp"
#include "settings/settings.hpp"

namespace gehenna::app {

/// Where the player sits: a window and its inputs, opened when first needed, and the threads that draw for it.
class Seat {
public:
    /// Both must outlive it.
    Seat(const launch::GameOptions& options, const settings::Video& video)
        : options_(options), video_(video), workers_(options.threads) {}

    // These throw `Refusal` if there is no display.
    sdl::Window& window();
    sdl::Inputs& inputs();
    Workers& workers() { return workers_; }

    launch::Size size() { return {window().bounds().width, window().bounds().height}; }
    /// Titles the window.
    void name_after(const launch::Files& files);

private:
    const launch::GameOptions& options_;
    const settings::Video& video_;
    Workers workers_;
    std::optional<sdl::Window> window_;
    std::optional<sdl::Inputs> inputs_;
};

}  // namespace gehenna::app
