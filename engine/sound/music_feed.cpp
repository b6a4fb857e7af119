#include "sound/music_feed.hpp"

#include <utility>

namespace gehenna::sound {

MusicFeed::MusicFeed(GeneralMidiLoader load_general_midi, Timing timing, int rate)
    : player_(std::move(load_general_midi), rate, load_abandoned_), timing_(timing) {
    if (timing == Timing::RealTime) music_thread_ = std::thread(&MusicFeed::work, this);
}

MusicFeed::~MusicFeed() {
    {
        const std::lock_guard lock(mutex_);
        quitting_ = load_abandoned_ = true;
    }
    has_work_.notify_one();
    if (music_thread_.joinable()) music_thread_.join();
}

void MusicFeed::play(const SongRequest& request) {
    const std::lock_guard lock(mutex_);
    if (request == wanted_) return;
    if (request.device != wanted_.device || request.soundfont != wanted_.soundfont) load_abandoned_ = true;
    wanted_ = request;
    ++latest_request_;
    has_work_.notify_one();
}

void MusicFeed::set_output(float gain, bool paused) {
    wanted_gain_ = gain;
    paused_ = paused;
}

std::vector<Problem> MusicFeed::take_problems() {
    const std::lock_guard lock(mutex_);
    return std::exchange(problems_, {});
}

void MusicFeed::work() {
    while (!quitting_) {
        take_request();
        if (make_block()) continue;
        std::unique_lock lock(mutex_);
        if (!quitting_ && latest_request_ == request_taken_) has_work_.wait(lock);
    }
}

void MusicFeed::take_request() {
    if (latest_request_ == request_taken_) return;
    std::unique_lock lock(mutex_);
    const SongRequest request = wanted_;
    request_taken_ = latest_request_;
    load_abandoned_ = quitting_.load();
    lock.unlock();

    Diagnostics diagnostics;
    player_.play(request, diagnostics);
    lock.lock();
    problems_.insert(problems_.end(), diagnostics.problems().begin(), diagnostics.problems().end());
}

bool MusicFeed::make_block() {
    if (!player_.is_playing() || ring_.is_full()) return false;
    Block& block = ring_.back();
    block.request = request_taken_;
    block.played = 0;
    player_.read(block.frames);
    ring_.push();
    return true;
}

void MusicFeed::add_to(std::span<audio::Frame> frames) {
    if (timing_ == Timing::Synchronous) take_request();
    const float wanted_gain = wanted_gain_;
    for (audio::Frame& frame : frames) {
        if (Block* block = block_to_play()) {
            gain_ = audio::glide(gain_, {wanted_gain, wanted_gain});
            last_ = block->frames[block->played++] * gain_;
        } else {
            cut_off();
        }
        fading_ = audio::glide(fading_, {});
        frame += last_;
        frame += fading_;
    }
    // Without the lock this may be missed, so it is sent on every call, whether or not a block was used up.
    has_work_.notify_one();
}

MusicFeed::Block* MusicFeed::block_to_play() {
    while (!ring_.is_empty() || (timing_ == Timing::Synchronous && make_block())) {
        Block& block = ring_.front();
        if (block.request == latest_request_ && block.played < block.frames.size()) {
            if (std::exchange(request_heard_, block.request) != block.request) cut_off();
            return paused_ ? nullptr : &block;
        }
        ring_.pop();
    }
    return nullptr;
}

/// The wave slides to zero from where it stood, and whatever comes next fades in.
void MusicFeed::cut_off() {
    fading_ += std::exchange(last_, {});
    gain_ = {};
}

}  // namespace gehenna::sound
