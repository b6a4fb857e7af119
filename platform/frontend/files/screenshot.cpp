#include "frontend/files/screenshot.hpp"

#include <fmt/core.h>

#include "gfx/png.hpp"
#include "system/files.hpp"
#include "system/folders.hpp"
#include "system/paths.hpp"

namespace gehenna::frontend {

std::filesystem::path write_screenshot(const gfx::Canvas& canvas, const gfx::Palette& palette,
                                       std::filesystem::path folder) {
    if (folder.empty()) folder = system::data_folder() / "screenshots";
    for (int number = 1;; ++number) {
        std::filesystem::path path = folder / fmt::format("doom-{:04}.png", number);
        if (system::is_present(path)) continue;
        system::write_file(path, gfx::encode_png(canvas, palette));
        return path;
    }
}

}  // namespace gehenna::frontend
