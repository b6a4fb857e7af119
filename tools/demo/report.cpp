#include "demo/report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/words.hpp"
#include "toolkit/xml.hpp"

namespace gehenna::demotool {
namespace {

using toolkit::xml_escaped;
using Status = Verdict::Status;

std::string captioned(std::string_view caption, std::string_view text) {
    return fmt::format("  {:<18}{}\n", caption, text);
}

std::string explanation(const Verdict& verdict) {
    if (verdict.status == Status::Same || verdict.status == Status::Error) return {};
    std::string text;
    for (const Assertion& assertion : verdict.assertions) {
        if (!assertion.holds())
            text +=
                captioned("assertion fails", fmt::format("{}: {}", goal_names[assertion.goal], assertion.shortfall));
    }
    for (const std::string& change : verdict.changed_totals) text += captioned("totals", change);
    text += as_plain_text(verdict.divergence);
    if (!verdict.random_shift.empty()) text += captioned("random numbers", verdict.random_shift);
    if (verdict.cause) text += captioned("cause", verdict.cause->text);
    if (verdict.edits.empty())
        return text + captioned("edits", "none: the files are the same, so the engine has changed");
    constexpr std::size_t most_shown = 8;
    for (std::size_t i = 0; i < std::min(verdict.edits.size(), most_shown); ++i) {
        text += captioned(i == 0 ? "edits" : "", verdict.edits[i].text);
    }
    if (verdict.edits.size() > most_shown) {
        text +=
            captioned("", fmt::format("and {} more, further off; --json lists all", verdict.edits.size() - most_shown));
    }
    return text;
}

}  // namespace

int Report::count(Status status) const {
    const auto has_it = [&](const Verdict& verdict) { return verdict.status == status; };
    return static_cast<int>(std::count_if(verdicts.begin(), verdicts.end(), has_it));
}

int Report::failures() const {
    const auto failed = [](const Verdict& verdict) { return !verdict.passed; };
    return static_cast<int>(std::count_if(verdicts.begin(), verdicts.end(), failed)) - errors();
}

std::string_view name_of(Status status) {
    constexpr std::array<std::string_view, 4> names{"same", "drift", "changed", "error"};
    return names[index_of(status)];
}

std::string as_plain_text(const Divergence& divergence) {
    std::string text;
    for (const auto& [caption, difference] : divergence.moments()) text += captioned(caption, describe(*difference));
    return text;
}

std::string as_plain_text(const Report& report) {
    std::string text;
    // What went wrong comes last, where it stays on the screen.
    for (const Status status : {Status::Same, Status::Drift, Status::Changed, Status::Error}) {
        for (const Verdict& verdict : report.verdicts) {
            if (verdict.status != status) continue;
            const std::string_view mark = status == Status::Error ? "ERROR" : verdict.passed ? "ok" : "FAIL";
            text += fmt::format("{:<6}{}{}{}\n{}", mark, verdict.demo, verdict.message.empty() ? "" : ": ",
                                verdict.message, explanation(verdict));
        }
    }
    const auto fails_unnoticed = [](const Verdict& verdict) {
        return verdict.status == Status::Drift && verdict.players_unchanged && !verdict.passed;
    };
    if (std::any_of(report.verdicts.begin(), report.verdicts.end(), fails_unnoticed))
        text += "--pass players accepts a demo in which the players' run is unchanged\n";
    return text + fmt::format("{}: {} the same, {} drifted, {} with another outcome, {} not checked\n",
                              counted(report.verdicts.size(), "demo"), report.count(Status::Same),
                              report.count(Status::Drift), report.count(Status::Changed), report.errors());
}

std::string as_junit(const Report& report) {
    std::string text = fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
        "<testsuite name=\"gehenna-demo\" tests=\"{}\" failures=\"{}\" errors=\"{}\">\n",
        report.verdicts.size(), report.failures(), report.errors());
    for (const Verdict& verdict : report.verdicts) {
        text += fmt::format(R"(<testcase classname="demos" name="{}" time="{:.3f}">)", xml_escaped(verdict.demo),
                            verdict.seconds);
        const std::string message = xml_escaped(verdict.message);
        const std::string details = xml_escaped(explanation(verdict));
        if (!verdict.passed) {
            text += fmt::format(R"(<{0} type="{1}" message="{2}">{3}</{0}>)",
                                verdict.status == Status::Error ? "error" : "failure", name_of(verdict.status), message,
                                details);
        } else if (verdict.status == Status::Drift) {
            text += fmt::format("<system-out>{}\n{}</system-out>", message, details);
        }
        text += "</testcase>\n";
    }
    return text + "</testsuite>\n</testsuites>\n";
}

}  // namespace gehenna::demotool
