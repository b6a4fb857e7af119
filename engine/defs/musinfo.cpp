#include <fmt/core.h>

#include "core/text.hpp"
#include "defs/level_lumps.hpp"
#include "defs/scanner.hpp"

namespace gehenna::defs {

// A map's name, then pairs of a number and a song.
void read_musinfo(Definitions& defs, const wad::Archive& archive, Diagnostics& diagnostics) {
    const LumpId lump = archive.find("MUSINFO");
    if (lump == LumpId::None) return;
    Scanner scanner(as_text(archive.bytes(lump)), archive.place(lump), Scanner::Comments::CAndSemicolon, diagnostics);
    Name map;
    while (!scanner.done()) {
        const Token token = scanner.take();
        const std::optional<int> number = parse_int(token.text);
        if (!number) {
            map = token.text;
            continue;
        }
        const Token song = scanner.take();
        if (map.empty()) {
            scanner.warn(token, "a map's name must come before its songs");
        } else if (song.text.empty() || archive.find(song.text) == LumpId::None) {
            scanner.warn(song, fmt::format("there is no song \"{}\"", Name(song.text).view()));
        } else {
            defs.music_changes[map][*number] = song.text;
        }
    }
}

}  // namespace gehenna::defs
