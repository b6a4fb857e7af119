#pragma once

#include <cstdlib>
#include <optional>
#include <string>

namespace gehenna::test {

/// Sets an environment variable for as long as it lives.
class Variable {
public:
    Variable(const char* name, const std::string& value) : name_(name) {
        if (const char* old = std::getenv(name)) old_ = old;
        set(value);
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

}  // namespace gehenna::test
