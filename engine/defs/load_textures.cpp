#include "defs/load_textures.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/text.hpp"

namespace gehenna::defs {
namespace {

using wad::Namespace;

constexpr std::size_t patch_name_size = 8, texture_patch_size = 10;
/// Entries may overlap, so a small lump could otherwise list billions.
constexpr std::size_t most_texture_patches = 4'000'000;

struct NamedPatch {
    Name name;
    LumpId lump = LumpId::None;
};

/// The count that opens a lump, cut down to the entries that it has room for.
std::size_t read_count(ByteReader& reader, std::size_t entry_size, const Place& place, Diagnostics& diagnostics) {
    const std::size_t claimed = reader.u32();
    const std::size_t room = reader.remaining() / entry_size;
    if (claimed > room) {
        diagnostics.warn(place, fmt::format("it lists {} entries but has room for {}", claimed, room), "reading those");
    }
    return std::min(claimed, room);
}

std::vector<NamedPatch> read_patch_names(const wad::Archive& archive, Diagnostics& diagnostics) {
    const LumpId lump = archive.find("PNAMES");
    if (lump == LumpId::None) return {};
    ByteReader reader(archive.bytes(lump));
    std::vector<NamedPatch> patches(read_count(reader, patch_name_size, archive.place(lump), diagnostics));
    for (NamedPatch& patch : patches) {
        patch.name = reader.name();
        patch.lump = archive.find_picture(patch.name);
    }
    return patches;
}

/// Reads TEXTURE1 or TEXTURE2. A damaged entry keeps its place, as animations run in this order.
class TextureListReader {
public:
    TextureListReader(const wad::Archive& archive, LumpId lump, std::span<const NamedPatch> patches,
                      Diagnostics& diagnostics)
        : bytes_(archive.bytes(lump)), place_(archive.place(lump)), patches_(patches), diagnostics_(diagnostics) {}

    void add_to(Textures& textures) {
        ByteReader offsets(bytes_);
        const std::size_t count = read_count(offsets, sizeof(std::uint32_t), place_, diagnostics_);
        for (index_ = 0; index_ < count; ++index_) {
            const TextureId id = textures.walls.add(read_texture(offsets.u32()));
            textures.wall_by_name.emplace(textures.walls[id].name, id);  // The first of a name wins.
        }
    }

private:
    Texture read_texture(std::size_t offset) {
        ByteReader reader(bytes_);
        reader.seek(offset);
        Texture texture{.name = reader.name()};
        reader.skip(4);
        texture.width = reader.i16();
        texture.height = reader.i16();
        reader.skip(4);
        const std::size_t count = reader.u16();
        if (reader.overran() || texture.width <= 0 || texture.height <= 0) {
            warn(texture, reader.overran() ? "lies outside the lump" : "has no size", "drawing a placeholder");
            return {texture.name, std::max(texture.width, 1), std::max(texture.height, 1)};
        }
        const std::size_t room = std::min(reader.remaining() / texture_patch_size, patch_budget_);
        if (count > room) warn(texture, "is cut short", "drawing the patches it has");
        patch_budget_ -= std::min(count, room);
        for (std::size_t i = 0; i < std::min(count, room); ++i) read_patch(reader, texture);
        return texture;
    }

    void read_patch(ByteReader& reader, Texture& texture) {
        const int x = reader.i16();
        const int y = reader.i16();
        const std::size_t number = reader.u16();
        reader.skip(4);
        if (number >= patches_.size()) {
            warn(texture, fmt::format("uses patch {}, and PNAMES has {}", number, patches_.size()), "leaving it out");
        } else if (patches_[number].lump == LumpId::None) {
            warn(texture, fmt::format("uses the missing patch {}", patches_[number].name.view()), "leaving it out");
        } else {
            texture.patches.push_back({patches_[number].lump, x, y});
        }
    }

    void warn(const Texture& texture, std::string_view what, std::string remedy) {
        diagnostics_.warn(place_.at(fmt::format("texture {}", index_)), fmt::format("{} {}", texture.name.view(), what),
                          std::move(remedy));
    }

