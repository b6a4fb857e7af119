#pragma once

#include <cstdint>

namespace gehenna::sdl {

/// Keeps a part of SDL running.
class Subsystem {
public:
    explicit Subsystem(std::uint32_t flags);
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;
    ~Subsystem();

    bool started() const { return started_; }

private:
    std::uint32_t flags_;
    bool started_;
};

}  // namespace gehenna::sdl
