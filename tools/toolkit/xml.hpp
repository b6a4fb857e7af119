#pragma once

#include <string>
#include <string_view>

namespace gehenna::toolkit {

/// For an element or an attribute. The text must be printable already.
std::string xml_escaped(std::string_view text);

}  // namespace gehenna::toolkit
