#pragma once

#include <cstdlib>
#include <filesystem>
#include <optional>
#include <string>

#include "support/scratch.hpp"

namespace gehenna::test {

/// Sets an environment variable for as long as it lives.
class Variable {
public:
    Variable(const char* name, const std::filesystem::path& value) : name_(name) {
        if (const char* old = std::getenv(name)) old_ = old;
        set(value.string());
    }
    Variable(const Variable&) = delete;
    ~Variable() { set(old_); }

private:
    void set(const std::optional<std::string>& value) const {
#ifdef _WIN32
        _putenv_s(name_, value.value_or("").c_str());
#else
        value ? setenv(name_, value->c_str(), 1) : unsetenv(name_);
#endif
    }

    const char* name_;
    std::optional<std::string> old_;
};

/// The game keeps its data in `folder`/gehenna for as long as this lives.
struct DataHome {
    explicit DataHome(const std::filesystem::path& folder)
        : posix("XDG_DATA_HOME", folder), windows("APPDATA", folder) {}

    Variable posix, windows;
};

/// As PATH has them.
inline constexpr char between_folders = is_windows ? ';' : ':';

}  // namespace gehenna::test
