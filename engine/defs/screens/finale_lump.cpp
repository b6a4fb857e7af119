#include "defs/screens/finale_lump.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "core/time.hpp"
#include "defs/screens/references.hpp"

namespace gehenna::defs {
namespace {

constexpr int most_sign_pictures = 100;
constexpr int longest_cast_frame = 60_seconds;

template <class Part>
const Part& part_at(const std::vector<Part>& parts, int time) {
    return *std::partition_point(parts.begin(), parts.end() - 1, [time](const Part& part) { return part.end <= time; });
}

/// `pattern` with `number` in place of its "%d", "%i" or "%02d".
Name numbered_by_pattern(std::string_view pattern, int number) {
    const std::size_t start = pattern.find('%');
    const std::size_t end = pattern.find_first_of("di", start);
    if (end == std::string_view::npos) return pattern;
    const int digits = std::clamp(parse_int(pattern.substr(start + 1, end - start - 1)).value_or(1), 1, 8);
    return fmt::format("{}{:0{}}{}", pattern.substr(0, start), number, digits, pattern.substr(end + 1));
}

EndSign read_end_sign(const wad::JsonValue& bunny, const References& references) {
    EndSign sign{.sound = references.sound(bunny["overlaysound"]),
                 .x = read_coordinate(bunny["overlayx"]),
                 .y = read_coordinate(bunny["overlayy"])};
    // The specification calls this field an integer, so lumps with no sign have a number there.
    if (!bunny["overlay"].is_text() || bunny["overlay"].text().empty()) return sign;
    const int count = bunny["overlaycount"].integer_in(0, most_sign_pictures);
    for (int number = 0; number <= count; ++number) {
        const Name picture = numbered_by_pattern(bunny["overlay"].text(), number);
        // The count may or may not include the picture numbered 0.
        if (references.has_picture(picture)) {
            sign.pictures.push_back(picture);
        } else if (number < count) {
            bunny["overlay"].warn(fmt::format("there is no picture {}", picture.view()), "leaving it out");
        }
    }
    return sign;
}

/// Returns the time at which they end.
int add_cast_frames(std::vector<CastTimeline::Frame>& frames, const wad::JsonValue& list, References& references) {
    for (const wad::JsonValue& json : list.required().items()) {
        const int start = frames.empty() ? 0 : frames.back().end;
        frames.push_back({.picture = references.picture(json["lump"]),
                          .colouring = references.colouring(json),
                          .flipped = json["flipped"].boolean(),
                          .sound = references.sound(json["sound"]),
                          .start = start,
                          .end = start + std::clamp(json["duration"].tics(), 1, longest_cast_frame)});
    }
    return frames.back().end;
}

CastTimeline read_cast(const wad::JsonValue& roll_call, References& references) {
    CastTimeline cast;
    // Lumps say "castanims", and the specification "castmembers".
    const wad::JsonValue members = roll_call[roll_call["castmembers"] ? "castmembers" : "castanims"];
    for (const wad::JsonValue& json : members.required().items()) {
        CastTimeline::Member member{.name = std::string(references.defs().text(json["name"].text())),
                                    .alert = references.sound(json["alertsound"]),
                                    .enters = cast.members.empty() ? 0 : cast.members.back().end};
        member.dies = add_cast_frames(cast.frames, json["aliveframes"], references);
        member.end = add_cast_frames(cast.frames, json["deathframes"], references);
        cast.members.push_back(std::move(member));
    }
    return cast;
}

}  // namespace

const CastTimeline::Member& CastTimeline::member_at(int time) const {
    return part_at(members, time);
}

const CastTimeline::Frame& CastTimeline::frame_at(int time) const {
    return part_at(frames, time);
}

std::optional<FinaleLump> read_finale(const Definitions& defs, const wad::Archive& archive, LumpId lump,
                                      Diagnostics& diagnostics) {
    using enum Ending::Kind;
    References references(defs, &archive, diagnostics);
    FinaleLump finale;
    const bool used = wad::read_json(archive, lump, {"finale"}, diagnostics, [&](const wad::JsonValue& data) {
        Ending& ending = finale.ending;
        ending.kind = data["type"].required().choice(Cast);
        ending.picture = references.picture(data["background"].required());
        ending.music = references.song(data["music"]);
        ending.music_loops = data["musicloops"].boolean(ending.kind != Bunny);
        finale.leads_on = data["donextmap"].boolean();
        if (ending.kind == Bunny) {
            ending.second_picture = references.picture(data["bunny"]["stitchimage"].required());
            finale.sign = read_end_sign(data["bunny"], references);
        }
        if (ending.kind == Cast) finale.cast = read_cast(data["castrollcall"].required(), references);
    });
    return used ? std::optional(std::move(finale)) : std::nullopt;
}

}  // namespace gehenna::defs
