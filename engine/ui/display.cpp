#include "ui/display.hpp"

#include <utility>

#include "ui/hud/crosshair.hpp"
#include "ui/hud/flash.hpp"
#include "ui/hud/window.hpp"
#include "ui/overlays/seek_bar.hpp"
#include "ui/screens/finale.hpp"
#include "ui/screens/tally.hpp"

namespace gehenna::ui {
namespace {

constexpr std::size_t longest_script_log = 64;

/// Doom II's own. A finale lump's cast is part of play.
bool shows_cast(const scene::Scene& scene) {
    return scene.phase == scene::Phase::Finale && scene.finale.stage == scene::Finale::Stage::Cast &&
           scene.finale.lump.empty();
}

/// Near the top of the view, or of the canvas where there is none.
void draw_pause_sign(const Painter& painter, gfx::Rect view) {
    const Layout layout = painter.layout.from({painter.layout.frame().x, view.y});
    Painter{painter.canvas, painter.art, layout}.picture("M_PAUSE", {design_width / 2, 4}, Align::Centre);
}

}  // namespace

Display::Display(const Art& art) : art_(&art), hud_(art), automap_(art) {}

void Display::reset() {
    hud_.reset();
    messages_ = {};
    script_messages_.clear();
    cast_call_ = {};
    interlevel_ = {};
    automap_.reset();
    last_tic_ = -1;
}

Sounds Display::tick(const GameView& game, std::span<const scene::Event> events, const Preferences& preferences) {
    const scene::Scene& scene = game.scene;
    Sounds sounds;
    messages_.tick();
    // What was printed after the moment that a rewind or a seek went back to has not been printed yet.
    if (scene.tic < last_tic_) script_messages_.clear();
    if (scene.tic != last_tic_ && !scene.paused) script_messages_.tick();
    for (const scene::Event& event : events) {
        if (std::holds_alternative<scene::LevelStarted>(event)) {
            hud_.reset();
            script_messages_.clear();
        }
        const auto* printed = std::get_if<scene::ScriptMessage>(&event);
        if (printed && (printed->player == scene::everyone || printed->player == game.viewer)) print(*printed);
        const auto* message = std::get_if<scene::Message>(&event);
        if (message && message->player == game.viewer) announce(message->key, preferences, sounds);
    }
    // The notice would stand on the tally's scores.
    if (scene.phase != scene::Phase::Level) messages_.post({}, Messages::From::Notice);
    automap_.enter(game);
    if (scene.map != level_.map) enter_level(scene.map);

    if (std::exchange(last_tic_, scene.tic) == scene.tic) return sounds;
    if (scene.phase == scene::Phase::Level) hud_.tick(game.player());
    interlevel_.tick(scene, art_->defs());
    const bool past_counting = scene.phase == scene::Phase::Tally && scene.tally.stage != scene::Tally::Stage::Counting;
    tics_past_counting_ = past_counting ? tics_past_counting_ + 1 : 0;
    if (scene.phase == scene::Phase::Finale) add_finale_sounds(scene.finale, art_->defs(), sounds);
    if (shows_cast(scene)) {
        cast_call_.tick(art_->defs(), sounds);
    } else {
        cast_call_ = {};
    }
    return sounds;
}

void Display::enter_level(Name map) {
    level_ = art_->defs().level(map);
    const Name own = level_.border_flat;
    const gfx::Flat* flat = own.empty() ? nullptr : art_->graphics().find_flat(own);
    border_ = flat ? flat : art_->border_flat();
}

void Display::announce(std::string_view key, const Preferences& preferences, Sounds& sounds) {
    const bool is_notice = key == "SECRETFOUND" && preferences.secret_notice && preferences.messages;
    messages_.post(art_->text(key), is_notice ? Messages::From::Notice : Messages::From::Game);
    if (is_notice) sounds.push_back(art_->defs().logical_sound("misc/secret"));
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
    return view_window(hud_.room(Layout(canvas), preferences, false), preferences.screen_size);
}

void Display::draw(gfx::Canvas& canvas, const GameView& game, const Preferences& preferences, bool intact) {
    const Painter painter{.canvas = canvas, .art = *art_, .border = border_};
    const scene::Scene& scene = game.scene;
    if (scene.phase == scene::Phase::Level) {
        draw_level(painter, game, preferences, intact);
    } else {
        hud_.forget_drawing();
        draw_between_levels(canvas, game, preferences);
        messages_.draw(painter, preferences);
    }
    if (scene.paused) {
        draw_pause_sign(painter, view_area(canvas, scene, preferences));
        hud_.forget_drawing();  // A WAD's own sign may reach it.
    }
}

void Display::draw_between_levels(gfx::Canvas& canvas, const GameView& game, const Preferences& preferences) const {
    const Painter painter{canvas, *art_};
    if (game.scene.phase == scene::Phase::Tally) {
        if (!interlevel_.draw(painter, game.scene)) draw_tally_backdrop(painter, game.scene.tally, tics_past_counting_);
        draw_tally(painter, game, preferences);
    } else if (shows_cast(game.scene)) {
        cast_call_.draw(painter, game.scene.finale.backdrop);
    } else if (game.scene.phase == scene::Phase::Finale) {
        draw_finale(painter, game.scene.finale);
    }
}

void Display::draw_level(const Painter& painter, const GameView& game, const Preferences& preferences, bool intact) {
    using enum defs::AutomapMode;
    const bool map_alone = map_hides_view(preferences);
    const Painter above = painter.within(hud_.room(painter.layout, preferences, map_alone));
    if (map_alone) {
        painter.canvas.fill(above.clip, art_->pixel(Ink::Black));
    } else {
        const gfx::Rect view = view_window(above.clip, preferences.screen_size);
        draw_window_border(above, view);
        const Ink ink = crosshair_ink(preferences.crosshair_colour, game.player().health);
        if (!automap_.shown()) draw_crosshair(painter, view, preferences.crosshair, ink);
    }
    if (automap_.shown()) automap_.draw(above, game, preferences);

    const HudState state{.art = *art_,
                         .game = game,
                         .preferences = preferences,
                         .level = level_,
                         .layout = painter.layout,
                         .automap = map_alone          ? Alone
                                    : automap_.shown() ? OverView
                                                       : Hidden,
                         .message = messages_.shown(Messages::From::Game)};
    hud_.draw(painter, state, automap_, intact,
              leaves_room_for_seek_bar_ ? std::optional(seek_bar_top(painter.canvas)) : std::nullopt);
    script_messages_.draw(above);
    messages_.draw(above, preferences, !hud_.shows_messages(preferences, map_alone));
}

int Display::palette(const GameView& game, const Preferences& preferences) const {
    if (game.scene.phase != scene::Phase::Level) return 0;
    return flash_palette(game.player(), preferences.reduced_flashing);
}

}  // namespace gehenna::ui
