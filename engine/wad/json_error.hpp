#pragma once

#include <exception>
#include <string_view>

namespace gehenna::wad {

/// What an exception of the JSON library says, without its own code for the error, which comes first in brackets.
inline std::string_view json_error_text(const std::exception& error) {
    const std::string_view message = error.what();
    return message.substr(message.find("] ") + 2);
}

}  // namespace gehenna::wad
