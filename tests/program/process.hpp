#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace gehenna::test {

/// A program running in `folder`, which is also its home. It is stopped if it is still running at the end.
class Process {
public:
    /// With an empty `display`, it has none.
    Process(const std::vector<std::string>& words, const std::filesystem::path& folder,
            const std::string& display = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Its exit status, or minus the signal that ended it; nothing while it runs.
    std::optional<int> status();
    /// Throws if it goes on and on.
    int wait();
    void signal(int number) const;
    /// All that it has printed.
    std::string output() const;

private:
    std::filesystem::path log_;
    pid_t id_;
    std::optional<int> status_;
};

/// Returns as soon as the condition holds. Throws, naming `what`, after far longer than a busy machine should need.
void wait_until(const std::string& what, const std::function<bool()>& condition);

}  // namespace gehenna::test
