#pragma once

#include "map/load.hpp"
#include "wad/writer.hpp"
#include "wadtool/report.hpp"

namespace gehenna::wadtool {

struct RewriteRequest {
    std::optional<map::Format> format;  ///< None keeps each map's own.
    bool to_dsda = false;               ///< UDMF in the dsda namespace, and not in the one that suits the map.
    bool extended = false;
};

/// "doom", "hexen" or "udmf".
std::string_view word_for(map::Format format);

/// Appends the map's lumps, made anew, to `out`. Throws `Refusal`.
RewrittenMap rewrite_map(const wad::Archive& archive, const map::MapLumps& lumps, RewriteRequest request,
                         std::vector<wad::NamedBytes>& out, Diagnostics& diagnostics);

}  // namespace gehenna::wadtool
