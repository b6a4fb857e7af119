#include "system/cores.hpp"

#include <bit>

#include "system/windows/win32.hpp"

namespace gehenna::system {

int usable_cores() {
    DWORD_PTR allowed = 0, all = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
    // The mask is empty for a process that spans groups of 64.
    return allowed != 0 ? std::popcount(allowed) : static_cast<int>(GetActiveProcessorCount(ALL_PROCESSOR_GROUPS));
}

}  // namespace gehenna::system
