#include <fmt/core.h>

#include <utility>

#include "wadtool/convert/translate.hpp"

namespace gehenna::wadtool {

void Losses::add(Place place, std::string what, std::string remedy) {
    Loss& loss = losses_[{std::move(what), std::move(remedy)}];
    if (loss.count++ == 0) loss.first = std::move(place);
}

void Losses::report(Diagnostics& diagnostics) const {
    for (const auto& [words, loss] : losses_) {
        const auto& [what, remedy] = words;
        diagnostics.warn(loss.first, what,
                         loss.count > 1 ? fmt::format("{}, here and in {} more", remedy, loss.count - 1) : remedy);
    }
}

}  // namespace gehenna::wadtool
