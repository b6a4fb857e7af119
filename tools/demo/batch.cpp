#include "demo/batch.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <mutex>

#include "render/workers.hpp"

namespace gehenna::demo {

ProgressBar::ProgressBar(std::string_view verb, int total)
    : verb_(verb), total_(total), visible_(total > 1 && isatty(STDERR_FILENO) != 0) {
    show(0);
}

ProgressBar::~ProgressBar() {
    if (visible_) std::fputs("\r\x1B[K", stderr);
}

void ProgressBar::show(int done) {
    constexpr int width = 30;
    if (!visible_) return;
    const auto permille = static_cast<int>(std::int64_t{done} * 1000 / total_);
    if (permille == shown_permille_) return;
    shown_permille_ = permille;
    fmt::print(stderr, "\r{} [{:<{}}] {}/{}", verb_, std::string(permille * width / 1000, '#'), width, done, total_);
}

int threads_asked(const launch::Arguments& arguments) {
    constexpr int most_threads = 256;
    return arguments.number("-threads", 1, most_threads).value_or(0);
}

void run_batch(const launch::Arguments& arguments, std::string_view verb, int count,
               const std::function<void(int)>& job) {
    render::Workers workers(threads_asked(arguments));
    ProgressBar bar(verb, count);
    std::mutex mutex;
    int done = 0;
    workers.run(count, [&](int index, int /*thread*/) {
        job(index);
        const std::lock_guard lock(mutex);
        bar.show(++done);
    });
}

}  // namespace gehenna::demo
