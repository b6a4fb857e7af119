#pragma once

#include <string_view>

namespace gehenna::system {

/// A library that is loaded when it is first needed, and stays until the program ends.
class SharedLibrary {
public:
    /// "fluidsynth", 3 is libfluidsynth.so.3, or on Windows libfluidsynth-3.dll.
    SharedLibrary(std::string_view name, int major_version);

    /// Null if the function is not there, or the library is not installed.
    void* find(const char* function) const;

private:
    void* handle_;
};

}  // namespace gehenna::system
