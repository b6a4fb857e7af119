// The built-in functions for sounds and music.

#include "sim/scripts/actors.hpp"
#include "sim/scripts/host.hpp"
#include "sim/sounds.hpp"
#include "sim/specials/setters.hpp"

namespace gehenna::sim {
namespace {

/// None for a volume of 0. Any other volume is full.
SoundId sound_asked_for(const Level& level, const acs::Call& call, std::size_t name_index, int volume) {
    constexpr int sound_steps = 100;
    call.machine.charge(sound_steps);
    const std::string name = call.text(name_index);
    const SoundId sound = level.defs().logical_sound(name);
    if (sound == SoundId::None) warn_of_missing(level, call, "sound", name);
    return volume > 0 ? sound : SoundId::None;
}

void play_at_actors(Level& level, const acs::Call& call, SoundId sound, bool heard_everywhere) {
    if (call[0] == 0 && activator_of(level, call) == nullptr) return play_sound(level, sound);
    for_actors_asked_for(level, call, 0,
                         [&](const Actor& actor) { play_sound(level, sound, actor, heard_everywhere); });
}

/// "*" is the level's own, and "$MUSIC_RUNNIN" is D_RUNNIN.
Name song_asked_for(const Level& level, const std::string& name) {
    constexpr std::string_view by_key = "$MUSIC_";
    if (name == "*") return level.info().music;
    if (name.starts_with(by_key)) return level.defs().song("D_" + name.substr(by_key.size()));
    return name;
}

}  // namespace

std::optional<int> call_sound_function(Level& level, acs::Builtin builtin, const acs::Call& call) {
    using enum acs::Builtin;
    const auto sound = [&] { return sound_asked_for(level, call, 0, call[1]); };
    const LineId line = call.caller.activator.line;
    switch (builtin) {
    case AmbientSound: play_sound(level, sound()); break;
    case LocalAmbientSound:
        if (const Player* player = activating_player(level, call)) play_sound(level, sound(), *player);
        break;
    case ActivatorSound:
        if (const Actor* actor = activator_of(level, call)) {
            play_sound(level, sound(), *actor);
        } else {
            play_sound(level, sound());
        }
        break;
    case SectorSound:
        line == LineId::None ? play_sound(level, sound()) : play_sound(level, sound(), level.line(line).front);
        break;
    case ThingSound: play_at_actors(level, call, sound_asked_for(level, call, 1, call[2]), false); break;
    case PlaySound: {
        // After the name come a channel, a volume, whether it loops, and how it fades with distance.
        const bool never_fades = call.get(5, 1) == 0;
        play_at_actors(level, call, sound_asked_for(level, call, 1, call.get(3, 1)), never_fades);
        break;
    }
    case StopSound:
        for_actors_asked_for(level, call, 0, [&](const Actor& actor) {
            level.report.events.emplace_back(scene::SoundStopped{actor.number});
        });
        break;
    case SetMusic:
    case LocalSetMusic:
        start(level, {}, defs::action::ChangeMusic{.song = song_asked_for(level, call.text(0)), .loops = true});
        break;
    default: return std::nullopt;
    }
    return 0;
}

}  // namespace gehenna::sim
