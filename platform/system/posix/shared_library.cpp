#include "system/shared_library.hpp"

#include <dlfcn.h>

#include <fmt/core.h>

namespace gehenna::system {

SharedLibrary::SharedLibrary(std::string_view name, int major_version)
    : handle_(dlopen(fmt::format("lib{}.so.{}", name, major_version).c_str(), RTLD_LAZY | RTLD_LOCAL)) {}

void* SharedLibrary::find(const char* function) const {
    return handle_ ? dlsym(handle_, function) : nullptr;
}

}  // namespace gehenna::system
