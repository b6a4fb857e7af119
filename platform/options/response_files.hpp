#pragma once

#include <string>
#include <vector>

namespace gehenna::options {

/// `words` with each @FILE replaced by the words in that file, up to the first "--". Throws `Refusal`.
std::vector<std::string> expand_response_files(const std::vector<std::string>& words);

}  // namespace gehenna::options
