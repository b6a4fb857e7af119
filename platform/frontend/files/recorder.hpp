#pragma once

#include <filesystem>

#include "demo/demo.hpp"

namespace gehenna::frontend {

/// A demo being recorded. Once a second the new tics are added to its file, over the old ending and with a new one
/// after them, so a crash leaves a whole demo that is at most a second short.
class Recorder {
public:
    /// Goes on from the end of `demo`. Where `path` is taken, the file is numbered: run-2.lmp. Throws `Refusal` if it
    /// cannot be written.
    Recorder(demo::Demo demo, const std::filesystem::path& path);

    /// Returns the commands as playback will see them.
    scene::Commands add(const scene::Commands& commands, Diagnostics& diagnostics);
    /// Forgets all after `tic`.
    void cut(int tic);
    /// Returns once the file is on the disk. Throws `Refusal`.
    void finish() const;

    const std::filesystem::path& path() const { return path_; }
    /// Whether the format has only 256 directions.
    bool coarse_turns() const;
    const demo::Demo& demo() const { return demo_; }
    /// Whether the format can hold jumping, looking up and down, god mode and noclip.
    bool extended() const { return demo_.extension.has_value(); }

private:
    void write_new_tics();

    demo::Demo demo_;
    std::filesystem::path path_;
    int tics_written_ = 0;
    std::size_t tic_bytes_written_ = 0;
};

}  // namespace gehenna::frontend
