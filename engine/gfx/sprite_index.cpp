#include "gfx/sprite_index.hpp"

#include <unordered_map>

namespace gehenna::gfx {
namespace {

/// `code` is a frame's letter and a rotation's digit.
void add_view(std::vector<SpriteIndex::Frame>& frames, std::string_view code, SpriteIndex::View view) {
    constexpr char last_letter = ']';
    if (code[0] < 'A' || code[0] > last_letter || code[1] < '0' || code[1] > '8') return;
    const std::size_t frame = code[0] - 'A';
    if (frame >= frames.size()) frames.resize(frame + 1);
    if (code[1] == '0') {
        frames[frame].fill(view);
    } else {
        frames[frame][code[1] - '1'] = view;
    }
}

void borrow_lacking_views(SpriteIndex::Frame& frame) {
    for (std::size_t i = 1; i < 2 * frame.size(); ++i) {
        SpriteIndex::View& view = frame[i % frame.size()];
        if (view.lump == LumpId::None) view = frame[(i - 1) % frame.size()];
    }
}

}  // namespace

SpriteIndex::SpriteIndex(const wad::Archive& archive, const Table<SpriteId, Name>& sprites) {
    std::unordered_map<Name, int, Name::Hash> set_by_name;
    for (const Name name : sprites) {
        set_of_.add(set_by_name.try_emplace(name, static_cast<int>(set_by_name.size())).first->second);
    }
    sets_.resize(set_by_name.size());

    for (const LumpId lump : archive.list(wad::Namespace::Sprites)) {
        const std::string_view name = archive[lump].name.view();
        const auto set = set_by_name.find(name.substr(0, 4));
        if (name.size() < 6 || archive[lump].size == 0 || set == set_by_name.end()) continue;
        add_view(sets_[set->second], name.substr(4), {lump, false});
        if (name.size() == 8) add_view(sets_[set->second], name.substr(6), {lump, true});
    }
    for (std::vector<Frame>& frames : sets_) {
        for (Frame& frame : frames) borrow_lacking_views(frame);
    }
}

}  // namespace gehenna::gfx
