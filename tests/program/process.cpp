#include "process.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <iostream>
#include <thread>

#include "system/files.hpp"

namespace gehenna::test {
namespace {

[[noreturn]] void become(std::vector<std::string> words, const std::filesystem::path& folder,
                         const std::string& display, int log) {
    dup2(log, STDOUT_FILENO);
    dup2(log, STDERR_FILENO);
    std::filesystem::current_path(folder);
    for (const char* name :
         {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "SDL_VIDEODRIVER"})
        unsetenv(name);
    setenv("HOME", folder.c_str(), 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    // Left to find a session bus, SDL has D-Bus fork to start one. Under ASan the child can inherit a held lock, and
    // hang.
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    if (!display.empty()) setenv("DISPLAY", display.c_str(), 1);
    std::signal(SIGINT, SIG_DFL);

    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
    execvp(pointers[0], pointers.data());
    _exit(127);
}

}  // namespace

Process::Process(const std::vector<std::string>& words, const std::filesystem::path& folder,
                 const std::string& display) {
    std::string name = folder / "log-XXXXXX";
    const int log = mkstemp(name.data());
    log_ = name;
    id_ = fork();
    if (id_ < 0) throw std::runtime_error("cannot start " + words[0]);
    if (id_ == 0) become(words, folder, display, log);
    close(log);
}

Process::~Process() {
    // A test that gave up is hard to understand without the program's side of it.
    if (std::uncaught_exceptions() > 0) std::cerr << output();
    if (status()) return;
    signal(SIGTERM);
    try {
        wait();
    } catch (const std::runtime_error&) {
        signal(SIGKILL);
    }
}

std::optional<int> Process::status() {
    if (int raw = 0; !status_ && waitpid(id_, &raw, WNOHANG) == id_)
        status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : -WTERMSIG(raw);
    return status_;
}

int Process::wait() {
    wait_until("a program ends", [&] { return status().has_value(); });
    return status_.value_or(0);
}

void Process::signal(int number) const {
    if (!status_) kill(id_, number);
}

std::string Process::output() const {
    return std::string(as_text(system::read_file(log_, mebibyte)));
}

void wait_until(const std::string& what, const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(90);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("gave up waiting until " + what);
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
}

}  // namespace gehenna::test
