#pragma once

#include <optional>

#include "options/game_options.hpp"
#include "options/settings/settings.hpp"
#include "sdl/inputs.hpp"

namespace gehenna::frontend {

/// Where the player sits: a window and its inputs, opened when first needed, and the threads that draw for it.
class Desktop {
public:
    /// Both must outlive it.
    Desktop(const options::GameOptions& options, const settings::Video& video)
        : options_(options), video_(video), workers_(options.threads) {}

    // These throw `Refusal` if there is no display.
    sdl::Window& window();
    sdl::Inputs& inputs();
    Workers& workers() { return workers_; }

    options::Size size() { return {window().bounds().width, window().bounds().height}; }
    /// Titles the window.
    void name_after(const loading::Files& files);

private:
    const options::GameOptions& options_;
    const settings::Video& video_;
    Workers workers_;
    std::optional<sdl::Window> window_;
    std::optional<sdl::Inputs> inputs_;
};

}  // namespace gehenna::frontend
