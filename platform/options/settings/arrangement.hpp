#pragma once

#include <string_view>
#include <vector>

// Where each setting stands in the menu. The file's tables cannot change from release to release, and this can.

namespace gehenna::settings {

/// Rows that belong together.
struct RowGroup {
    std::string_view heading;  ///< May be empty.
    std::string_view section;  ///< The table of the file.
    /// With none, all of the section's settings that no group names, so that a new setting is never left out.
    std::vector<std::string_view> keys;
    bool previews = false;  ///< See `ui::OptionRow`.
};

struct ArrangedPage {
    std::string_view title;
    std::vector<RowGroup> groups;
};

/// A row of the options menu, and its tabs.
struct ArrangedForm {
    std::string_view title;
    std::vector<ArrangedPage> pages;
};

std::vector<ArrangedForm> menu_arrangement();

}  // namespace gehenna::settings
