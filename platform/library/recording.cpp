#include "recording.hpp"

#include <utility>

namespace gehenna::library {

scene::Commands Recording::add(const scene::Commands& commands) {
    constexpr std::size_t most_unshared = 256;
    if (latest_.tics.size() == most_unshared)
        earlier_.push_back(std::make_shared<const std::vector<scene::Commands>>(std::exchange(latest_.tics, {})));
    return demo::record(latest_, commands);
}

Bytes Recording::file() const {
    demo::Demo whole = latest_;
    whole.tics.clear();
    for (const auto& tics : earlier_) whole.tics.insert(whole.tics.end(), tics->begin(), tics->end());
    whole.tics.insert(whole.tics.end(), latest_.tics.begin(), latest_.tics.end());
    return demo::write_demo(whole);
}

}  // namespace gehenna::library
