#pragma once

#include "sim/level.hpp"

namespace gehenna::sim {

inline void play_sound(Level& level, SoundId sound, const scene::SoundSource& source = {},
                       int listener = scene::everyone) {
    if (sound != SoundId::None) level.report.events.emplace_back(scene::SoundStarted{sound, source, listener});
}

inline bool is_silent(const Level& level, SectorId sector) {
    return level.has_action_specials() && level.sector_play[sector].options.has(defs::SectorOption::Silent);
}

inline void play_sound(Level& level, SoundId sound, const Actor& actor) {
    if (is_silent(level, actor.sector)) return;
    play_sound(level, sound, {scene::SoundSource::Kind::Actor, actor.number, actor.position});
}

inline void play_sound(Level& level, SoundId sound, const Actor& actor, bool heard_everywhere) {
    heard_everywhere ? play_sound(level, sound) : play_sound(level, sound, actor);
}

inline void play_sound(Level& level, SoundId sound, SectorId sector) {
    if (is_silent(level, sector)) return;
    play_sound(level, sound,
               {scene::SoundSource::Kind::Sector, index_of(sector), centre_of(level.map().sectors[sector].box)});
}

inline void play_sound(Level& level, SoundId sound, LineId line) {
    if (is_silent(level, level.line(line).front)) return;
    play_sound(level, sound, {scene::SoundSource::Kind::Line, index_of(line), centre_of(level.line(line).box)});
}

/// Only that player hears it.
inline void play_sound(Level& level, SoundId sound, const Player& player) {
    play_sound(level, sound, scene::SoundSource{}, level.number_of(player));
}

/// `key` must outlive the level: pass a literal, or a string of the definitions.
inline void tell(Level& level, const Player& player, std::string_view key) {
    level.report.events.emplace_back(scene::Message{level.number_of(player), key});
}

}  // namespace gehenna::sim
