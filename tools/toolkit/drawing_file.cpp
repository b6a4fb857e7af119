#include "toolkit/drawing_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/table.hpp"
#include "core/text.hpp"
#include "gfx/png.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"
#include "toolkit/xml.hpp"
#include "ui/draw/font.hpp"
#include "ui/draw/smooth_lines.hpp"

namespace gehenna::toolkit {
namespace {

constexpr EnumArray<Ink, gfx::Colour> ink_colours{{{
    {16, 17, 22},   {40, 43, 52},   {78, 44, 96},    {30, 56, 92},    {28, 98, 84},    {132, 122, 34},  {184, 96, 24},
    {196, 24, 48},  {30, 92, 56},   {24, 96, 108},   {40, 72, 148},   {104, 56, 140},  {144, 52, 84},   {144, 96, 32},
    {52, 96, 112},  {78, 82, 96},   {138, 142, 156}, {236, 236, 240}, {204, 120, 255}, {224, 160, 96},  {64, 216, 216},
    {80, 240, 96},  {80, 136, 255}, {255, 228, 48},  {255, 56, 56},   {232, 120, 104}, {160, 192, 128}, {255, 64, 208},
    {70, 150, 255}, {70, 220, 110}, {170, 140, 255}, {230, 150, 80},  {255, 130, 190},
}}};

/// The inks, and then shades of each toward the floor's, for the edges of lines.
gfx::Palette ink_palette() {
    constexpr int shades = 256 / index_of(Ink::Count);
    const gfx::Colour under = ink_colours[Ink::Floor];
    gfx::Palette palette{};
    for (int shade = 0, entry = 0; shade < shades; ++shade) {
        const auto mix = [&](int ink, int floor) {
            return static_cast<std::uint8_t>(ink + (floor - ink) * shade / shades);
        };
        for (const gfx::Colour ink : ink_colours)
            palette[entry++] = {mix(ink.red, under.red), mix(ink.green, under.green), mix(ink.blue, under.blue)};
    }
    return palette;
}

/// Takes the pixels whose centres are inside, so that neighbours meet with no gap.
void fill_convex(gfx::Canvas& canvas, std::span<const Spot> points, gfx::Pixel colour) {
    const auto first_pixel = [](double edge) { return static_cast<int>(std::ceil(edge - 0.5)); };
    const auto [left, right] =
        std::minmax_element(points.begin(), points.end(), [](Spot a, Spot b) { return a.x < b.x; });
    for (int x = first_pixel(left->x); x < first_pixel(right->x); ++x) {
        const double centre = x + 0.5;
        double top = canvas.height(), bottom = 0;
        for (Spot last = points.back(); const Spot point : points) {
            if ((last.x <= centre) != (point.x <= centre)) {
                const double y = last.y + (point.y - last.y) * (centre - last.x) / (point.x - last.x);
                top = std::min(top, y);
                bottom = std::max(bottom, y);
            }
            last = point;
        }
        canvas.fill({x, first_pixel(top), 1, first_pixel(bottom) - first_pixel(top)}, colour);
    }
}

std::string svg_colour(Ink ink) {
    const gfx::Colour colour = ink_colours[ink];
    return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

std::string svg_text(std::string_view text) {
    return xml_escaped(printable(text));
}

/// Shapes of one look share a path, which also keeps seams from showing between them.
std::string svg_path(std::span<const Shape> shapes) {
    std::string path;
    for (const Shape& shape : shapes) {
        for (char verb = 'M'; const Spot point : shape.points)
            path += fmt::format("{}{:.2f} {:.2f}", std::exchange(verb, 'L'), point.x, point.y);
    }
    const Shape& look = shapes.front();
    const std::string paint =
        look.thickness == Shape::filled
            ? fmt::format(R"(fill="{}")", svg_colour(look.ink))
            : fmt::format(R"(fill="none" stroke="{}" stroke-width="{}")", svg_colour(look.ink), look.thickness);
    const std::string title = look.title.empty() ? "" : fmt::format("<title>{}</title>", svg_text(look.title));
    return fmt::format("<path {} d=\"{}\">{}</path>\n", paint, path, title);
}

Bytes to_png(const Drawing& drawing) {
    const gfx::Palette palette = ink_palette();
    gfx::Canvas canvas(drawing.width, drawing.height);
    ui::SmoothLines lines(palette);
    for (const Shape& shape : drawing.shapes) {
        const auto colour = static_cast<gfx::Pixel>(shape.ink);
        if (shape.thickness == Shape::filled) {
            fill_convex(canvas, shape.points, colour);
            continue;
        }
        for (std::size_t i = 1; i < shape.points.size(); ++i)
            lines.draw(canvas, canvas.bounds(), shape.points[i - 1], shape.points[i], shape.thickness, colour);
    }
    const ui::Font font =
        ui::Font::for_cell(Label::letter_width * drawing.text_scale, Label::height * drawing.text_scale);
    for (const Label& label : drawing.labels) {
        font.write(canvas, printable(label.text), {static_cast<int>(label.corner.x), static_cast<int>(label.corner.y)},
                   static_cast<gfx::Pixel>(label.ink));
    }
    return gfx::encode_png(canvas, palette);
}

std::string to_svg(const Drawing& drawing) {
    std::string svg =
        fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
                    R"(stroke="none" stroke-linecap="round" font-family="monospace" font-size="{2}">)"
                    "\n"
                    R"(<rect width="{0}" height="{1}" fill="{3}"/>)"
                    "\n",
                    drawing.width, drawing.height, Label::height * drawing.text_scale, svg_colour(Ink::Paper));
    for (auto first = drawing.shapes.begin(); first != drawing.shapes.end();) {
        const auto end = std::find_if(first, drawing.shapes.end(), [&](const Shape& shape) {
            return shape.ink != first->ink || shape.thickness != first->thickness || shape.title != first->title;
        });
        svg += svg_path({first, end});
        first = end;
    }
    constexpr int baseline = 11;
    for (const Label& label : drawing.labels) {
        svg += fmt::format("<text x=\"{:.0f}\" y=\"{:.0f}\" fill=\"{}\">{}</text>\n", label.corner.x,
                           label.corner.y + baseline * drawing.text_scale, svg_colour(label.ink), svg_text(label.text));
    }
    return svg + "</svg>\n";
}

}  // namespace

void write_drawing(const std::filesystem::path& path, const Drawing& drawing) {
    if (system::extension_of(path) == ".svg") return system::write_file(path, to_svg(drawing));
    system::write_file(path, to_png(drawing));
}

}  // namespace gehenna::toolkit
