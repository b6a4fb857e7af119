#include "wad/writer.hpp"

namespace gehenna::wad {

Bytes write_wad(std::span<const NamedBytes> lumps, WadKind kind) {
    constexpr std::size_t header_size = 12;
    ByteWriter directory;
    std::size_t offset = header_size;
    for (const NamedBytes& lump : lumps) {
        directory.u32(offset);
        directory.u32(lump.bytes.size());
        directory.name(lump.name);
        offset += lump.bytes.size();
    }

    ByteWriter file;
    file.text(kind == WadKind::Iwad ? "IWAD" : "PWAD");
    file.u32(lumps.size());
    file.u32(offset);
    for (const NamedBytes& lump : lumps) file.append(lump.bytes);
    file.append(directory.bytes);
    return std::move(file.bytes);
}

}  // namespace gehenna::wad
