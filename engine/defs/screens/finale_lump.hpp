#pragma once

#include <optional>
#include <string>
#include <vector>

#include "defs/definitions.hpp"
#include "defs/screens/colouring.hpp"
#include "wad/archive.hpp"

namespace gehenna::defs {

/// What is stamped on the bunny scroll once it stops.
struct EndSign {
    std::vector<Name> pictures;  ///< Each after the first comes with the sound.
    SoundId sound = SoundId::None;
    int x = 0, y = 0;
};

/// A cast call's frames lie end to end on one timeline: the first member alive, then dying, then the second alive.
/// So a time, in tics, is all the state that playing it needs.
struct CastTimeline {
    struct Member {
        std::string name;
        SoundId alert = SoundId::None;
        int enters = 0, dies = 0, end = 0;
    };

    struct Frame {
        Name picture;
        Colouring colouring;
        bool flipped = false;
        SoundId sound = SoundId::None;
        int start = 0, end = 0;
    };

    std::vector<Member> members;
    std::vector<Frame> frames;

    // Any time is safe, if there are members.
    const Member& member_at(int time) const;
    const Frame& frame_at(int time) const;
};

/// An ending that UMAPINFO's `endfinale` names.
struct FinaleLump {
    Ending ending;
    bool leads_on = false;  ///< The next level follows it.
    EndSign sign;
    CastTimeline cast;  ///< It has members if the ending is a cast call.
};

/// Nothing, with a warning, if the lump cannot be used.
std::optional<FinaleLump> read_finale(const Definitions& defs, const wad::Archive& archive, LumpId lump,
                                      Diagnostics& diagnostics);

}  // namespace gehenna::defs
