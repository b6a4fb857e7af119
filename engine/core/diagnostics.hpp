#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <unordered_set>
#include <vector>

#include "core/geometry.hpp"

namespace gehenna {

enum class Severity { Note, Warning, Error };

/// "note", "warning" or "error".
std::string_view name_of(Severity severity);

/// Where in the user's files something is. Any part may be empty.
struct Place {
    std::string file;
    std::string map;
    std::string lump;
    std::string item;  ///< "linedef 12", "line 42, column 7"
    std::optional<Vec2> position;

    Place at(std::string new_item) const { return {file, map, lump, std::move(new_item), position}; }
};

struct Problem {
    Severity severity = Severity::Warning;
    Place place;
    std::string what;    ///< "texture NOSUCHTX is not defined"
    std::string remedy;  ///< What was done about it, or what the owner can do: "drawing a placeholder"
    /// The file uses a feature that this engine lacks, such as slopes. The game says so on the screen too.
    bool unsupported = false;
    /// Its id in check/rules.hpp. A loader may leave it out, and the lump that the problem is in then decides.
    std::string_view rule;
};

/// One line of plain text, safe for a terminal: "a.wad: MAP01: SIDEDEFS: side 3: what; remedy".
std::string describe(const Problem& problem);

/// Thrown for input that cannot be used at all. Programs print `what()` and exit 2, or return to the menu.
class Refusal : public std::runtime_error {
public:
    Refusal(Place place, std::string what, std::string remedy = {});
    const Problem& problem() const { return problem_; }

private:
    explicit Refusal(Problem problem);
    Problem problem_;
};

/// The problems that loading survived. The game prints them and plays on; the checker is strict about them.
class Diagnostics {
public:
    /// Keeps a problem once, however often it is met.
    void add(Problem problem);
    void note(Place place, std::string what);
    void warn(Place place, std::string what, std::string remedy = {}, std::string_view rule = {});
    /// For a refusal that can be lived with.
    void warn(const Refusal& refusal, std::string remedy);
    /// A warning that a file uses a feature that this engine lacks.
    void unsupported(Place place, std::string what, std::string remedy = {});
    void add_all(std::vector<Problem> problems);
    /// Takes back what was said of a lump, once its faults turn out to have another cause.
    void retract(const Place& lump);

    const std::vector<Problem>& problems() const { return problems_; }
    /// Hands over the problems added since the last call. They still count as met.
    std::vector<Problem> take();

private:
    std::vector<Problem> problems_;
    std::unordered_set<std::string> met_;
};

}  // namespace gehenna
