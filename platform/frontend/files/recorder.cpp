#include "frontend/files/recorder.hpp"

#include <fstream>
#include <utility>

#include "frontend/files/unused_path.hpp"
#include "system/files.hpp"

namespace gehenna::frontend {

Recorder::Recorder(demo::Demo demo, const std::filesystem::path& path)
    : demo_(std::move(demo)), path_(unused_path(path)) {
    write_new_tics();
}

scene::Commands Recorder::add(const scene::Commands& commands, Diagnostics& diagnostics) {
    const scene::Commands stored = demo::record(demo_, commands);
    try {
        if (demo_.tics.size() % 1_seconds == 0) write_new_tics();
    } catch (const Refusal& refusal) {
        diagnostics.warn(refusal, "still recording, and trying again");
    }
    return stored;
}

void Recorder::cut(int tic) {
    if (tic < tics_written_) {
        demo_.tics.resize(tics_written_);
        tic_bytes_written_ -= demo::write_tics(demo_, tic).size();
        tics_written_ = tic;
    }
    demo_.tics.resize(tic);
}

void Recorder::finish() const {
    system::write_file(path_, demo::write_demo(demo_));
}

bool Recorder::coarse_turns() const {
    demo::Demo probe{.version = demo_.version, .extension = demo_.extension, .header = demo_.header};
    scene::Commands slightest;
    slightest[demo_.header.viewer].turn = 1;
    return demo::record(probe, slightest) != slightest;
}

/// It does not wait for the disk, which would drop frames.
void Recorder::write_new_tics() {
    // Should this fail, the next attempt starts the file afresh.
    const int first = std::exchange(tics_written_, 0);
    const std::size_t earlier_bytes = std::exchange(tic_bytes_written_, 0);
    Bytes rest = demo::write_tics(demo_, first);
    const std::size_t tic_bytes = earlier_bytes + rest.size();
    const Bytes start = demo::write_start(demo_, tic_bytes);
    const Bytes end = demo::write_end(demo_);
    rest.insert(rest.end(), end.begin(), end.end());

    if (first == 0) {
        system::OutputFile file(path_);
        file.write(start);
        file.write(rest);
        file.commit(system::Sync::No);
    } else {
        std::fstream file(path_, std::ios::in | std::ios::out | std::ios::binary);
        file.seekp(static_cast<std::streamoff>(start.size() + earlier_bytes)) << as_text(rest);
        file.seekp(0) << as_text(start) << std::flush;
        std::error_code failure;
        if (file) std::filesystem::resize_file(path_, start.size() + earlier_bytes + rest.size(), failure);
        if (!file || failure) throw Refusal({path_.string()}, "cannot add to it");
    }
    tics_written_ = static_cast<int>(demo_.tics.size());
    tic_bytes_written_ = tic_bytes;
}

}  // namespace gehenna::frontend
