#pragma once

#include <filesystem>
#include <vector>

#include "options/settings/settings.hpp"
#include "ui/menu/options.hpp"

namespace gehenna::settings {

/// The options menu's forms, which change `settings` directly: it must outlive them. A binding's id is its action.
std::vector<ui::Form> option_forms(Settings& settings, std::vector<std::filesystem::path> soundfonts);

}  // namespace gehenna::settings
