#pragma once

#include <string_view>
#include <vector>

#include "options/program.hpp"

namespace gehenna::options {

/// Throws `Refusal` for an unknown "option" or "command", and suggests the one of `known` that is nearest to `word`.
[[noreturn]] void refuse_unknown(const Program& program, std::string_view kind, std::string_view word,
                                 const std::vector<std::string_view>& known);

}  // namespace gehenna::options
