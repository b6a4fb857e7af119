#pragma once

#include <atomic>
#include <cstdint>
#include <thread>
#include <vector>

namespace gehenna::render {

/// Threads that share out numbered tasks, in rising order. They sleep when there are none.
/// One thread owns the pool and gives it one job at a time; it counts as thread 0, and works while it waits.
class Workers {
public:
    /// `threads` includes the owner; 0 is one for each core.
    explicit Workers(int threads = 0);
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers();

    int threads() const { return static_cast<int>(helpers_.size()) + 1; }

    /// Has `job(task, thread)` called for each task below `count`, and returns at once. `job` must live until `finish`.
    /// A job still under way is finished first.
    template <class Job>
    void start(int count, const Job& job) {
        start(count, &job,
              [](const void* erased, int task, int thread) { (*static_cast<const Job*>(erased))(task, thread); });
    }
    /// Joins in, and returns when every task is done.
    void finish();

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
    std::atomic<bool> closing_ = false;
    alignas(64) std::atomic<int> unclaimed_ = 0;
    alignas(64) std::atomic<int> unfinished_ = 0;
    alignas(64) std::atomic<int> jobs_started_ = 0;
    std::vector<std::thread> helpers_;
};

}  // namespace gehenna::render
