#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gfx/canvas.hpp"
#include "ui/input.hpp"
#include "ui/menu/cursor.hpp"

namespace gehenna::ui {

/// A list to choose from before any IWAD is loaded. Show it in `text_mode_palette`; `Back` is the caller's to act on.
class Picker {
public:
    struct Entry {
        std::string name;    ///< "Freedoom: Phase 1"
        std::string detail;  ///< Its path.
    };

    /// `heading` may run to several lines. With no entries, it is a notice.
    Picker(std::string heading, std::vector<Entry> entries);

    /// The entry that this input picked, if any.
    std::optional<int> handle(const Input& input);
    void draw(gfx::Canvas& canvas);

private:
    std::string heading_;
    std::vector<Entry> entries_;
    Cursor cursor_;
};

}  // namespace gehenna::ui
