#include "sim/overflows/overflows.hpp"

#include "core/bytes.hpp"

namespace gehenna::sim {
namespace {

void report_overflow(Level& level, std::string_view what) {
    level.report.problems.push_back(
        {Severity::Warning, level.map().place, std::string(what), "emulating DOS Doom's overflow"});
}

/// Where a line lay in the memory of the DOS games that recorded the known demos.
Fixed address_of(const Level& level, LineId line) {
    constexpr int line_size = 62;
    return Fixed::wrap(level.rules().options.overflows.spechit_address + std::int64_t{index_of(line)} * line_size);
}

/// The starts were records of five 16-bit numbers: x, y, angle, and two that respawning ignores.
void overwrite_start(Level& level, int number, std::int16_t value) {
    Start& start = level.starts[number / 5];
    if (number % 5 == 0) start.position.x = Fixed::from_int(value);
    if (number % 5 == 1) start.position.y = Fixed::from_int(value);
    if (number % 5 == 2) start.angle = value;
}

/// Writes to the variable that lay `offset` bytes past the intercepts, if play reads it.
void write_past_intercepts(Level& level, int offset, Fixed value) {
    constexpr int starts_offset = 176;
    Opening& opening = level.carried.opening;
    switch (offset) {
    case 12: opening.lower_floor = value; break;
    case 16: opening.bottom = value; break;
    case 20: opening.top = value; break;
    case 24: opening.range = value; break;
    case 160: level.scratch.attack.bullet_slope = value; break;
    case 220: level.grid.columns = value.raw; break;
    case 228: level.grid.origin.x = value; break;
    case 232: level.grid.origin.y = value; break;
    case 240: level.grid.rows = value.raw; break;
    default:
        if (offset < starts_offset || offset >= starts_offset + max_players * 10) break;
        overwrite_start(level, (offset - starts_offset) / 2, static_cast<std::int16_t>(value.raw));
        overwrite_start(level, (offset - starts_offset) / 2 + 1, static_cast<std::int16_t>(value.to_int()));
    }
}

}  // namespace

void overflow_touched_specials(Level& level, LineId line) {
    Scratch& scratch = level.scratch;
    if (scratch.probe.special_count == 9) report_overflow(level, "a thing touched over 8 special lines at once");
    const Fixed address = address_of(level, line);
    if (level.rules().spechit_overwrites_heights) {
        // DOSDoom's compiler laid the variables out in another order.
        if (scratch.probe.special_count == 9) scratch.probe.floor = address;
        if (scratch.probe.special_count == 10) scratch.probe.ceiling = address;
        return;
    }
    switch (scratch.probe.special_count) {
    case 9: scratch.probe.box.top = address; break;
    case 10: scratch.probe.box.bottom = address; break;
    case 11: scratch.probe.box.left = address; break;
    case 12: scratch.probe.box.right = address; break;
    case 13: scratch.sector_change.damage = defs::doom_crushing.damage; break;
    case 14: scratch.sector_change.blocked = true; break;
    default: break;
    }
}

void overflow_intercepts(Level& level, int index, const Intercept& intercept) {
    if (index <= 128) return;
    if (index == 129) report_overflow(level, "a shot met over 128 lines and things");
    const int offset = (index - 129) * 12;
    const bool is_line = intercept.line != LineId::None;
    write_past_intercepts(level, offset, intercept.along);
    write_past_intercepts(level, offset + 4, Fixed{is_line ? 1 : 0});
    // An actor's address depended on the heap. A line's stands in for it.
    write_past_intercepts(level, offset + 8, address_of(level, is_line ? intercept.line : LineId{}));
}

void overflow_short_reject(const map::Map& map, std::vector<std::uint8_t>& bits) {
    std::size_t listed_lines = 0;
    for (const map::Sector& sector : map.sectors) listed_lines += sector.lines.size();
    ByteWriter header;
    header.u32(listed_lines * 4 + 24);  // its size
    header.u32(0);                      // its owner
    header.u32(50);                     // its lifetime: one level
    header.u32(0x1D4A11);               // the mark of every block
    bits.insert(bits.end(), header.bytes.begin(), header.bytes.end());
}

Vec2 overflowed_fog_direction(Angle angle) {
    // The tangents lay just before the sines.
    const auto entry = [](int index) {
        return index < 0 ? tangent_table[index + Angle::steps / 2] : sine_table[index];
    };
    const int step = angle.to_signed() >> Angle::step_shift;
    return {entry(step + Angle::steps / 4), entry(step)};
}

scene::Plane overflowed_donut_floor(Level& level) {
    report_overflow(level, "a donut's ring has a one-sided line");
    const rules::Overflows& memory = level.rules().options.overflows;
    const FlatId flat{memory.donut_flat};
    const defs::Textures& textures = level.defs().textures;
    return {.height = Fixed{memory.donut_height}, .flat = textures.flats.has(flat) ? flat : textures.missing_flat};
}

}  // namespace gehenna::sim
