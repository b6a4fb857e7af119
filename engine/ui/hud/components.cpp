#include "ui/hud/components.hpp"

#include "core/words.hpp"

namespace gehenna::ui {
namespace {

void write_count(InkedText& text, std::string_view label, int found, int total) {
    text.add(label);
    text.format(found >= total ? Ink::Gold : Ink::White, "{}/{}", found, total);
}

void write_stats(InkedText& text, const scene::Scene& scene, std::string_view separator) {
    scene::Score found;
    for (const scene::Player& player : scene.players) {
        if (player.present) found = found + player.score;
    }
    write_count(text, "K ", found.kills, scene.totals.kills);
    text.add(separator);
    write_count(text, "I ", found.items, scene.totals.items);
    text.add(separator);
    write_count(text, "S ", found.secrets, scene.totals.secrets);
}

void write_coordinates(InkedText& text, const scene::Camera& camera, std::string_view separator) {
    text.add("X ");
    text.format(Ink::White, "{}{}", camera.position.x.to_int(), separator);
    text.add("Y ");
    text.format(Ink::White, "{}{}", camera.position.y.to_int(), separator);
    text.add("A ");
    text.format(Ink::White, "{}", static_cast<int>(camera.angle.to_degrees()));
}

}  // namespace

void write_component(InkedText& text, const defs::element::Readout& readout, const HudState& state) {
    using enum defs::Component;
    const std::string_view separator = readout.vertical ? "\n" : "  ";
    switch (readout.component) {
    case Message: text.add(state.message); break;
    case LevelTitle: text.add(state.level.title); break;
    case Stats: write_stats(text, state.game.scene, separator); break;
    case Time: text.format(Ink::Green, "{}", clock_time(state.game.scene.world.tic)); break;
    case Coordinates: write_coordinates(text, state.game.player().camera, separator); break;
    default: break;
    }
}

std::string_view text_of(const defs::element::String& string, const defs::LevelInfo& level) {
    using enum defs::element::String::Source;
    const std::size_t label_end = level.title.size() > level.name.size() ? level.title.find(": ") : std::string::npos;
    switch (string.source) {
    case Title: return level.title;
    case Label: return label_end == std::string::npos ? "" : std::string_view(level.title).substr(0, label_end);
    case Author: return level.author;
    default: return string.text;
    }
}

}  // namespace gehenna::ui
