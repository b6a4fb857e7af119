#pragma once

#include <span>
#include <string>

#include "options/arguments.hpp"
#include "options/items.hpp"

namespace gehenna::options {

/// Gives each option, such as -file or -warp, the words after it that are its own. The rest are bare arguments, as are
/// all of `after_options`. Throws `Refusal`.
Arguments sort_words(const Command* command, std::span<const Item> items, std::span<const std::string> after_options,
                     Diagnostics& diagnostics);

}  // namespace gehenna::options
