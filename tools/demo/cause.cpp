#include "demo/cause.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <limits>
#include <map>
#include <numeric>
#include <set>

namespace gehenna::demotool {
namespace {

/// Edits that are undone together or not at all.
struct Suspect {
    std::vector<const Edit*> edits;
    /// When the players part from the baseline if it is made. Only known once it has been tried alone.
    int breaks_at = std::numeric_limits<int>::max();

    bool has(auto test) const {
        return std::any_of(edits.begin(), edits.end(), [&](const Edit* edit) { return test(edit->undo); });
    }
};
using Suspects = std::vector<Suspect*>;

/// In the order of their first edits.
std::vector<Suspect> suspects_among(const std::vector<Edit>& edits, const Trials& trials) {
    // Disjoint sets, each led by its first edit.
    std::vector<int> leaders(edits.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leader_of = [&](int edit) {
        while (leaders[edit] != edit) edit = leaders[edit] = leaders[leaders[edit]];
        return edit;
    };
    std::map<std::pair<Name, Undo::Link>, int> first_with_link;
    for (int edit = 0; edit < std::ssize(edits); ++edit) {
        for (const Undo::Link& link : edits[edit].undo.links) {
            const int a = leader_of(first_with_link.try_emplace({edits[edit].map, link}, edit).first->second);
            const int b = leader_of(edit);
            leaders[std::max(a, b)] = std::min(a, b);
        }
    }
    std::vector<Suspect> suspects(edits.size());
    for (int i = 0; i < std::ssize(edits); ++i) {
        const Edit& edit = edits[i];
        if (edit.undo.is_possible() && (edit.map.empty() || trials.plays(edit.map)))
            suspects[leader_of(i)].edits.push_back(&edit);
    }
    std::erase_if(suspects, [](const Suspect& suspect) { return suspect.edits.empty(); });
    return suspects;
}

Suspects all_but(Suspects suspects, std::span<Suspect* const> left_out) {
    const std::set<Suspect*> set(left_out.begin(), left_out.end());
    std::erase_if(suspects, [&](Suspect* suspect) { return set.contains(suspect); });
    return suspects;
}

/// Delta debugging: with every edit undone, it makes them again in halves, and keeps those that do no harm.
class Search {
public:
    Search(const Trials& trials, int most_replays) : trials_(trials), most_replays_(most_replays) {}

    /// Returns those that must stay undone.
    Suspects run(const Suspects& all) {
        choose_start(all);
        if (undone_.empty()) return {};
        narrow(Suspects(undone_));
        clear_those_that_cancel();
        std::stable_sort(undone_.begin(), undone_.end(),
                         [](const Suspect* a, const Suspect* b) { return a->breaks_at < b->breaks_at; });
        return undone_;
    }

    /// Until when the run is as it was without them.
    int holds_until() const { return goal_; }
    int replays() const { return replays_; }
    bool narrowed() const { return narrowed_; }

private:
    bool can_replay() const { return replays_ < most_replays_; }

    int parting_without(const Suspects& suspects, int limit) {
        if (suspects.empty()) return trials_.parting();
        std::vector<const Edit*> edits;
        for (const Suspect* suspect : suspects) edits.insert(edits.end(), suspect->edits.begin(), suspect->edits.end());
        ++replays_;
        return trials_.parting_without(edits, limit);
    }

    /// Nodes that are built anew may change play by themselves, so the map's own are tried first.
    void choose_start(const Suspects& all) {
        Suspects exact = all;
        std::erase_if(exact, [](const Suspect* suspect) { return suspect->has(std::mem_fn(&Undo::rebuilds)); });
        const auto try_start = [&](const Suspects& start) {
            const int parting = parting_without(start, trials_.end());
            if (parting <= goal_) return;
            goal_ = parting;
            undone_ = start;
        };
        try_start(exact);
        if (exact.size() == all.size() || goal_ == trials_.end()) return;
        narrowed_ = can_replay();
        if (narrowed_) try_start(all);
    }

    /// Returns whether those edits can be made again, and if so leaves them made.
    bool clear(std::span<Suspect* const> suspects) {
        Suspects rest = all_but(undone_, suspects);
        const int parting = parting_without(rest, goal_);
        if (suspects.size() == 1) suspects[0]->breaks_at = parting;
        if (parting == goal_) undone_ = std::move(rest);
        return parting == goal_;
    }

    /// Making all of `suspects` is known to break the run.
    void narrow(std::span<Suspect* const> suspects) {
        if (suspects.size() == 1) return;
        const auto likely = suspects.first(suspects.size() / 2);
        const auto unlikely = suspects.subspan(likely.size());
        narrowed_ = narrowed_ && can_replay();
        if (!narrowed_) return;
        if (clear(unlikely)) return narrow(likely);
        narrow(unlikely);
        narrowed_ = narrowed_ && can_replay();
        if (narrowed_ && !clear(likely)) narrow(likely);
    }

    /// Two edits may each break the run and yet do no harm together, as when one thing is added and another removed.
    void clear_those_that_cancel() {
        constexpr std::size_t most_to_pair = 8;
        if (undone_.size() < 2 || undone_.size() > most_to_pair) return;
        const Suspects suspects = undone_;
        for (Suspect* suspect : suspects) {
            if (!can_replay() || parting_without({suspect}, goal_) != goal_) continue;
            undone_ = {suspect};
            return;
        }
        for (auto a = suspects.begin(); a != suspects.end(); ++a) {
            for (auto b = a + 1; b != suspects.end() && undone_.size() > 3 && can_replay(); ++b)
                clear(std::array{*a, *b});
        }
    }

    const Trials& trials_;
    int most_replays_;
    int replays_ = 0;
    bool narrowed_ = true;
    int goal_ = trials_.parting();  ///< The tic before which a replay must not differ.
    Suspects undone_;
};

std::string cause_in_words(const Cause& cause, const std::vector<Edit>& edits) {
    if (cause.edits == 0) {
        return cause.narrowed ? "not found: undoing every edit that can be undone does not bring the players' run back"
                              : "not found before the replays ran out";
    }
    const std::string until = cause.holds_until ? fmt::format(" until tic {}", *cause.holds_until) : "";
    if (cause.edits == 1) return fmt::format("{}: without it, the players' run is as it was{}", edits[0].text, until);
    return fmt::format("{}the first {} edits below: without them, the players' run is as it was{}",
                       cause.narrowed ? "" : "some of ", cause.edits, until);
}

}  // namespace

std::optional<Cause> find_cause(std::vector<Edit>& edits, const Trials& trials, int most_replays) {
    std::vector<Suspect> suspects = suspects_among(edits, trials);
    const auto is_rule = [](const Edit& edit) { return edit.kind == Edit::Kind::Rule; };
    if (suspects.empty() || std::any_of(edits.begin(), edits.end(), is_rule)) return std::nullopt;

    // Undoing a shape builds nodes too. So that it is not blamed for them, they are the last to be made again.
    std::stable_partition(suspects.begin(), suspects.end(), [](const Suspect& suspect) {
        return suspect.has([](const Undo& undo) { return undo.rebuilds() && !undo.reshapes; });
    });
    Suspects all;
    for (Suspect& suspect : suspects) all.push_back(&suspect);
    Search search(trials, most_replays);
    std::vector<Edit> ordered;
    std::set<const Edit*> blamed;
    for (const Suspect* culprit : search.run(all)) {
        for (const Edit* edit : culprit->edits) {
            ordered.push_back(*edit);
            blamed.insert(edit);
        }
    }
    Cause cause{.edits = static_cast<int>(ordered.size()), .narrowed = search.narrowed(), .replays = search.replays()};
    if (cause.edits > 0 && search.holds_until() < trials.end()) cause.holds_until = search.holds_until();

    std::copy_if(edits.begin(), edits.end(), std::back_inserter(ordered),
                 [&](const Edit& edit) { return !blamed.contains(&edit); });
    if (cause.edits == 0) {
        std::stable_partition(ordered.begin(), ordered.end(), [](const Edit& edit) {
            return edit.kind != Edit::Kind::File && (edit.undo.way == Undo::Way::Impossible || edit.undo.rebuilds());
        });
    }
    edits = std::move(ordered);
    cause.text = cause_in_words(cause, edits);
    return cause;
}

}  // namespace gehenna::demotool
