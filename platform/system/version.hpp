#pragma once

#include <string_view>

namespace gehenna::system {

/// The release that this program was built as, such as "1.0.0".
std::string_view version();

}  // namespace gehenna::system
