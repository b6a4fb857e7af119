#include "demo/baseline.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/splitting.hpp"
#include "core/text.hpp"
#include "system/files.hpp"

namespace gehenna::demotool {
namespace {

constexpr std::string_view signature = "gehenna baseline ";
constexpr int format_version = 2;
constexpr std::size_t largest_baseline = 2047 * mebibyte;

Bytes packed_block(const auto&... records) {
    Packer packer;
    packer(records...);
    return deflated(packer.bytes);
}

void for_each_line_coordinate(Inputs& inputs, auto visit) {
    for (MapInputs& map : inputs.maps) {
        for (int column = line_column::X; column <= line_column::DeltaY && column < std::ssize(map.lines.columns);
             ++column) {
            for (int& value : map.lines.columns[column]) visit(value);
        }
    }
}

/// Version 2 added fields at the end, so a summary is followed by their defaults, which an older one goes on into.
Summary unpacked_summary(ByteView block, int version, const Place& place) {
    Packer packer{inflated(block, place)};
    if (version == 1) packer(MoreAskedRules{});
    packer(Standards{});
    Summary summary;
    Unpacker(packer.bytes, place)(summary);
    return summary;
}

}  // namespace

void Summary::set_request(const game::RuleRequest& request) {
    rules = {.complevel = request.level     ? index_of(*request.level)
                          : request.vanilla ? AskedRules::vanilla
                                            : AskedRules::unasked,
             .fast = request.fast,
             .respawn = request.respawn,
             .no_monsters = request.no_monsters,
             .pistol_start = request.pistol_start,
             .solo_net = request.solo_net};
    more_rules = {.coop_spawns = request.coop_spawns,
                  .time_limit = request.time_limit,
                  .spechit_address = request.overflows.spechit_address,
                  .donut_height = request.overflows.donut_height,
                  .donut_flat = request.overflows.donut_flat};
}

game::RuleRequest Summary::request() const {
    return {.level = rules::level_numbered(rules.complevel),
            .vanilla = rules.complevel == AskedRules::vanilla,
            .fast = rules.fast,
            .respawn = rules.respawn,
            .no_monsters = rules.no_monsters,
            .pistol_start = rules.pistol_start,
            .solo_net = rules.solo_net,
            .coop_spawns = more_rules.coop_spawns,
            .time_limit = std::clamp(more_rules.time_limit, 0, game::Setup::longest_time_limit),
            .overflows = {.spechit_address = more_rules.spechit_address,
                          .donut_height = more_rules.donut_height,
                          .donut_flat = more_rules.donut_flat}};
}

Inputs Baseline::inputs() const {
    const Bytes bytes = inflated(packed_inputs, place);
    Unpacker unpacker(bytes, place);
    Inputs inputs;
    bool in_whole_units = false;
    unpacker(inputs);
    if (!unpacker.done()) unpacker(in_whole_units);
    if (in_whole_units) for_each_line_coordinate(inputs, [](int& value) { value *= Fixed::one; });
    return inputs;
}

/// Lines are most of the block, and pack a fifth smaller without fractions, which only UDMF gives them.
void Baseline::set_inputs(Inputs inputs) {
    bool in_whole_units = true;
    for_each_line_coordinate(inputs, [&](int value) { in_whole_units &= value % Fixed::one == 0; });
    if (in_whole_units) for_each_line_coordinate(inputs, [](int& value) { value /= Fixed::one; });
    packed_inputs = packed_block(inputs, in_whole_units);
}

Bytes write_baseline(const Baseline& baseline) {
    const std::string first_line = fmt::format("{}{}\n", signature, format_version);
    Packer packer{Bytes(first_line.begin(), first_line.end())};
    packer(packed_block(baseline.summary), baseline.packed_inputs, baseline.history);
    return std::move(packer.bytes);
}

Baseline read_baseline(const std::filesystem::path& path) {
    const Bytes bytes = system::read_file(path, largest_baseline);
    Baseline baseline{.place = {path.string()}};
    std::string_view rest = as_text(bytes);
    if (!rest.starts_with(signature)) throw Refusal(baseline.place, "this is not a baseline");
    rest.remove_prefix(signature.size());
    const int version = parse_int(take_until(rest, '\n')).value_or(0);
    if (version < 1 || version > format_version) {
        throw Refusal(
            baseline.place,
            fmt::format("this baseline is of version {}, and {} is the latest known", version, format_version),
            "use a newer Gehenna, or bless the demo again with -iwad");
    }
    Unpacker unpacker(as_bytes(rest), baseline.place);
    baseline.summary = unpacked_summary(unpacker.view(), version, baseline.place);
    unpacker(baseline.packed_inputs, baseline.history);
    return baseline;
}

}  // namespace gehenna::demotool
