#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <system_error>

// The programs' manifest makes UTF-8 their code page, so narrow text means the same as it does everywhere else.

namespace gehenna::system {

/// In the words that other systems use for the same fault, where there are any.
[[noreturn]] inline void throw_error(DWORD error = GetLastError()) {
    const std::error_code own(static_cast<int>(error), std::system_category());
    const std::error_condition usual = own.default_error_condition();
    if (error == ERROR_SHARING_VIOLATION) throw std::system_error(own);
    throw std::system_error(usual.value(), usual.category());
}

inline HANDLE handle_of(std::intptr_t native) {
    return reinterpret_cast<HANDLE>(native);
}
inline std::intptr_t native_of(HANDLE handle) {
    return reinterpret_cast<std::intptr_t>(handle);
}

}  // namespace gehenna::system
