#include "gfx/sprite_index.hpp"

#include <unordered_map>

namespace gehenna::gfx {
namespace {

using SpriteFrame = SpriteIndex::Frame;

/// Null if the letter names no frame.
SpriteFrame* frame_named(std::vector<SpriteFrame>& frames, char letter) {
    constexpr char last_letter = ']';
    if (letter < 'A' || letter > last_letter) return nullptr;
    const std::size_t index = letter - 'A';
    if (index >= frames.size()) frames.resize(index + 1);
    return &frames[index];
}

/// Rotation 0 serves every side. If newer lumps replace only some sides of it, the frame still does not turn: it
/// shows its front, whether new or old. So it is in Boom and its descendants.
void add_unturning_view(SpriteFrame& frame, SpriteIndex::View view) {
    for (int rotation = 0; rotation < sprite_rotations; rotation += 2) {
        if (frame.views[rotation].exists()) continue;
        const SpriteIndex::View front = frame.views[0].exists() ? frame.views[0] : view;
        frame.views.fill(front);
        frame.has_odd_rotations = false;
    }
}

/// Lumps come newest first, so a view that is already there stays.
void add_view(SpriteFrame& frame, char code, SpriteIndex::View view) {
    if (code == '0') return add_unturning_view(frame, view);
    constexpr std::string_view codes_in_turn = "192A3B4C5D6E7F8G";
    const std::size_t rotation = codes_in_turn.find(code);
    if (rotation == std::string_view::npos || frame.views[rotation].exists()) return;
    frame.views[rotation] = view;
    frame.has_odd_rotations |= rotation % 2 != 0;
}

void borrow_lacking_views(SpriteFrame& frame) {
    for (int even = 0; even < sprite_rotations; even += 2) {
        if (!frame.views[even].exists()) frame.views[even] = frame.views[even + 1];
    }
    for (int i = 1; i < 2 * sprite_rotations; ++i) {
        SpriteIndex::View& view = frame.views[i % sprite_rotations];
        if (!view.exists()) view = frame.views[(i - 1) % sprite_rotations];
    }
}

}  // namespace

SpriteIndex::SpriteIndex(const wad::Archive& archive, const Table<SpriteId, Name>& sprites) {
    std::unordered_map<Name, int, Name::Hash> set_by_name;
    for (const Name name : sprites) {
        set_of_.add(set_by_name.try_emplace(name, static_cast<int>(set_by_name.size())).first->second);
    }
    sets_.resize(set_by_name.size());

    const std::span<const LumpId> lumps = archive.list(wad::Namespace::Sprites);
    for (auto lump = lumps.rbegin(); lump != lumps.rend(); ++lump) {
        const std::string_view name = archive[*lump].name.view();
        const auto set = set_by_name.find(name.substr(0, 4));
        if (set == set_by_name.end()) continue;
        // After the sprite's name come a frame and a rotation, and perhaps another pair that shows the mirror image.
        constexpr std::size_t plain = 4, mirrored = 6;
        for (const std::size_t pair : {plain, mirrored}) {
            Frame* const frame = name.size() >= pair + 2 ? frame_named(sets_[set->second], name[pair]) : nullptr;
            if (frame == nullptr) continue;
            if (is_sprite_placeholder(archive[*lump])) {
                frame->has_placeholder = true;
            } else {
                add_view(*frame, name[pair + 1], {*lump, pair == mirrored});
            }
        }
    }
    for (std::vector<Frame>& frames : sets_) {
        for (Frame& frame : frames) borrow_lacking_views(frame);
    }
}

}  // namespace gehenna::gfx
