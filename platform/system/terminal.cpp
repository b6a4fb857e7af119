#include "system/terminal.hpp"

#include <cstdio>
#include <cstdlib>
#include <new>

#include <fmt/core.h>

#include "system/console.hpp"
#include "system/interruption.hpp"

namespace gehenna::system {
namespace {

constexpr std::size_t most_printed = 200;

std::string label_of(Severity severity) {
    if (severity == Severity::Note) return {};
    const bool error = severity == Severity::Error;
    const std::string_view word = name_of(severity);
    if (!Console::is_interactive() || std::getenv("NO_COLOR")) return fmt::format("{}: ", word);
    return fmt::format("\033[1;{}m{}:\033[0m ", error ? "31" : "33", word);
}

}  // namespace

void print_problem(const Problem& problem) {
    // Not fmt::print, which throws if the stream is closed.
    std::fputs((label_of(problem.severity) + describe(problem) + '\n').c_str(), stderr);
}

void print_problems(Diagnostics& diagnostics) {
    const std::vector<Problem> problems = diagnostics.take();
    for (std::size_t i = 0; i < problems.size() && i < most_printed; ++i) print_problem(problems[i]);
    if (problems.size() > most_printed) {
        print_problem({.what = fmt::format("{} more problems", problems.size() - most_printed),
                       .remedy = "gehenna-wad check lists them all"});
    }
}

int run_program(const std::function<int(Diagnostics&)>& program) {
    const Console console;
    clear_up_when_interrupted();
    Diagnostics diagnostics;
    Problem failure{.severity = Severity::Error};
    try {
        const int status = program(diagnostics);
        print_problems(diagnostics);
        if (std::fflush(stdout) == 0 && !std::ferror(stdout)) return status;
        failure.what = "cannot write to standard output";
    } catch (const Refusal& refusal) {
        failure = refusal.problem();
    } catch (const std::bad_alloc&) {
        failure.what = "out of memory";
    } catch (const std::exception& error) {
        failure.what = error.what();
    }
    print_problems(diagnostics);
    print_problem(failure);
    Console::alert(describe(failure));
    return exit_refused;
}

}  // namespace gehenna::system
