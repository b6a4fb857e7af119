#pragma once

#include <memory>
#include <string_view>

#include "game/game.hpp"
#include "gfx/graphics.hpp"
#include "support/wad_sketch.hpp"

// A small game with a little of everything, for a fuzzer's input to take a part in.

namespace gehenna::fuzzing {

test::MapSketch arena();

/// An IWAD with the arena as MAP01 and MAP02, and then `file`. Throws `Refusal`.
std::shared_ptr<const game::Content> load_over_arena(Bytes file, Diagnostics& diagnostics);
/// The same for a file that holds only a map, and much quicker: the definitions are the IWAD's.
std::shared_ptr<const game::Content> load_map_over_arena(Bytes file, Diagnostics& diagnostics);
/// Likewise for one that holds only pictures and their lists.
std::shared_ptr<const game::Content> load_pictures_over_arena(Bytes file, Diagnostics& diagnostics);
const std::shared_ptr<const game::Content>& arena_content();

/// MAP01, by the rules that `choice` picks.
game::Setup arena_setup(std::size_t choice);

/// Picks the inputs for which a target does what is slow. It goes by a hash, which no mutation keeps: the fuzzer
/// would breed inputs of a chosen size, as they reach more code.
inline bool one_in(std::size_t count, ByteView input) {
    return std::hash<std::string_view>()(as_text(input)) % count == 0;
}
inline bool is_rare(ByteView input) {
    return one_in(64, input);
}

/// Runs, turns, shoots and uses.
void play(game::Game& game, int tics);
void draw(const game::Game& game);
/// With pictures that an earlier run has decoded.
void draw(const game::Game& game, const gfx::Graphics& graphics);

/// Lets one input stand for several lumps, each free to change its size.
test::WadSketch& split_into(test::WadSketch& wad, std::span<const Name> names, ByteView input);
Bytes join_from(test::WadSketch wad, std::span<const Name> names);

}  // namespace gehenna::fuzzing
