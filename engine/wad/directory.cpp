#include "wad/directory.hpp"

#include <fmt/core.h>

#include "wad/limits.hpp"

namespace gehenna::wad {
namespace {

constexpr std::size_t wad_header_size = 12;
constexpr std::size_t wad_entry_size = 16;
constexpr std::size_t flat_size = 64 * 64;

struct Markers {
    Name start, end;
    Namespace space;
};

/// Any start pairs with any end of its namespace, as tools mixed them.
constexpr Markers all_markers[] = {
    {"S_START", "S_END", Namespace::Sprites},    {"SS_START", "SS_END", Namespace::Sprites},
    {"F_START", "F_END", Namespace::Flats},      {"FF_START", "FF_END", Namespace::Flats},
    {"C_START", "C_END", Namespace::Colormaps},  {"CC_START", "CC_END", Namespace::Colormaps},
    {"TX_START", "TX_END", Namespace::Textures}, {"P_START", "P_END", Namespace::Global},
    {"PP_START", "PP_END", Namespace::Global},   {"HI_START", "HI_END", Namespace::Foreign},
    {"VX_START", "VX_END", Namespace::Foreign},  {"A_START", "A_END", Namespace::Foreign},
};

const Markers* markers_named(Name name) {
    for (const Markers& markers : all_markers) {
        if (name == markers.start || name == markers.end) return &markers;
    }
    return nullptr;
}

/// Such as F1_START, which only groups flats.
bool is_inner_marker(const Entry& entry) {
    return entry.size == 0 && (entry.name.view().ends_with("_START") || entry.name.view().ends_with("_END"));
}

bool has_sprite_name(std::string_view name) {
    const auto is_view = [&](std::size_t at) { return name[at] >= 'A' && name[at + 1] >= '0' && name[at + 1] <= '8'; };
    return (name.size() == 6 && is_view(4)) || (name.size() == 8 && is_view(4) && is_view(6));
}

bool could_belong(const Entry& entry, Namespace space) {
    if (space == Namespace::Flats) return entry.size == flat_size;
    return space == Namespace::Sprites && has_sprite_name(entry.name.view());
}

void guess_namespace(Entry& entry, Namespace space) {
    entry.space = space;
    entry.guessed = true;
}

/// For lumps outside all markers. DOS Doom let a PWAD add flats by putting F_END alone after them.
void assign_unmarked(std::span<Entry> run, const Markers* lone_end, const Archive& earlier) {
    for (Entry& entry : run) {
        for (const Namespace space : {Namespace::Flats, Namespace::Sprites}) {
            if (!could_belong(entry, space)) continue;
            if ((lone_end && lone_end->space == space) || earlier.find(entry.name, space) != LumpId::None) {
                guess_namespace(entry, space);
            }
        }
    }
}

void assign_marked(std::span<Entry> run, Namespace space, bool closed) {
    for (Entry& entry : run) {
        if (is_inner_marker(entry)) continue;
        if (closed) {
            entry.space = space;
        } else if (could_belong(entry, space) || space == Namespace::Colormaps || space == Namespace::Textures) {
            guess_namespace(entry, space);
        }
    }
}

}  // namespace

bool has_wad_signature(const File& file) {
    const Bytes start = file.read(0, 4);
    return as_text(start) == "IWAD" || as_text(start) == "PWAD";
}

std::vector<Entry> read_directory(const File& file, Diagnostics& diagnostics) {
    const Place place{file.name()};
    constexpr const char* fetch_again = "download or save it again";
    if (file.size() == 0) throw Refusal(place, "is empty", fetch_again);
    if (!has_wad_signature(file)) throw Refusal(place, "is not a WAD: it does not begin with IWAD or PWAD");
    const Bytes header = file.read(0, wad_header_size);
    if (header.empty()) throw Refusal(place, "is cut short in its header", fetch_again);

    ByteReader reader(header);
    reader.skip(4);
    const std::uint64_t count = reader.u32();
    const std::uint64_t offset = reader.u32();
    if (count > max_lumps) throw Refusal(place, fmt::format("claims {} lumps, over the limit of {}", count, max_lumps));
    const Bytes table = file.read(offset, count * wad_entry_size);
    if (table.size() != count * wad_entry_size) {
        throw Refusal(place,
                      fmt::format("is cut short: it has {} bytes, and its directory ends at {}", file.size(),
                                  offset + count * wad_entry_size),
                      fetch_again);
    }

    std::vector<Entry> entries(count);
    reader = ByteReader(table);
    for (Entry& entry : entries) {
        entry.position = static_cast<std::uint32_t>(std::min<std::uint64_t>(reader.u32(), file.size()));
        entry.size = reader.u32();
        entry.name = reader.name();
        if (const std::uint64_t left = file.size() - entry.position; entry.size > left) {
            diagnostics.warn({.file = file.name(), .lump = entry.name.text()}, "runs past the end of the file",
                             fmt::format("using the {} bytes that are there", left));
            entry.size = static_cast<std::uint32_t>(left);
        }
        if (entry.size > max_lump_size) {
            throw Refusal({.file = file.name(), .lump = entry.name.text()},
                          fmt::format("is over the limit of {} MiB", max_lump_size / mebibyte));
        }
    }
    return entries;
}

void assign_namespaces(std::vector<Entry>& entries, const Archive& earlier) {
    const Markers* open = nullptr;
    std::size_t first = 0;
    for (std::size_t index = 0; index <= entries.size(); ++index) {
        const Markers* met = index < entries.size() ? markers_named(entries[index].name) : nullptr;
        if (!met && index < entries.size()) continue;

        const bool ends = met && entries[index].name == met->end;
        const std::span run = std::span(entries).subspan(first, index - first);
        if (open) {
            assign_marked(run, open->space, met && met->space == open->space);
        } else {
            assign_unmarked(run, ends ? met : nullptr, earlier);
        }
        open = ends ? nullptr : met;
        first = index + 1;
    }
}

Namespace namespace_of_folder(std::string_view folder) {
    if (folder == "sprites") return Namespace::Sprites;
    if (folder == "flats") return Namespace::Flats;
    if (folder == "colormaps") return Namespace::Colormaps;
    if (folder == "textures") return Namespace::Textures;
    for (const std::string_view global : {"", "graphics", "patches", "sounds", "music", "maps"}) {
        if (folder == global) return Namespace::Global;
    }
    return Namespace::Foreign;
}

}  // namespace gehenna::wad
