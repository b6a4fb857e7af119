#pragma once

#include <chrono>
#include <optional>
#include <span>

#include "frontend/loop/screen.hpp"
#include "options/settings/settings.hpp"
#include "sdl/audio_device.hpp"
#include "sdl/inputs.hpp"
#include "system/interruption.hpp"

namespace gehenna::frontend {

/// The window, its input devices and the audio device. They open when first needed, so that bad files are refused
/// without a window. Any call may throw `Refusal` if there is no display.
class Desktop {
public:
    struct Options {
        options::Size size;  ///< Empty for the remembered one.
        sdl::WindowSize remembered;
        bool full_screen = false;
        bool mouse = true, gamepads = true;
    };

    /// The diagnostics must outlive it.
    Desktop(const Options& options, Diagnostics& diagnostics) : options_(options), diagnostics_(diagnostics) {}

    sdl::Window& window() { return devices().window; }
    const sdl::Inputs& inputs() { return devices().inputs; }
    /// `sound` must outlive the desktop.
    void play(sound::System& sound) { sound_ = &sound; }

    /// Passes on what has happened; Ctrl-C counts as closing the window. If nothing has, waits up to `patience`.
    void send_events(Screen& screen, std::chrono::milliseconds patience);
    /// Sets the devices as the screen and the settings want them.
    void update(const ScreenState& state, const settings::Video& video);

private:
    struct Devices {
        Devices(const Options& options, Diagnostics& diagnostics)
            : window(options.size.width, options.size.height, options.full_screen, diagnostics, options.remembered),
              inputs(window, options.mouse, options.gamepads) {}

        system::Interruption interruption;  ///< First, or SDL would take the signals.
        sdl::Window window;
        sdl::Inputs inputs;
    };

    Devices& devices() { return devices_ ? *devices_ : devices_.emplace(options_, diagnostics_); }

    Options options_;
    Diagnostics& diagnostics_;
    sound::System* sound_ = nullptr;
    std::optional<Devices> devices_;
    std::optional<sdl::AudioDevice> audio_;
};

}  // namespace gehenna::frontend
