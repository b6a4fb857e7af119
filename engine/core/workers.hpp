#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace gehenna {

/// A number that threads can wait on. (The standard's `atomic::wait` would bring writable statics.)
class alignas(64) Beacon {
public:
    std::atomic<int> value = 0;

    /// Wakes those who wait. Call it after changing the value.
    void announce();
    /// Returns once the value is no longer `old`.
    void await_change(int old);

private:
    std::atomic<int> sleepers_ = 0;
    std::mutex mutex_;
    std::condition_variable changed_;
};

/// Threads that share out numbered tasks, in rising order. They sleep when there are none.
/// One thread owns the pool and gives it one job at a time; it counts as thread 0, and works while it waits.
class Workers {
public:
    static constexpr int max_threads = 256;

    /// `threads` includes the owner.
    explicit Workers(int threads);
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers();

    int threads() const { return static_cast<int>(helpers_.size()) + 1; }

    /// Has `job(task, thread)` called for each task below `count`, and returns at once. `job` must live until `finish`.
    /// A job still under way is finished first.
    template <class Job>
    void start(int count, Job& job) {
        start(count, &job, [](const void* erased, int task, int thread) {
            (*static_cast<Job*>(const_cast<void*>(erased)))(task, thread);
        });
    }
    /// Joins in, and returns when every task is done. Throws what a task threw.
    void finish();
    /// The same, for destructors: it throws nothing.
    void drain();

    template <class Job>
    void run(int count, const Job& job) {
        start(count, job);
        finish();
    }

private:
    using Call = void (*)(const void* job, int task, int thread);

    void start(int count, const void* job, Call call);
    void work(int thread);
    void serve(int thread);

    const void* job_ = nullptr;
    Call call_ = nullptr;
    int count_ = 0;
    std::exception_ptr failure_;
    std::atomic<bool> failed_ = false;
    std::atomic<bool> closing_ = false;
    alignas(64) std::atomic<int> unclaimed_ = 0;
    Beacon unfinished_, jobs_started_;
    std::vector<std::thread> helpers_;
};

}  // namespace gehenna
