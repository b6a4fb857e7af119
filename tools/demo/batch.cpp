#include "demo/batch.hpp"

#include <mutex>

#include "core/workers.hpp"
#include "options/shared_options.hpp"
#include "system/progress_bar.hpp"

namespace gehenna::demotool {

void run_batch(const options::Arguments& arguments, std::string_view verb, int count,
               const std::function<void(int)>& job) {
    Workers workers(options::read_threads(arguments));
    system::ProgressBar bar(verb, count);
    std::mutex mutex;
    int done = 0;
    workers.run(count, [&](int index, int /*thread*/) {
        job(index);
        const std::lock_guard lock(mutex);
        bar.show(++done);
    });
}

}  // namespace gehenna::demotool
