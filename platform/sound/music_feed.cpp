#include "sound/music_feed.hpp"

#include <utility>

namespace gehenna::sound {

MusicFeed::MusicFeed(Timing timing, int rate) : jukebox_(rate, load_abandoned_), timing_(timing) {
    if (timing == Timing::RealTime) maker_ = std::thread(&MusicFeed::work, this);
}

MusicFeed::~MusicFeed() {
    {
        const std::lock_guard lock(mutex_);
        quitting_ = load_abandoned_ = true;
    }
    changed_.notify_one();
    if (maker_.joinable()) maker_.join();
}

void MusicFeed::play(const Programme& programme) {
    const std::lock_guard lock(mutex_);
    if (programme == wanted_) return;
    if (programme.device != wanted_.device || programme.soundfont != wanted_.soundfont) load_abandoned_ = true;
    wanted_ = programme;
    ++request_;
    changed_.notify_one();
}

void MusicFeed::set_output(float gain, bool paused) {
    wanted_gain_ = gain;
    if (paused == paused_) return;
    const std::lock_guard lock(mutex_);
    paused_ = paused;
    changed_.notify_one();
}

std::vector<Problem> MusicFeed::take_problems() {
    const std::lock_guard lock(mutex_);
    return std::exchange(problems_, {});
}

void MusicFeed::work() {
    // The device may not signal, so room in the ring is polled for.
    constexpr std::chrono::milliseconds poll{15};
    while (true) {
        take_request();
        const bool made = make_block();
        std::unique_lock lock(mutex_);
        if (quitting_) return;
        if (made || request_ != request_taken_) continue;
        if (jukebox_.is_playing() && !paused_) {
            changed_.wait_for(lock, poll);
        } else {
            changed_.wait(lock);
        }
    }
}

void MusicFeed::take_request() {
    if (request_ == request_taken_) return;
    std::unique_lock lock(mutex_);
    const Programme programme = wanted_;
    request_taken_ = request_;
    load_abandoned_ = quitting_;
    lock.unlock();

    Diagnostics diagnostics;
    jukebox_.play(programme, diagnostics);
    lock.lock();
    problems_.insert(problems_.end(), diagnostics.problems().begin(), diagnostics.problems().end());
}

bool MusicFeed::make_block() {
    if (!jukebox_.is_playing() || ring_.is_full()) return false;
    Block& block = ring_.back();
    block.request = request_taken_;
    block.played = 0;
    jukebox_.read(block.frames);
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
        remnant_ = audio::glide(remnant_, {});
        frame += last_;
        frame += remnant_;
    }
}

MusicFeed::Block* MusicFeed::block_to_play() {
    while (!ring_.is_empty() || (timing_ == Timing::Synchronous && make_block())) {
        Block& block = ring_.front();
        if (block.request == request_ && block.played < block.frames.size()) {
            if (std::exchange(request_heard_, block.request) != block.request) cut_off();
            return paused_ ? nullptr : &block;
        }
        ring_.pop();
    }
    return nullptr;
}

/// The wave slides to zero from where it stood, and whatever comes next fades in.
void MusicFeed::cut_off() {
    remnant_ += std::exchange(last_, {});
    gain_ = {};
}

}  // namespace gehenna::sound
