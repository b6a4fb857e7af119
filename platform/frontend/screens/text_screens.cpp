#include "frontend/screens/text_screens.hpp"

#include "frontend/loop/canvas_size.hpp"
#include "frontend/screens/menu_input.hpp"
#include "frontend/timing/clock.hpp"
#include "loading/iwads.hpp"
#include "ui/menu/picker.hpp"
#include "ui/screens/text_mode.hpp"

namespace gehenna::frontend {
namespace {

template <class Draw>
void show_text_screen(Desktop& desktop, const Draw& draw) {
    const options::Size size = canvas_size(desktop.size(), {});
    gfx::Canvas canvas(size.width, size.height);
    draw(canvas);
    desktop.window().prepare(canvas, ui::text_mode_palette(), desktop.workers());
    desktop.window().present();
}

}  // namespace

bool pick_iwad(Desktop& desktop, const std::vector<loading::Iwad>& iwads, loading::FileNames& names) {
    constexpr std::chrono::milliseconds stick_interval{1000 / tics_per_second};
    std::vector<ui::Picker::Entry> entries;
    entries.reserve(iwads.size());
    for (const loading::Iwad& iwad : iwads) entries.push_back({std::string(iwad.title), iwad.path.string()});
    ui::Picker picker("Which game?", std::move(entries));
    MenuInput translator;

    for (bool stale = true; names.iwad.empty();) {
        if (stale) show_text_screen(desktop, [&](gfx::Canvas& canvas) { picker.draw(canvas); });
        std::vector<std::optional<ui::Input>> inputs;
        for (const controls::Event& event : desktop.inputs().poll(stick_interval)) {
            if (std::holds_alternative<controls::event::Closed>(event)) return false;
            if (const auto* dropped = std::get_if<controls::event::Dropped>(&event)) {
                for (const std::string& file : dropped->files) loading::add_file(names, file);
            }
            inputs.push_back(translator.translate(event, false));
        }
        if (inputs.empty()) inputs.push_back(translator.tick(desktop.inputs().sticks()));

        stale = desktop.inputs().exposed();
        for (const std::optional<ui::Input>& input : inputs) {
            if (!input) continue;
            const auto* button = std::get_if<ui::Button>(&*input);
            if (button && *button == ui::Button::Back) return false;
            if (const std::optional<int> picked = picker.handle(*input)) names.iwad = iwads[*picked].path;
            stale = true;
        }
    }
    return true;
}

void show_endoom(Desktop& desktop, const wad::Archive& archive) {
    constexpr std::chrono::milliseconds blink_interval{100};
    const ByteView lump = archive.bytes(archive.find("ENDOOM"));
    if (lump.empty()) return;
    desktop.window().capture_mouse(false);
    for (const Stopwatch shown;;) {
        const int tic = static_cast<int>(shown.elapsed().count() * tics_per_second);
        show_text_screen(desktop, [&](gfx::Canvas& canvas) { ui::draw_endoom(canvas, lump, tic); });
        for (const controls::Event& event : desktop.inputs().poll(blink_interval)) {
            const auto* pressed = std::get_if<controls::event::Pressed>(&event);
            if ((pressed && !pressed->repeated) || std::holds_alternative<controls::event::Closed>(event)) return;
        }
    }
}

}  // namespace gehenna::frontend
