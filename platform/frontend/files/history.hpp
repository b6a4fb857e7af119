#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "loading/file_list.hpp"
#include "sdl/window_size.hpp"

namespace gehenna::frontend {

/// What was played lately, and how large the window was. Trouble with its file is a warning, and leaves the file alone.
class History {
public:
    /// A game as it was loaded, by absolute paths.
    struct Played {
        std::string iwad;
        std::vector<std::string> files, patches;

        bool operator==(const Played&) const = default;
    };

    static constexpr std::size_t most_games = 12;

    /// The diagnostics must outlive it.
    History(std::filesystem::path path, Diagnostics& diagnostics);

    /// The latest first.
    const std::vector<Played>& games() const { return games_; }
    /// Empty if none is known.
    sdl::WindowSize window() const { return window_; }

    // Each is written at once, into the file as it now is, so that another copy of the game loses nothing.
    void note(const loading::Files& files);
    void note(sdl::WindowSize window);

private:
    void read();
    void update(const std::function<void()>& change);

    std::filesystem::path path_;
    Diagnostics& diagnostics_;
    std::vector<Played> games_;
    sdl::WindowSize window_;
};

}  // namespace gehenna::frontend
