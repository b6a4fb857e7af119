#include "demo/baseline.hpp"

#include <fmt/core.h>

#include "core/splitting.hpp"
#include "core/text.hpp"
#include "system/files.hpp"

namespace gehenna::demotool {
namespace {

constexpr std::string_view signature = "gehenna baseline ";
constexpr int format_version = 1;
constexpr std::size_t largest_baseline = 2047 * mebibyte;

template <class Record>
Bytes packed_block(const Record& record) {
    Packer packer;
    packer(record);
    return deflated(packer.bytes);
}

template <class Record>
Record unpacked_block(ByteView block, const Place& place) {
    const Bytes bytes = inflated(block, place);
    Record record;
    Unpacker(bytes, place)(record);
    return record;
}

}  // namespace

AskedRules AskedRules::from(const game::RuleRequest& request) {
    const int level = request.level ? index_of(*request.level) : request.vanilla ? vanilla : unasked;
    return {level, request.fast, request.respawn, request.no_monsters, request.pistol_start, request.solo_net};
}

game::RuleRequest AskedRules::request() const {
    return {.level = rules::parse_compatibility(std::to_string(complevel)),
            .vanilla = complevel == vanilla,
            .fast = fast,
            .respawn = respawn,
            .no_monsters = no_monsters,
            .pistol_start = pistol_start,
            .solo_net = solo_net};
}

Inputs Baseline::inputs() const {
    return unpacked_block<Inputs>(packed_inputs, place);
}

void Baseline::set_inputs(const Inputs& inputs) {
    packed_inputs = packed_block(inputs);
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
    if (const int version = parse_int(take_until(rest, '\n')).value_or(0); version != format_version) {
        throw Refusal(
            baseline.place,
            fmt::format("this baseline is of version {}, and {} is the latest known", version, format_version),
            "use a newer Gehenna, or bless the demo again with -iwad");
    }
    Unpacker unpacker(as_bytes(rest), baseline.place);
    baseline.summary = unpacked_block<Summary>(unpacker.view(), baseline.place);
    unpacker(baseline.packed_inputs, baseline.history);
    return baseline;
}

std::vector<Exit> exits_of(const game::Game& game) {
    std::vector<Exit> exits;
    for (const game::LevelResult& result : game.results()) {
        const auto [kills, items, secrets] = result.joint_score();
        exits.push_back({result.map, result.secret_exit, result.tics, kills, items, secrets});
    }
    return exits;
}

}  // namespace gehenna::demotool
