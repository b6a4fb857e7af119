#include "ui/display.hpp"

#include <utility>

#include "ui/hud/flash.hpp"
#include "ui/hud/readouts.hpp"
#include "ui/hud/window.hpp"
#include "ui/overlays/seek_bar.hpp"
#include "ui/screens/finale.hpp"
#include "ui/screens/tally.hpp"

namespace gehenna::ui {
namespace {

constexpr std::size_t longest_script_log = 64;

bool shows_cast(const scene::Scene& scene) {
    return scene.phase == scene::Phase::Finale && scene.finale.stage == scene::Finale::Stage::Cast;
}

/// Near the top of the view, or of the canvas where there is none.
void draw_pause_sign(const Painter& painter, gfx::Rect view) {
    const Layout layout = painter.layout.from({painter.layout.frame().x, view.y});
    Painter{painter.canvas, painter.art, layout}.picture("M_PAUSE", {design_width / 2, 4}, Align::Centre);
}

}  // namespace

Display::Display(const Art& art) : art_(&art), automap_(art) {}

void Display::reset() {
    status_bar_ = {};
    messages_ = {};
    script_messages_.clear();
    cast_call_ = {};
    automap_.reset();
    last_tic_ = -1;
}

Sounds Display::tick(const GameView& game, std::span<const scene::Event> events) {
    const scene::Scene& scene = game.scene;
    messages_.tick();
    // What was printed after the moment that a rewind or a seek went back to has not been printed yet.
    if (scene.tic < last_tic_) script_messages_.clear();
    if (scene.tic != last_tic_ && !scene.paused) script_messages_.tick();
    for (const scene::Event& event : events) {
        if (std::holds_alternative<scene::LevelStarted>(event)) {
            status_bar_ = {};
            script_messages_.clear();
        }
        const auto* printed = std::get_if<scene::ScriptMessage>(&event);
        if (printed && (printed->player == scene::everyone || printed->player == game.viewer)) print(*printed);
        const auto* message = std::get_if<scene::Message>(&event);
        if (message && message->player == game.viewer) messages_.post(art_->text(message->key), Messages::From::Game);
    }
    automap_.enter(game);
    if (scene.map != level_) enter_level(scene.map);

    Sounds sounds;
    if (std::exchange(last_tic_, scene.tic) == scene.tic) return sounds;
    if (scene.phase == scene::Phase::Level) status_bar_.tick(game.player());
    const bool past_counting = scene.phase == scene::Phase::Tally && scene.tally.stage != scene::Tally::Stage::Counting;
    tics_past_counting_ = past_counting ? tics_past_counting_ + 1 : 0;
    if (scene.phase == scene::Phase::Finale && stamps_the_end(scene.finale)) {
        sounds.push_back(SoundId::Pistol);
    }
    if (shows_cast(scene)) {
        cast_call_.tick(art_->defs(), sounds);
    } else {
        cast_call_ = {};
    }
    return sounds;
}

void Display::enter_level(Name map) {
    level_ = map;
    const Name own = art_->defs().level(map).border_flat;
    const gfx::Flat* flat = own.empty() ? nullptr : art_->graphics().find_flat(own);
    border_ = flat ? flat : art_->border_flat();
    status_bar_.forget_drawing();
}

void Display::print(const scene::ScriptMessage& message) {
    if (!message.log_only) return script_messages_.post(message);
    messages_.post(message.text, Messages::From::Game);
    if (script_log_.size() < longest_script_log) script_log_.push_back(message.text);
}

Sounds Display::press(const scene::Scene& scene) {
    Sounds sounds;
    if (shows_cast(scene)) cast_call_.kill(art_->defs(), sounds);
    return sounds;
}

gfx::Rect Display::view_area(const gfx::Canvas& canvas, const scene::Scene& scene,
                             const Preferences& preferences) const {
    if (scene.phase != scene::Phase::Level || map_hides_view(preferences)) return {};
    return view_window(Layout(canvas), preferences.screen_size);
}

void Display::draw(gfx::Canvas& canvas, const GameView& game, const Preferences& preferences, bool intact) {
    const Painter painter{.canvas = canvas, .art = *art_, .border = border_};
    const scene::Scene& scene = game.scene;
    if (scene.phase == scene::Phase::Level) {
        draw_level(painter, game, preferences, intact);
    } else {
        status_bar_.forget_drawing();
        draw_between_levels(canvas, game);
    }
    messages_.draw(painter.within(above_status_bar(painter.layout)), preferences);
    if (scene.paused) {
        draw_pause_sign(painter, view_area(canvas, scene, preferences));
        status_bar_.forget_drawing();  // A WAD's own sign may reach it.
    }
}

void Display::draw_between_levels(gfx::Canvas& canvas, const GameView& game) const {
    const Painter painter{canvas, *art_};
    if (game.scene.phase == scene::Phase::Tally) {
        draw_tally(painter, game, tics_past_counting_);
    } else if (shows_cast(game.scene)) {
        cast_call_.draw(painter, game.scene.finale.backdrop);
    } else if (game.scene.phase == scene::Phase::Finale) {
        draw_finale(painter, game.scene.finale);
    }
}

void Display::draw_level(const Painter& painter, const GameView& game, const Preferences& preferences, bool intact) {
    const bool has_bar = preferences.screen_size <= Preferences::screen_with_bar || map_hides_view(preferences);
    const bool has_hud = !has_bar && preferences.screen_size == Preferences::screen_with_hud;
    const gfx::Rect room = has_bar ? above_status_bar(painter.layout) : painter.canvas.bounds();
    const Painter above = painter.within(room);

    if (map_hides_view(preferences)) {
        painter.canvas.fill(room, art_->pixel(Ink::Black));
    } else {
        const gfx::Rect view = view_window(painter.layout, preferences.screen_size);
        draw_window_border(painter, view);
        if (!automap_.shown()) draw_crosshair(painter, view, preferences.crosshair);
    }

    LevelLines lines{.stats = preferences.level_stats, .timer = preferences.timer};
    if (automap_.shown()) {
        automap_.draw(above, game, preferences);
        lines = {automap_.title(), true, true};
    }
    const int hud_rows = has_hud ? painter.layout.to_canvas({0, 0, 0, corner_hud_height}).height : 0;
    draw_level_lines(above, game, lines,
                     leaves_room_for_seek_bar_ ? seek_bar_top(painter.canvas) : room.bottom() - hud_rows);

    script_messages_.draw(above);
    if (has_hud) draw_corner_hud(painter, game);
    if (has_bar) {
        status_bar_.draw(painter, game, intact);
    } else {
        status_bar_.forget_drawing();
    }
}

int Display::palette(const GameView& game, const Preferences& preferences) const {
    if (game.scene.phase != scene::Phase::Level) return 0;
    return flash_palette(game.player(), preferences.reduced_flashing);
}

}  // namespace gehenna::ui
