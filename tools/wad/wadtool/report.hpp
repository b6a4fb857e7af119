#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "core/diagnostics.hpp"
#include "toolkit/json.hpp"
#include "wadtool/lump_type.hpp"

// What the commands print. docs/wad-tool.md describes the JSON, which scripts depend on.

namespace gehenna::wadtool {

struct Extracted {
    Name name;
    std::string_view type;
    std::filesystem::path path;
};

struct RewrittenMap {
    Name map;
    std::string_view format;  ///< "doom", "hexen" or "udmf".
    std::string nodes;        ///< "doom", "XNOD", "XGLN" or "XGL3"; empty for a map that was left as it was.
};

int count_of(Severity severity, std::span<const Problem> problems);

/// "error: a.wad: MAP01: THINGS: thing 3 at (64, -32): what; remedy [rule]".
std::string problem_line(const Problem& problem);
toolkit::Json json_of(std::span<const Problem> problems);

std::string lumps_as_text(const wad::Archive& archive, std::span<const TypedLump> lumps);
std::string rewritten_as_text(std::span<const RewrittenMap> maps);

std::string lumps_as_json(const wad::Archive& archive, std::span<const TypedLump> lumps);
std::string extracted_as_json(std::span<const Extracted> files);
std::string rewritten_as_json(std::span<const RewrittenMap> maps, std::span<const Problem> problems);

}  // namespace gehenna::wadtool
