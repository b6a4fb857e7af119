#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

namespace gehenna::test {

/// `data` in the envelope of ID24's JSON lumps.
inline std::string json_lump(std::string_view type, std::string_view data, std::string_view version = "1.0.0") {
    return fmt::format(R"({{"type": "{}", "version": "{}", "metadata": {{}}, "data": {}}})", type, version, data);
}

}  // namespace gehenna::test
