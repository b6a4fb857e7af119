#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "sound/lock_free.hpp"
#include "sound/song_player.hpp"
#include "sound/system.hpp"

namespace gehenna::sound {

/// Keeps music ready for the audio device. Volume and pause act on what is already made, so they are never late.
class MusicFeed {
public:
    MusicFeed(GeneralMidiLoader load_general_midi, Timing timing, int rate);
    MusicFeed(const MusicFeed&) = delete;
    MusicFeed& operator=(const MusicFeed&) = delete;
    ~MusicFeed();

    /// Starts the song from its beginning, unless it is the one already asked for.
    void play(const SongRequest& request);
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

    // Run by the music thread in real time, or else by the caller of `add_to`.
    void work();
    void take_request();
    bool make_block();

    // Run by the device's thread.
    Block* block_to_play();
    void cut_off();

    std::mutex mutex_;                  ///< Never taken by the device's thread in real time.
    std::condition_variable has_work_;  ///< The music thread sleeps on this.
    SongRequest wanted_;
    std::vector<Problem> problems_;

    std::atomic<bool> quitting_ = false;
    std::atomic<unsigned> latest_request_ = 0;
    std::atomic<bool> load_abandoned_ = false;
    std::atomic<float> wanted_gain_ = 0;
    std::atomic<bool> paused_ = false;
    Ring<Block, 48> ring_;

    SongPlayer player_;
    unsigned request_taken_ = 0;

    unsigned request_heard_ = 0;
    audio::Frame gain_, last_, fading_;

    Timing timing_;
    std::thread music_thread_;
};

}  // namespace gehenna::sound
