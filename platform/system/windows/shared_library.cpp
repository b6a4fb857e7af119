#include "system/shared_library.hpp"

#include <fmt/core.h>

#include "system/windows/win32.hpp"

namespace gehenna::system {

// Never from the working folder, where a download could have put one beside its WAD.
SharedLibrary::SharedLibrary(std::string_view name, int major_version)
    : handle_(LoadLibraryExA(fmt::format("lib{}-{}.dll", name, major_version).c_str(), nullptr,
                             LOAD_LIBRARY_SEARCH_DEFAULT_DIRS)) {}

void* SharedLibrary::find(const char* function) const {
    return handle_ ? reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(handle_), function)) : nullptr;
}

}  // namespace gehenna::system
