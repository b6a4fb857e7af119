#include "frontend/files/title_picture.hpp"

#include <algorithm>

#include "gfx/graphics.hpp"
#include "system/open.hpp"
#include "ui/draw/painter.hpp"
#include "ui/menu/thumbnail.hpp"

namespace gehenna::frontend {

scene::Thumbnail read_title_picture(const loading::FileNames& names, const gfx::Palette& palette) {
    wad::Archive archive;
    try {
        Diagnostics ignored;
        const loading::Files files = loading::find_files(names);
        archive.add(system::open_file_or_folder(files.iwad), ignored);
        for (const auto& file : files.files) archive.add(system::open_file_or_folder(file), ignored);
    } catch (const Refusal&) {
        return {};
    }
    const defs::Definitions none;
    const gfx::Graphics graphics(archive, none);
    // The BFG Edition of Doom II has only the second.
    const gfx::Picture* title = graphics.find_picture("TITLEPIC");
    if (!title) title = graphics.find_picture("DMENUPIC");
    if (!title) return {};

    gfx::Recolouring colours{};
    const gfx::ColourMatcher matcher(palette);
    std::transform(graphics.palette().begin(), graphics.palette().end(), colours.begin(),
                   [&](gfx::Colour colour) { return matcher.nearest(colour); });
    gfx::Canvas canvas(ui::design_width, ui::design_height);
    canvas.fill(canvas.bounds(), matcher.nearest({}));
    canvas.draw(*title, ui::page_area(*title), {.recolouring = &colours});
    return ui::make_thumbnail(canvas, {ui::design_width, ui::design_height});
}

}  // namespace gehenna::frontend
