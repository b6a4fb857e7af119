#include "reach/frames.hpp"

#include <algorithm>
#include <unordered_set>

namespace gehenna::reach {

std::vector<StateId> frames_from(const defs::Definitions& defs, std::initializer_list<StateId> firsts) {
    std::vector<StateId> frames;
    std::unordered_set<StateId> seen{StateId::None};
    const auto add = [&](StateId id) {
        if (seen.insert(id).second) frames.push_back(id);
    };
    std::for_each(firsts.begin(), firsts.end(), add);
    for (std::size_t done = 0; done < frames.size(); ++done) {  // NOLINT(modernize-loop-convert): it grows
        const defs::State& state = defs.states[frames[done]];
        if (state.tics >= 0) add(state.next);
        add(state.named_state);
    }
    return frames;
}

bool stays_as_it_is(const defs::Definitions& defs, StateId first) {
    const std::vector<StateId> frames = frames_from(defs, {first});
    return !frames.empty() && std::all_of(frames.begin(), frames.end(), [&](StateId id) {
        const defs::State& state = defs.states[id];
        return state.action == defs::Action::None && (state.tics < 0 || state.next != StateId::None);
    });
}

}  // namespace gehenna::reach
