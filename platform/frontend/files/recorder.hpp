#pragma once

#include <filesystem>

#include "demo/demo.hpp"

namespace gehenna::frontend {

/// A demo being recorded. Its file is whole at every moment, and at most a second behind.
class Recorder {
public:
    /// Goes on from the end of `demo`. Where `path` is taken, the file is numbered: run-2.lmp. Throws `Refusal` if it
    /// cannot be written.
    Recorder(demo::Demo demo, const std::filesystem::path& path);

    /// Returns the commands as playback will see them.
    scene::Commands add(const scene::Commands& commands, Diagnostics& diagnostics);
    /// Forgets all after `tic`.
    void cut(int tic) { demo_.tics.resize(tic); }
    /// Returns once the file is on the disk. Throws `Refusal`.
    void finish() const;

    const std::filesystem::path& path() const { return path_; }
    /// Whether the format has only 256 directions.
    bool coarse_turns() const;

private:
    void write_in_passing() const;

    demo::Demo demo_;
    std::filesystem::path path_;
};

}  // namespace gehenna::frontend
