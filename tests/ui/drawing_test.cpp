#include "posed_game.hpp"
#include "ui/draw/big_text.hpp"
#include "ui/menu/game_shelves.hpp"
#include "ui/menu/sheet.hpp"

namespace gehenna::test {
namespace {

TEST_CASE("dimming keeps each colour's hue, where COLORMAP does not") {
    const PosedGame posed;
    const gfx::Palette& palette = posed.graphics.palette();
    const ui::Dimmer dimmer(palette, 25);
    int error = 0, colormap_error = 0;
    for (int index = 0; index < 256; ++index) {
        gfx::Canvas canvas(2, 2);
        canvas.fill(canvas.bounds(), index);
        dimmer.dim(canvas, canvas.bounds());
        const gfx::Pixel by_colormap = posed.graphics.colormap().rows[24][index];
        for (const auto channel : {&gfx::Colour::red, &gfx::Colour::green, &gfx::Colour::blue}) {
            int sum = 0;
            for (int corner = 0; corner < 4; ++corner) sum += palette[canvas.at(corner / 2, corner % 2)].*channel;
            error += std::abs(sum - palette[index].*channel);
            colormap_error += std::abs(4 * palette[by_colormap].*channel - palette[index].*channel);
        }
    }
    CHECK(error < colormap_error * 3 / 4);
}

/// A font of two letters, 2 high: A is 3 wide with a hole, and B is absent.
Bytes small_fon2() {
    return {'F',  'O', 'N', '2', 2, 0, 'A', 'B', 0, 0, 1, 1, 0xFF, 0xFF,  // The header, and a kerning of -1.
            3,    0,   0,   0,                                            // Widths.
            0,    0,   0,   255, 0, 0,                                    // Colours.
            0xFE, 1,   2,   1,   0, 1};                                   // A run of three, and three as they are.
}

TEST_CASE("large words are in the WAD's DBIGFONT") {
    const PosedGame posed(Iwad::Freedoom2, WadSketch().lump("DBIGFONT", small_fon2()));
    gfx::Canvas canvas(320, 200);
    ui::draw_big_text({canvas, posed.art}, "a", {10, 10});
    CHECK(count_pixels(canvas, posed.art.pixel(ui::Ink::Red)) == 5);
    CHECK(canvas.at(11, 11) == 0);
    CHECK(ui::big_text_width(posed.art, "AAA") == 6);
}

TEST_CASE("a DBIGFONT that is cut short gives way to our own letters") {
    const Bytes whole = small_fon2();
    for (std::size_t size = 0; size < whole.size(); ++size)
        CHECK_FALSE(gfx::decode_fon2(ByteView(whole).first(size), {}, {}));
    const PosedGame posed(Iwad::Freedoom2, WadSketch().text("DBIGFONT", "FON2"));
    for (const char letter : std::string_view("AZaz09.,")) CHECK(posed.art.big_font().letters[letter].height == 15);
}

TEST_CASE("a sheet's footer hides the status bar, and its body has room for eight slots, on any usual canvas") {
    for (const ui::Point size :
         {ui::Point{320, 200}, {320, 240}, {640, 400}, {1280, 720}, {1366, 768}, {1920, 1080}, {3440, 1440}}) {
        const gfx::Canvas canvas(size.x, size.y);
        const ui::Layout layout = ui::Sheet::layout_on(canvas);
        const ui::Sheet sheet(layout, ui::Sheet::Tabbed::Yes);
        CHECK(layout.to_canvas(sheet.footer).y <= ui::Layout(canvas).to_canvas({0, 168, 1, 1}).y);
        CHECK(layout.to_canvas(sheet.footer).bottom() >= size.y);
        CHECK(sheet.body.height >= 8 * 15);
    }
}

TEST_CASE("the start screen's shelves scroll, and are worked by keys and the pointer") {
    using enum ui::Button;
    const PosedGame posed;
    const ui::GameShelves::Card card{"Doom", "Shareware", std::string(300, '/')};
    ui::GameShelves shelves(posed.art, {{"Games", std::vector(10, card)}, {"Recent", {card}}}, 1);
    shelves.set_picture(1, {2, 2, Bytes(4, 200)});
    gfx::Canvas canvas(320, 200);
    const auto send = [&](const ui::Input& input) {
        shelves.draw(canvas);
        return shelves.handle(input);
    };
    CHECK_FALSE(send(Down));
    CHECK(count_pixels(canvas, 200) > 1000);
    CHECK(shelves.chosen() == 10);
    send(Up);
    send(End);
    send(Right);
    CHECK(send(Confirm));
    CHECK(shelves.chosen() == 9);
    CHECK(send(ui::Pointer{ui::Pointer::Action::Press, 160, 65}));
    CHECK(shelves.chosen() == 8);
    CHECK_FALSE(send(ui::Pointer{ui::Pointer::Action::Press, 1, 1}));
    canvas = gfx::Canvas(7, 3);
    CHECK(send(Confirm));
}

}  // namespace
}  // namespace gehenna::test
