#pragma once

#include <memory>
#include <span>

#include "demo/edits.hpp"
#include "map/document.hpp"

namespace gehenna::demotool {

/// Makes copies of an edited map in which some of the edits were never made.
class MapUndoer {
public:
    /// `paired` must outlive it. Throws `Refusal`.
    MapUndoer(const PairedMap& paired, const game::Content& content);

    /// Edits to other maps are passed over. Throws `Refusal` if what is left cannot be played.
    std::shared_ptr<const map::Map> without(std::span<const Edit* const> edits, const game::Content& content) const;

private:
    const PairedMap& paired_;
    std::shared_ptr<const map::Map> edited_;
    map::Document document_;
};

}  // namespace gehenna::demotool
