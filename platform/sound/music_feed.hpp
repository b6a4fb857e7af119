#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "sound/handoff.hpp"
#include "sound/jukebox.hpp"
#include "sound/system.hpp"

namespace gehenna::sound {

/// Keeps music ready for the audio device. Volume and pause act on what is already made, so they are never late.
class MusicFeed {
public:
    MusicFeed(Timing timing, int rate);
    MusicFeed(const MusicFeed&) = delete;
    MusicFeed& operator=(const MusicFeed&) = delete;
    ~MusicFeed();

    /// Starts the programme from its beginning, unless it is the one already asked for.
    void play(const Programme& programme);
    void set_output(float gain, bool paused);
    std::vector<Problem> take_problems();

    /// For the device's thread: adds the next stretch of music to `frames`.
    void add_to(std::span<audio::Frame> frames);

private:
    struct Block {
        unsigned request = 0;  ///< Blocks made for an earlier one are dropped.
        std::size_t played = 0;
        std::array<audio::Frame, 256> frames;
    };

    // The maker's: its own thread in real time, or else the caller of `add_to`.
    void work();
    void take_request();
    bool make_block();

    // The device's.
    Block* block_to_play();
    void cut_off();

    std::mutex mutex_;  ///< Never taken by the device's thread in real time.
    std::condition_variable changed_;
    Programme wanted_;
    std::vector<Problem> problems_;
    bool quitting_ = false;

    std::atomic<unsigned> request_ = 0;
    std::atomic<bool> load_abandoned_ = false;
    std::atomic<float> wanted_gain_ = 0;
    std::atomic<bool> paused_ = false;
    Ring<Block, 48> ring_;

    Jukebox jukebox_;
    unsigned request_taken_ = 0;

    unsigned request_heard_ = 0;
    audio::Frame gain_, last_, remnant_;

    Timing timing_;
    std::thread maker_;
};

}  // namespace gehenna::sound
