#include "core/diagnostics.hpp"

#include <utility>

#include "core/text.hpp"

namespace gehenna {
namespace {

/// A file of noise must not fill memory with complaints.
constexpr std::size_t most_problems = 10'000;

}  // namespace

std::string_view name_of(Severity severity) {
    return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "note";
}

std::string describe(const Problem& problem) {
    const Place& place = problem.place;
    std::string text;
    for (const std::string* part : {&place.file, &place.map, &place.lump, &place.item}) {
        if (!part->empty()) text += *part + ": ";
    }
    text += problem.what;
    if (!problem.remedy.empty()) text += "; " + problem.remedy;
    return printable(text);
}

void Diagnostics::add(Problem problem) {
    if (met_.size() > most_problems) return;
    if (met_.size() == most_problems) {
        problem = Problem();
        problem.what = "too many problems";
        problem.remedy = "the rest are not listed";
    }
    if (met_.insert(describe(problem)).second) problems_.push_back(std::move(problem));
}

void Diagnostics::note(Place place, std::string what) {
    add({Severity::Note, std::move(place), std::move(what), {}});
}

void Diagnostics::warn(Place place, std::string what, std::string remedy, std::string_view rule) {
    add({.place = std::move(place), .what = std::move(what), .remedy = std::move(remedy), .rule = rule});
}

void Diagnostics::warn(const Refusal& refusal, std::string remedy) {
    warn(refusal.problem().place, refusal.problem().what, std::move(remedy));
}

void Diagnostics::unsupported(Place place, std::string what, std::string remedy) {
    add({.place = std::move(place), .what = std::move(what), .remedy = std::move(remedy), .unsupported = true});
}

void Diagnostics::add_all(std::vector<Problem> problems) {
    for (Problem& problem : problems) add(std::move(problem));
}

void Diagnostics::retract(const Place& lump) {
    std::erase_if(problems_, [&](const Problem& problem) {
        return problem.place.file == lump.file && problem.place.lump == lump.lump;
    });
}

std::vector<Problem> Diagnostics::take() {
    return std::exchange(problems_, {});
}

Refusal::Refusal(Place place, std::string what, std::string remedy)
    : Refusal(Problem{Severity::Error, std::move(place), std::move(what), std::move(remedy)}) {}

Refusal::Refusal(Problem problem) : std::runtime_error(describe(problem)), problem_(std::move(problem)) {}

}  // namespace gehenna
