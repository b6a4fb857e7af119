#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "demo/demo.hpp"
#include "game/content.hpp"
#include "loading/file_list.hpp"

namespace gehenna::loading {

/// Reads the files afresh. `last_patch` is the text of one more patch, applied after them all. Throws `Refusal`.
std::shared_ptr<const game::Content> load_content(const Files& files, Diagnostics& diagnostics,
                                                  std::string_view last_patch = {});

/// The demo in the file or zip of that name, if there is one. Needs no content, so its footer can say what to load.
std::optional<demo::Demo> load_demo_file(const std::string& name, Diagnostics& diagnostics);
/// The demo in the lump of that name. Throws `Refusal`, saying that there is no such file or lump.
demo::Demo load_demo_lump(const std::string& name, const game::Content& content, Diagnostics& diagnostics);

}  // namespace gehenna::loading
