#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "core/diagnostics.hpp"
#include "core/file.hpp"
#include "core/ids.hpp"
#include "core/name.hpp"
#include "wad/fingerprint.hpp"

namespace gehenna::wad {

/// Lumps between markers, or in a folder of a pk3, are looked up apart from the rest.
/// `Foreign` holds script libraries, and what only other engines use, such as voxels.
enum class Namespace : std::uint8_t { Global, Sprites, Flats, Colormaps, Textures, Foreign, Count };

struct Lump {
    Name name;
    Namespace space = Namespace::Global;
    int source = 0;  ///< Into `Archive::sources()`.
    std::size_t size = 0;
};

/// A WAD, zip, folder or lone lump that was added; a WAD inside a zip is one of its own.
struct Source {
    std::string label;      ///< For messages: "mm.zip/MM.WAD".
    std::string path;       ///< The outermost file on disk; empty for bytes in memory.
    bool cosmetic = false;  ///< It cannot change play, so saves do not depend on it.
};

/// The lumps of all loaded files as one directory, in which the last of a name wins.
/// Once filled, it may be read from any number of threads.
class Archive {
public:
    Archive();
    Archive(Archive&&) noexcept;
    Archive& operator=(Archive&&) noexcept;
    ~Archive();

    /// Adds a WAD, zip, pk3, folder or lone lump. A patch inside a zip becomes a DEHACKED lump. Throws `Refusal`.
    void add(FileOrFolder opened, Diagnostics& diagnostics);
    void add(const std::string& label, Bytes bytes, Diagnostics& diagnostics);

    std::span<const Source> sources() const;
    void mark_cosmetic(int source);
    /// Reads all of a source the first time it is asked for. A WAD has the same one inside a zip as outside.
    Fingerprint fingerprint(int source) const;

    int size() const;
    const Lump& operator[](LumpId id) const;
    /// Where it is in its zip or folder: "textures/wood/dark_planks.png". Empty for a lump of a WAD.
    std::string_view path(LumpId id) const;
    /// Its offset in a WAD, or its index in a zip or folder.
    std::uint32_t position(LumpId id) const;

    LumpId find(Name name, Namespace space = Namespace::Global) const;
    /// Also among the sprites and the textures.
    LumpId find_picture(Name name) const;
    /// `LumpId::None` stands for COLORMAP. WATERMAP is always found: see `built_in_watermap`.
    std::optional<LumpId> find_colormap(Name name) const;
    /// Every global lump of that name, in load order.
    std::vector<LumpId> find_all(Name name) const;
    /// Every lump of a namespace in load order, overridden ones too.
    std::span<const LumpId> list(Namespace space) const;

    /// Read on first use, under a lock, and valid as long as the archive.
    /// Empty for `LumpId::None`, and for a lump that cannot be read: see `report_unreadable`.
    ByteView bytes(LumpId id) const;
    /// The same for a lump that cannot be done without: throws `Refusal` with the reason why it cannot be read.
    ByteView required_bytes(LumpId id) const;
    /// Warns of the lumps that `bytes` could not read since the last call, as a zip is damaged or a file has changed.
    /// That replaces what `diagnostics` says of their being empty. Returns whether there were any.
    bool report_unreadable(Diagnostics& diagnostics) const;
    Place place(LumpId id) const;

private:
    struct Contents;
    std::unique_ptr<Contents> contents_;
};

}  // namespace gehenna::wad
