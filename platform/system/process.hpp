#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

// Running another program.

namespace gehenna::system {

/// Carries bytes to a `Process`.
class Pipe {
public:
    Pipe();
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe();

    /// Returns false once nothing reads it.
    bool write(std::span<const std::byte> bytes) const;
    void close();

private:
    friend class Process;
    std::array<std::intptr_t, 2> ends_{-1, -1};
};

class Process {
public:
    /// A pipe, and the descriptor that the program reads it as.
    struct Input {
        Pipe& pipe;
        int descriptor;
    };

    /// Starts `words[0]`, found on the PATH, with no shell. Throws `std::system_error`.
    Process(std::vector<std::string> words, std::initializer_list<Input> inputs);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() { stop(); }

    /// Whether it succeeded.
    bool wait();
    /// Ends it at once, if it still runs.
    void stop();

private:
    std::intptr_t id_ = 0;
};

}  // namespace gehenna::system
