#include "ui/automap/automap.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace gehenna::ui {
namespace {

constexpr double usual_scale = 0.12;
constexpr double minimap_scale = 0.05;
constexpr double closest_scale = 4;
constexpr double zoom_a_tic = 1.03;
constexpr double pan_a_tic = 5;  ///< In the design's pixels.
constexpr std::size_t most_marks = 99;
constexpr std::size_t visits_kept = 4;
constexpr std::uint8_t stored_version = 1;

/// The scale at which all of `bounds` fits above the status bar, with a little to spare.
double scale_to_fit(const Box& bounds) {
    constexpr double width = 300, height = 185;  // In square pixels.
    const Spot size = spot_of({bounds.right, bounds.top}) - spot_of({bounds.left, bounds.bottom});
    return std::min({width / (size.x + 1), height / (size.y + 1), closest_scale});
}

}  // namespace

Automap::Automap(const Art& art) : art_(&art), pen_(art.graphics().palette()), scale_(usual_scale) {}

std::string Automap::toggle_follow() {
    follows_ = !follows_;
    whole_level_ = false;
    return std::string(art_->text(follows_ ? "AMSTR_FOLLOWON" : "AMSTR_FOLLOWOFF"));
}

std::string Automap::add_mark() {
    if (visit_.marks.size() >= most_marks) visit_.marks.erase(visit_.marks.begin());
    visit_.marks.push_back(vec2_of(centre_));
    return fmt::format("{} {}", art_->text("AMSTR_MARKEDSPOT"), visit_.marks.size());
}

std::string Automap::clear_marks() {
    visit_.marks.clear();
    return std::string(art_->text("AMSTR_MARKSCLEARED"));
}

void Automap::pan(double right, double up) {
    if (follows_ || (right == 0 && up == 0)) return;
    whole_level_ = false;
    const Spot moved = centre_ + turned({right, up}, -turn_) * (pan_a_tic / scale_);
    centre_ = {std::clamp(moved.x, bounds_.left.to_double(), bounds_.right.to_double()),
               std::clamp(moved.y, bounds_.bottom.to_double(), bounds_.top.to_double())};
}

void Automap::zoom(double in) {
    if (in == 0) return;
    if (std::exchange(whole_level_, false)) scale_ = scale_to_fit(bounds_);
    const double furthest = std::min(scale_to_fit(bounds_) / 2, usual_scale);
    scale_ = std::clamp(scale_ * std::pow(zoom_a_tic, in), furthest, closest_scale);
}

void Automap::reveal_more() {
    revealed_ = revealed_ == Revealed::AllThings ? Revealed::Seen : static_cast<Revealed>(index_of(revealed_) + 1);
}

void Automap::see(const GameView& game, std::span<const LineId> lines) {
    enter(game);
    for (const LineId line : lines) {
        if (game.map.lines.has(line)) visit_.seen[index_of(line)] = true;
    }
}

// Stored as: version, line count, a bit for each line from the lowest, mark count, and each mark's x and y.
Bytes Automap::store() const {
    ByteWriter writer;
    writer.u8(stored_version);
    writer.u32(visit_.seen.size());
    Bytes bits((visit_.seen.size() + 7) / 8);
    for (std::size_t line = 0; line < visit_.seen.size(); ++line) bits[line / 8] |= int{visit_.seen[line]} << line % 8;
    writer.append(bits);
    writer.u8(visit_.marks.size());
    for (const Vec2 mark : visit_.marks) {
        writer.u32(mark.x.raw);
        writer.u32(mark.y.raw);
    }
    return writer.bytes;
}

void Automap::restore(const GameView& game, ByteView stored) {
    enter(game);
    ByteReader reader(stored);
    if (reader.u8() != stored_version || reader.u32() != visit_.seen.size()) return;
    const ByteView bits = reader.take((visit_.seen.size() + 7) / 8);
    std::vector<Vec2> marks(std::min<std::size_t>(reader.u8(), most_marks));
    for (Vec2& mark : marks) mark = {Fixed{reader.i32()}, Fixed{reader.i32()}};
    if (reader.overran()) return;

    for (std::size_t line = 0; line < visit_.seen.size(); ++line)
        visit_.seen[line] = (bits[line / 8] >> line % 8 & 1) != 0;
    visit_.marks = std::move(marks);
}

void Automap::reset() {
    visit_ = {};
    earlier_visits_.clear();
    revealed_ = Revealed::Seen;
    shown_ = false;
}

void Automap::enter(const GameView& game) {
    const auto is_this_visit = [&game](const Visit& visit) {
        return visit.map == game.map.name && visit.level_loads == game.scene.level_loads &&
               static_cast<int>(visit.seen.size()) == game.map.lines.size();
    };
    if (is_this_visit(visit_)) return;

    const Name last_map = visit_.map;
    const auto earlier = std::find_if(earlier_visits_.begin(), earlier_visits_.end(), is_this_visit);
    if (earlier != earlier_visits_.end()) {
        std::swap(visit_, *earlier);
    } else {
        if (earlier_visits_.size() == visits_kept) earlier_visits_.erase(earlier_visits_.begin());
        earlier_visits_.push_back(std::move(visit_));
        visit_ = {game.map.name, game.scene.level_loads, std::vector<bool>(game.map.lines.size()), {}};
    }
    title_ = art_->defs().level(game.map.name).title;
    bounds_ = map::extent_of(game.map);
    highlighted_.clear();
    if (last_map == visit_.map) return;
    centre_ = spot_of(game.camera().position);
    whole_level_ = false;
    if (!last_map.empty()) shown_ = false;
}

MapDrawer Automap::drawer_for(const Painter& painter, const GameView& game, const Preferences& preferences) {
    if (follows_) {
        centre_ = spot_of(game.camera().position);
        turn_ = std::numbers::pi / 2 - radians_of(game.camera().angle);
    }
    if (!preferences.map_rotates) turn_ = 0;
    if (!whole_level_) return {painter, pen_, centre_, scale_, turn_};
    const Spot middle = (spot_of({bounds_.left, bounds_.bottom}) + spot_of({bounds_.right, bounds_.top})) * 0.5;
    return {painter, pen_, middle, scale_to_fit(bounds_), 0};
}

void Automap::draw(const Painter& painter, const GameView& game, const Preferences& preferences) {
    enter(game);
    const MapDrawer drawer = drawer_for(painter, game, preferences);
    if (preferences.map_grid) drawer.draw_grid(game.map.blockmap.origin);
    drawer.draw_lines(game, visit_.seen, revealed_, inks_of(preferences.map_scheme));
    for (const SectorId sector : highlighted_) {
        if (game.map.sectors.has(sector)) drawer.draw_outline(game.map, sector);
    }
    if (revealed_ == Revealed::AllThings) drawer.draw_things(game);
    if (revealed_ == Revealed::AllThings || preferences.map_keys) drawer.draw_keys(game, visit_.seen, revealed_);
    drawer.draw_players(game);
    drawer.draw_marks(visit_.marks);
    if (!follows_) drawer.draw_centre();
}

void Automap::draw_minimap(const Painter& painter, const GameView& game, const Preferences& preferences, double zoom) {
    enter(game);
    const double turn = preferences.map_rotates ? std::numbers::pi / 2 - radians_of(game.camera().angle) : 0;
    const MapDrawer drawer(painter, pen_, spot_of(game.camera().position), minimap_scale * zoom, turn);
    drawer.draw_lines(game, visit_.seen, revealed_, inks_of(preferences.map_scheme));
    drawer.draw_players(game);
}

}  // namespace gehenna::ui
