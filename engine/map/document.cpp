#include "map/document.hpp"

#include <fmt/core.h>

#include <cmath>

namespace gehenna::map {
namespace {

struct SkillBit {
    ThingOption option;
    Flags<Skill> skills;
};

constexpr SkillBit skill_bits[] = {
    {ThingOption::Easy, {Skill::Baby, Skill::Easy}},
    {ThingOption::Medium, Skill::Medium},
    {ThingOption::Hard, {Skill::Hard, Skill::Nightmare}},
};

std::optional<Vec2> middle_of(const Document& document, const Document::Line& line) {
    const auto from = static_cast<std::size_t>(line.from);
    const auto to = static_cast<std::size_t>(line.to);
    const auto& vertices = document.vertices;
    if (from >= vertices.size() || to >= vertices.size()) return std::nullopt;
    return to_position((vertices[from].x + vertices[to].x) / 2, (vertices[from].y + vertices[to].y) / 2);
}

}  // namespace

Flags<ThingOption> Document::Thing::all_options() const {
    Flags<ThingOption> all = options;
    for (const SkillBit& bit : skill_bits) all.set(bit.option, skills.has(bit.skills));
    return all;
}

void Document::Thing::set_all_options(Flags<ThingOption> all) {
    options = all;
    for (const SkillBit& bit : skill_bits) {
        skills.set(bit.skills, all.has(bit.option));
        options.remove(bit.option);
    }
}

std::optional<defs::Dialect> Document::specials_dialect() const {
    if (dialect == "doom" || dialect == "zdoomtranslated" || dialect == "woof") return defs::Dialect::Doom;
    if (dialect == "dsda" || dialect == "zdoom" || dialect == "hexen" || dialect == "eternity")
        return defs::Dialect::Hexen;
    return std::nullopt;
}

std::optional<Vec2> Document::position_of(double x, double y) const {
    // dsda-doom rounds toward zero, and demos depend on it.
    const auto truncated = [](double units) { return std::trunc(units * Fixed::one) / Fixed::one; };
    const bool whole = format != Format::Udmf;
    return whole || has_doom_specials() ? to_position(x, y) : to_position(truncated(x), truncated(y));
}

Place Document::place(Record kind, std::size_t index) const {
    Place place = places[index_of(kind)].at(fmt::format("{} {}", record_names[kind], index));
    if (kind == Record::Thing) place.position = to_position(things[index].x, things[index].y);
    if (kind == Record::Line) place.position = middle_of(*this, lines[index]);
    return place;
}

std::optional<Vec2> to_position(double x, double y) {
    const auto fits = [](double units) { return units >= -32768 && units <= 32767; };
    if (!fits(x) || !fits(y)) return std::nullopt;
    return Vec2{Fixed::nearest(x), Fixed::nearest(y)};
}

}  // namespace gehenna::map
