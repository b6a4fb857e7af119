#include "frontend/files/recorder.hpp"

#include "frontend/files/unused_path.hpp"
#include "system/files.hpp"

namespace gehenna::frontend {

Recorder::Recorder(demo::Demo demo, const std::filesystem::path& path)
    : demo_(std::move(demo)), path_(unused_path(path)) {
    write_in_passing();
}

scene::Commands Recorder::add(const scene::Commands& commands, Diagnostics& diagnostics) {
    const scene::Commands stored = demo::record(demo_, commands);
    try {
        if (demo_.tics.size() % 1_seconds == 0) write_in_passing();
    } catch (const Refusal& refusal) {
        diagnostics.warn(refusal, "still recording, and trying again");
    }
    return stored;
}

void Recorder::finish() const {
    system::write_file(path_, demo::write_demo(demo_));
}

bool Recorder::coarse_turns() const {
    demo::Demo probe{.version = demo_.version, .header = demo_.header};
    scene::Commands slightest;
    slightest[demo_.header.viewer].turn = 1;
    return demo::record(probe, slightest) != slightest;
}

/// Waiting for the disk would drop frames.
void Recorder::write_in_passing() const {
    system::OutputFile file(path_);
    file.write(demo::write_demo(demo_));
    file.commit(system::OutputFile::Sync::No);
}

}  // namespace gehenna::frontend
