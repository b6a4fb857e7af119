#include "system/cores.hpp"

#include <sched.h>

#include <thread>

namespace gehenna::system {

int usable_cores() {
    // The standard library counts those that taskset or a container has ruled out too.
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof(allowed), &allowed) == 0) return CPU_COUNT(&allowed);
    return static_cast<int>(std::thread::hardware_concurrency());
}

}  // namespace gehenna::system
