#include "core/workers.hpp"

#include <algorithm>

namespace gehenna {

void Beacon::announce() {
    if (sleepers_ == 0) return;
    const std::lock_guard lock(mutex_);
    changed_.notify_all();
}

void Beacon::await_change(int old) {
    // Waking a thread can take a tenth of a frame, so look for about that long before sleeping.
    constexpr int patience = 2000;
    for (int i = 0; i < patience; ++i) {
        if (value.load() != old) return;
#if defined(__x86_64__)
        __builtin_ia32_pause();
#endif
    }
    std::unique_lock lock(mutex_);
    ++sleepers_;
    changed_.wait(lock, [&] { return value != old; });
    --sleepers_;
}

Workers::Workers(int threads) {
    const int count = std::clamp(threads, 1, max_threads);
    for (int thread = 1; thread < count; ++thread) helpers_.emplace_back([this, thread] { serve(thread); });
}

Workers::~Workers() {
    drain();
    closing_ = true;
    ++jobs_started_.value;
    jobs_started_.announce();
    for (std::thread& helper : helpers_) helper.join();
}

void Workers::start(int count, const void* job, Call call) {
    finish();
    job_ = job;
    call_ = call;
    count_ = count;
    unfinished_.value = count;
    unclaimed_ = count;
    ++jobs_started_.value;
    jobs_started_.announce();
}

void Workers::drain() {
    work(0);
    for (int left = unfinished_.value; left > 0; left = unfinished_.value) unfinished_.await_change(left);
}

void Workers::finish() {
    drain();
    if (failed_.exchange(false)) std::rethrow_exception(failure_);
}

void Workers::work(int thread) {
    // The job's fields are read only with a task in hand, when they cannot change.
    for (int left = unclaimed_; left > 0; left = unclaimed_) {
        if (!unclaimed_.compare_exchange_weak(left, left - 1)) continue;
        try {
            call_(job_, count_ - left, thread);
        } catch (...) {
            if (!failed_.exchange(true)) failure_ = std::current_exception();
        }
        if (--unfinished_.value == 0) unfinished_.announce();
    }
}

void Workers::serve(int thread) {
    for (int seen = 0;;) {
        jobs_started_.await_change(seen);
        seen = jobs_started_.value;
        if (closing_) return;
        work(thread);
    }
}

}  // namespace gehenna