    ByteView bytes_;
    Place place_;
    std::span<const NamedPatch> patches_;
    Diagnostics& diagnostics_;
    std::size_t index_ = 0;
    std::size_t patch_budget_ = most_texture_patches;
};

/// A texture that is one whole picture, in Doom's format or PNG.
std::optional<Texture> lone_picture(const wad::Archive& archive, LumpId lump) {
    ByteReader reader(archive.bytes(lump));
    const bool png = as_text(archive.bytes(lump)).starts_with("\x89PNG");
    constexpr std::size_t png_size_offset = 16;
    if (png) reader.seek(png_size_offset);
    const auto read_length = [&]() -> int {
        if (!png) return reader.i16();
        const std::uint64_t length = reader.big_endian(4);
        return length <= INT16_MAX ? static_cast<int>(length) : 0;
    };
    const int width = read_length();
    const int height = read_length();
    if (width <= 0 || height <= 0) return std::nullopt;
    return Texture{archive[lump].name, width, height, {{lump}}};
}

void add_lone_pictures(Textures& textures, const wad::Archive& archive, Diagnostics& diagnostics) {
    for (const LumpId lump : archive.list(Namespace::Textures)) {
        if (archive[lump].size == 0) continue;
        std::optional<Texture> texture = lone_picture(archive, lump);
        if (!texture) {
            diagnostics.warn(archive.place(lump), "this is not a picture", "it makes no texture");
            continue;
        }
        const auto [entry, added] = textures.wall_by_name.emplace(texture->name, TextureId{textures.walls.size()});
        if (added) textures.walls.add({});
        textures.walls[entry->second] = std::move(*texture);
    }
}

/// A replaced flat keeps its entry, showing the new lump, so that the animation around it stays whole.
void add_flats(Textures& textures, const wad::Archive& archive) {
    for (const LumpId lump : archive.list(Namespace::Flats)) {
        if (archive[lump].size == 0) continue;
        const Name name = archive[lump].name;
        textures.flat_by_name[name] = textures.flats.add({name, lump});
    }
}

/// A file's path, and its name if that is too long for a lump's.
std::vector<std::string> long_names_of(const wad::Archive& archive, LumpId lump) {
    const std::string path = lower_case(archive.path(lump));
    if (path.empty() || archive[lump].size == 0) return {};
    const std::string file = path.substr(path.rfind('/') + 1);
    const std::string stem = file.substr(0, file.find('.'));
    return stem.size() > archive[lump].name.view().size() ? std::vector{path, stem} : std::vector{path};
}

/// Files whose names begin with the same eight characters are one lump name. All but the last get a nameless entry.
void add_long_names(Textures& textures, const wad::Archive& archive) {
    for (const LumpId lump : archive.list(Namespace::Textures)) {
        const std::vector<std::string> names = long_names_of(archive, lump);
        std::optional<Texture> texture = names.empty() ? std::nullopt : lone_picture(archive, lump);
        if (!texture) continue;
        TextureId id = textures.wall_by_name.at(std::exchange(texture->name, {}));
        if (textures.walls[id].patches.front().lump != lump) id = textures.walls.add(std::move(*texture));
        for (const std::string& name : names) textures.wall_by_long_name[name] = id;
    }
    for (const LumpId lump : archive.list(Namespace::Flats)) {
        const std::vector<std::string> names = long_names_of(archive, lump);
        if (names.empty()) continue;
        FlatId id = textures.flat_by_name.at(archive[lump].name);
        if (textures.flats[id].lump != lump) id = textures.flats.add({.lump = lump});
        for (const std::string& name : names) textures.flat_by_long_name[name] = id;
    }
}

void add_flats_as_walls_and_back(Textures& textures) {
    constexpr int flat_size = 64;
    textures.own_walls = textures.walls.size();
    textures.own_flats = textures.flats.size();
    textures.walls.resize(textures.own_walls + textures.own_flats, {.width = flat_size, .height = flat_size});
    textures.flats.resize(textures.own_flats + textures.own_walls);
}

}  // namespace

Textures load_textures(const wad::Archive& archive, const Definitions& defs, Diagnostics& diagnostics) {
    Textures textures;
    const std::vector<NamedPatch> patches = read_patch_names(archive, diagnostics);
    for (const Name list : {"TEXTURE1", "TEXTURE2"}) {
        const LumpId lump = archive.find(list);
        if (lump != LumpId::None) TextureListReader(archive, lump, patches, diagnostics).add_to(textures);
    }
    constexpr int stand_in_size = 64;
    if (textures.walls.empty()) textures.walls.add({"-", stand_in_size, stand_in_size});
    add_lone_pictures(textures, archive, diagnostics);
    add_flats(textures, archive);

    // Animations tell from each flat's own lump which file it came from, so replacements are applied after them.
    add_animations(textures, archive, defs, diagnostics);
    std::unordered_map<Name, LumpId, Name::Hash> latest;
    for (const Flat& flat : textures.flats) latest[flat.name] = flat.lump;
    for (Flat& flat : textures.flats) flat.lump = latest[flat.name];
    add_switches(textures, archive, defs, diagnostics);

    textures.missing_wall = textures.walls.add({"?", stand_in_size, stand_in_size});
    textures.missing_flat = textures.flats.add({"?"});
    const Name sky = defs.renamed("F_SKY1");
    if (!textures.flat_by_name.contains(sky)) textures.flat_by_name[sky] = textures.flats.add({sky});
    textures.sky_flat = textures.flat_by_name[sky];
    add_long_names(textures, archive);
    add_flats_as_walls_and_back(textures);
    return textures;
}

}  // namespace gehenna::defs
