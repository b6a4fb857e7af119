#pragma once

#include "options/settings/document.hpp"
#include "options/settings/table.hpp"

// Each setting as a value of TOML.

namespace gehenna::settings {

Value value_in(const Settings& settings, const Setting& setting);
/// Returns false, and changes nothing, for a value that does not fit.
bool set_value(Settings& settings, const Setting& setting, const Value& value);
/// "a whole number from 0 to 15"
std::string allowed_values(const Setting& setting);

}  // namespace gehenna::settings
