#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <thread>

#include "../file_helpers.hpp"
#include "support/variable.hpp"
#include "system/folders.hpp"
#include "system/interruption.hpp"
#include "system/terminal.hpp"

namespace gehenna::system {
namespace {

/// Sends a standard stream to a file for as long as it lives, as a shell's > does.
struct Redirection {
    int stream, saved;

    Redirection(int descriptor, const fs::path& path) : stream(descriptor), saved(dup(descriptor)) {
        std::fflush(nullptr);
        const int file = open(path.c_str(), O_WRONLY | O_CREAT, 0600);
        dup2(file, stream);
        close(file);
    }
    ~Redirection() {
        dup2(saved, stream);
        close(saved);
    }
};

TEST_CASE("an endless file is refused at the limit") {
    CHECK_THROWS_WITH(read_file("/dev/zero", mebibyte), Contains("over the limit of 1 MB"));
}

TEST_CASE("a write that fails keeps the old file and says why") {
    const Scratch folder;
    write_file(folder.path() / "save", "old");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{100, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    std::string complaint;
    setrlimit(RLIMIT_FSIZE, &tight);
    try {
        write_file(folder.path() / "save", std::string(1000, 'x'));
    } catch (const Refusal& refusal) {
        complaint = refusal.what();
    }
    setrlimit(RLIMIT_FSIZE, &usual);
    CHECK(complaint.ends_with("save: cannot write it: File too large"));
    CHECK(text_of(folder.path() / "save") == "old");
    CHECK(files_in(folder) == 1);
    CHECK_THROWS_WITH(write_file("/dev/full", "x"), Contains("No space left"));
    CHECK_THROWS_WITH(write_file(folder.path() / "save/below", "x"), Contains("Not a directory"));
}

TEST_CASE("an interruption waits until the program has cleared up") {
    const Scratch folder;
    const pid_t child = fork();
    if (child == 0) {
        std::signal(SIGTERM, SIG_DFL);
        {
            const Interruption interruption;
            std::raise(SIGTERM);
            std::raise(SIGTERM);  // As `timeout` sends it.
            if (Interruption::is_pending()) write_file(folder.path() / "cleared", "");
        }
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    CHECK(WTERMSIG(status) == SIGTERM);
    CHECK(files_in(folder) == 1);
}

TEST_CASE("a second interruption ends the program at once, and leaves no unfinished file") {
    const Scratch folder;
    const pid_t child = fork();
    if (child == 0) {
        std::signal(SIGTERM, SIG_DFL);
        const Interruption interruption;
        const OutputFile unfinished(folder.path() / "trace");
        std::raise(SIGTERM);
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
        std::raise(SIGTERM);
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    CHECK(WTERMSIG(status) == SIGTERM);
    CHECK(files_in(folder) == 0);
}

TEST_CASE("replacing a file keeps its permissions and the links to it") {
    const Scratch folder;
    write_file(folder.path() / "real", "old");
    const auto private_to_owner = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(folder.path() / "real", private_to_owner);
    fs::create_symlink("real", folder.path() / "link");
    write_file(folder.path() / "link", "new");
    CHECK(fs::is_symlink(folder.path() / "link"));
    CHECK(text_of(folder.path() / "real") == "new");
    CHECK(fs::status(folder.path() / "real").permissions() == private_to_owner);
}

TEST_CASE("pipes are read and written directly") {
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    write_file("/dev/fd/" + std::to_string(ends[1]), "through");
    close(ends[1]);
    CHECK(text_of("/dev/fd/" + std::to_string(ends[0])) == "through");
    close(ends[0]);
}

TEST_CASE("standard output is added to, even where it leads to a file") {
    const Scratch folder;
    {
        const Redirection output(STDOUT_FILENO, folder.path() / "out");
        write_file("/dev/stdout", "one ");
        write_file("-", "two");
    }
    CHECK(text_of(folder.path() / "out") == "one two");
}

TEST_CASE("a refusal ends a program with status 2, after the warnings that came before it") {
    const Scratch folder;
    int status = 0;
    {
        const Redirection errors(STDERR_FILENO, folder.path() / "errors");
        status = run_program([](Diagnostics& diagnostics) -> int {
            diagnostics.warn({"a.wad"}, "odd", "playing on");
            throw Refusal({"b\033.wad"}, "broken");
        });
    }
    CHECK(status == exit_refused);
    CHECK(text_of(folder.path() / "errors") == "warning: a.wad: odd; playing on\nerror: b\\x1B.wad: broken\n");
}

TEST_CASE("folders follow the XDG variables, unless those are relative") {
    const test::Variable home("HOME", "/home/marine");
    const test::Variable config("XDG_CONFIG_HOME", "/elsewhere");
    const test::Variable data("XDG_DATA_HOME", "relative");
    const test::Variable shared("XDG_DATA_DIRS", "/a::relative:.:/b");
    CHECK(config_folder() == "/elsewhere/gehenna");
    CHECK(data_folder() == "/home/marine/.local/share/gehenna");
    CHECK(shared_data_folders() == std::vector<fs::path>{"/home/marine/.local/share", "/a", "/b"});
}

}  // namespace
}  // namespace gehenna::system
