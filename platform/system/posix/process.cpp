#include "system/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <system_error>
#include <utility>

namespace gehenna::system {
namespace {

void close_descriptor(std::intptr_t& descriptor) {
    if (descriptor >= 0) ::close(std::exchange(descriptor, -1));
}

}  // namespace

Pipe::Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        throw std::system_error(errno, std::generic_category(), "no pipe can be made");
    ends_ = {ends[0], ends[1]};
    // If the reader gives up, a write should fail, and not end this program.
    std::signal(SIGPIPE, SIG_IGN);
}

Pipe::~Pipe() {
    for (std::intptr_t& end : ends_) close_descriptor(end);
}

bool Pipe::write(std::span<const std::byte> bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::write(ends_[1], bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        bytes = bytes.subspan(std::max<ssize_t>(written, 0));
    }
    return true;
}

void Pipe::close() {
    close_descriptor(ends_[1]);
}

Process::Process(std::vector<std::string> words, std::initializer_list<Input> inputs) {
    std::vector<char*> argv(words.size() + 1);
    std::transform(words.begin(), words.end(), argv.begin(), [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const Input& input : inputs) posix_spawn_file_actions_adddup2(&actions, input.pipe.ends_[0], input.descriptor);
    pid_t id = 0;
    const int error = posix_spawnp(&id, argv[0], &actions, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::system_error(error, std::generic_category());
    id_ = id;
    for (const Input& input : inputs) close_descriptor(input.pipe.ends_[0]);
}

bool Process::wait() {
    int status = -1;
    while (id_ != 0 && waitpid(id_, &status, 0) < 0 && errno == EINTR) continue;
    id_ = 0;
    return status == 0;
}

void Process::stop() {
    if (id_ != 0) kill(id_, SIGKILL);
    wait();
}

}  // namespace gehenna::system
