#pragma once

#include <memory>
#include <vector>

#include "demo/demo.hpp"

namespace gehenna::library {

/// A demo that grows, and is cheap to copy: copies share all but its last few seconds.
class Recording {
public:
    explicit Recording(demo::Demo empty) : latest_(std::move(empty)) {}

    /// Returns the tic as playback will see it.
    scene::Commands add(const scene::Commands& commands);
    Bytes file() const;

private:
    std::vector<std::shared_ptr<const std::vector<scene::Commands>>> earlier_;
    demo::Demo latest_;
};

}  // namespace gehenna::library
