#pragma once

#include <string>
#include <string_view>

namespace gehenna::defs {

/// A DeHackEd or BEX patch that is a file of its own, and not a lump.
struct PatchFile {
    using ReadIncluded = PatchFile (*)(const std::string& label, std::string_view name);

    std::string label;  ///< Its path: for messages, and for finding what it includes.
    std::string text;
    ReadIncluded read_included = nullptr;  ///< Fetches the file that an INCLUDE line names, or throws `Refusal`.
};

}  // namespace gehenna::defs
