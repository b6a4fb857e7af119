#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "demo/demo.hpp"
#include "game/content.hpp"
#include "options/arguments.hpp"
#include "sound/options.hpp"

namespace gehenna::video {

/// A demo, and what it is played on.
struct Source {
    std::shared_ptr<const game::Content> content;
    const demo::Demo& demo;
    const game::Setup& setup;
};

struct Request {
    std::filesystem::path output;  ///< Its extension chooses the format.
    std::optional<options::Size> size;
    std::optional<int> frames_per_second;
    std::optional<int> viewer;  ///< From 0. It must be a player who is in the demo.
    int skip_tics = 0;          ///< Negative counts back from the end.
    std::optional<int> length;  ///< In tics.
    sound::Options sound;       ///< With neither effects nor music, there is no sound track.
    int threads = 1;
};

/// Draws and mixes the demo, and has ffmpeg encode it. Returns a line that says what was made. Throws `Refusal`.
std::string write_video(const Source& source, const Request& request, Diagnostics& diagnostics);

}  // namespace gehenna::video
