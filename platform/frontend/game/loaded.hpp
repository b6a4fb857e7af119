#pragma once

#include <memory>
#include <utility>

#include "loading/load.hpp"

namespace gehenna::frontend {

/// Content, with the files that it came from.
struct Loaded {
    loading::Files files;
    std::shared_ptr<const game::Content> content;
};

/// Reads the files afresh. Throws `Refusal`.
inline Loaded load(const loading::Files& files, Diagnostics& diagnostics) {
    return {files, loading::load_content(files, diagnostics)};
}

}  // namespace gehenna::frontend
