#include "shell/screenshot.hpp"

#include <fmt/core.h>

#include "gfx/png.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"
#include "os/paths.hpp"

namespace gehenna::shell {

std::filesystem::path write_screenshot(const gfx::Canvas& canvas, const gfx::Palette& palette,
                                       std::filesystem::path folder) {
    if (folder.empty()) folder = os::data_folder() / "screenshots";
    for (int number = 1;; ++number) {
        std::filesystem::path path = folder / fmt::format("doom-{:04}.png", number);
        if (os::is_present(path)) continue;
        os::write_file(path, gfx::encode_png(canvas, palette));
        return path;
    }
}

}  // namespace gehenna::shell
