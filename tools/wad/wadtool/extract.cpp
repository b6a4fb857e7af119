#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>

#include "audio/effect.hpp"
#include "audio/song.hpp"
#include "core/text.hpp"
#include "core/words.hpp"
#include "gfx/graphics.hpp"
#include "gfx/png.hpp"
#include "system/files.hpp"
#include "ui/screens/text_mode.hpp"
#include "wad/writer.hpp"
#include "wadtool/input_files.hpp"
#include "wadtool/program.hpp"
#include "wadtool/report.hpp"

namespace gehenna::wadtool {
namespace {

/// Something that could be written. Its bytes are made only if it is.
struct Export {
    Name name;
    std::string_view type, folder, extension;
    std::function<Bytes()> make;
};

std::string escaped(char letter) {
    return fmt::format("%{:02X}", static_cast<std::uint8_t>(letter));
}

/// Nothing in the result can name another folder, or a device. A backslash is spelled as in a pk3.
std::string file_stem(Name name) {
    std::string stem;
    for (const char letter : name.view()) {
        const bool plain = (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
                           std::string_view("_-[]").find(letter) != std::string_view::npos;
        stem += plain ? std::string(1, letter) : letter == '\\' ? "^" : escaped(letter);
    }
    if (stem.empty()) return escaped('\0');
    return system::is_reserved_name(stem) ? escaped(stem.front()) + stem.substr(1) : stem;
}

std::string_view folder_for(LumpType type, const wad::Lump& lump) {
    if (lump.space != wad::Namespace::Global) return name_of(lump.space);
    if (type == LumpType::Map) return "maps";
    if (type == LumpType::Picture || type == LumpType::Png) return "graphics";
    if (type < LumpType::Sound || type > LumpType::Module) return "";
    return type >= LumpType::Mus || lump.name.view().starts_with("D_") ? "music" : "sounds";
}

class Exporter {
public:
    Exporter(const game::Content& content, Diagnostics& diagnostics)
        : archive_(content.archive),
          textures_(content.defs.textures),
          graphics_(content.archive, content.defs),
          diagnostics_(diagnostics) {}

    /// A map becomes a WAD of its own. What this returns refers to `lumps`.
    std::vector<Export> lump_exports(std::span<const TypedLump> lumps, bool raw) {
        std::vector<Export> exports;
        for (auto lump = lumps.begin(); lump != lumps.end(); ++lump) {
            if (lump->type == LumpType::Marker || lump->type == LumpType::MapData) continue;
            const auto end = std::find_if(lump + 1, lumps.end(),
                                          [](const TypedLump& next) { return next.type != LumpType::MapData; });
            Export item{archive_[lump->id].name, lump_types[lump->type].word,
                        folder_for(lump->type, archive_[lump->id]), lump_types[lump->type].extension};
            if (lump->type == LumpType::Map) {
                item.make = [this, parts = std::span(lump, end)] { return as_wad(parts); };
            } else if (raw || (lump->type == LumpType::Flat && flat_of(lump->id) == FlatId::None)) {
                item.extension = "lmp";
                item.make = [this, lump] { return as_stored(lump->id); };
            } else {
                item.make = [this, lump] { return converted(*lump); };
            }
            exports.push_back(std::move(item));
        }
        return exports;
    }

    /// Those that the input files define, or have a patch of.
    void add_textures(std::vector<Export>& exports, const InputFiles& inputs) {
        const auto is_own = [&](LumpId lump) { return inputs.owns(archive_, lump); };
        const std::vector<Name> inherited = textures_beneath(inputs);
        for (const TextureId id : textures_.walls.ids()) {
            const defs::Texture& texture = textures_.walls[id];
            if (texture.patches.empty() || is_lone_picture(texture)) continue;
            const bool has_own_patch = std::any_of(texture.patches.begin(), texture.patches.end(),
                                                   [&](const auto& patch) { return is_own(patch.lump); });
            if (!has_own_patch && std::binary_search(inherited.begin(), inherited.end(), texture.name)) continue;
            exports.push_back({texture.name, "texture", "textures", "png",
                               [this, id] { return gfx::encode_png(graphics_.texture(id), graphics_.palette()); }});
        }
    }

    void report() const { graphics_.report(diagnostics_); }

private:
    /// One from TX_START, which is written as the lump that it is.
    bool is_lone_picture(const defs::Texture& texture) const {
        return archive_.find(texture.name, wad::Namespace::Textures) != LumpId::None;
    }

    static std::vector<Name> textures_beneath(const InputFiles& inputs) {
        if (inputs.files.iwad == inputs.own.front()) return {};
        loading::Files files = inputs.files;
        std::erase(files.files, inputs.own.front());
        Diagnostics met_already;
        const auto content = loading::load_content(files, met_already);
        std::vector<Name> names;
        for (const defs::Texture& texture : content->defs.textures.walls) names.push_back(texture.name);
        std::sort(names.begin(), names.end());
        return names;
    }

    /// None for one that a later lump overrides.
    FlatId flat_of(LumpId lump) const {
        const auto found = textures_.flat_by_name.find(archive_[lump].name);
        return found != textures_.flat_by_name.end() && textures_.flats[found->second].lump == lump ? found->second
                                                                                                    : FlatId::None;
    }

    Bytes as_stored(LumpId id) const { return {archive_.bytes(id).begin(), archive_.bytes(id).end()}; }

    Bytes as_wad(std::span<const TypedLump> parts) const {
        std::vector<wad::NamedBytes> lumps;
        for (const TypedLump& part : parts) lumps.push_back({archive_[part.id].name, as_stored(part.id)});
        return wad::write_wad(lumps);
    }

    Bytes converted(const TypedLump& lump) const {
        const ByteView bytes = archive_.bytes(lump.id);
        switch (lump.type) {
        case LumpType::Picture: return gfx::encode_png(graphics_.picture(lump.id), graphics_.palette());
        case LumpType::Flat: return gfx::encode_png(graphics_.flat(flat_of(lump.id)), graphics_.palette());
        case LumpType::Sound:
        case LumpType::SpeakerSound:
            return audio::write_wav(audio::read_effect(bytes, archive_.place(lump.id), diagnostics_));
        case LumpType::Mus: return audio::write_midi(audio::read_song(bytes, archive_.place(lump.id), diagnostics_));
        case LumpType::TextScreen: {
            const std::string text = ui::endoom_text(bytes, true);
            return {text.begin(), text.end()};
        }
        default: return as_stored(lump.id);
        }
    }

    const wad::Archive& archive_;
    const defs::Textures& textures_;
    gfx::Graphics graphics_;
    Diagnostics& diagnostics_;
};

void keep_named(std::vector<Export>& exports, std::span<const std::string> names, const std::string& file) {
    const auto is_named = [](const Export& item, const std::string& name) {
        return equal_ignoring_case(item.name.view(), name);
    };
    for (const std::string& name : names) {
        if (std::none_of(exports.begin(), exports.end(), [&](const Export& item) { return is_named(item, name); })) {
            throw Refusal({file}, fmt::format("has no lump, map or texture {} to write", name),
                          "gehenna-wad list shows what it has");
        }
    }
    std::erase_if(exports, [&](const Export& item) {
        return std::none_of(names.begin(), names.end(), [&](const std::string& name) { return is_named(item, name); });
    });
}

/// Of several with one name, the last, which the game uses, has the plain name, and the others a number.
std::vector<Extracted> choose_paths(std::span<const Export> exports, const std::filesystem::path& folder) {
    std::vector<Extracted> files(exports.size());
    std::map<std::pair<std::string_view, Name>, int> taken;
    for (std::size_t i = exports.size(); i-- > 0;) {
        const Export& item = exports[i];
        const int earlier = taken[{item.folder, item.name}]++;
        const std::string name = fmt::format("{}{}.{}", file_stem(item.name),
                                             earlier == 0 ? "" : fmt::format("~{}", earlier), item.extension);
        files[i] = {item.name, item.type, folder / item.folder / name};
    }
    return files;
}

/// A link left in the folder must not lead the writing out of it.
void write_export(const Export& item, const std::filesystem::path& path, const InputFiles& inputs) {
    inputs.protect_from(path);
    if (std::filesystem::is_symlink(path) ||
        (!item.folder.empty() && std::filesystem::is_symlink(path.parent_path()))) {
        throw Refusal({path.string()}, "is reached through a link", "extract into another folder");
    }
    system::write_file(path, item.make(), system::Sync::No);
}

}  // namespace

Result run_extract(const options::Arguments& arguments, Diagnostics& diagnostics) {
    const std::filesystem::path output = required_output(arguments);
    const std::span words(arguments.bare);
    const InputFiles inputs = find_input_files(arguments, words.first(1), IwadNeed::Found);
    const auto content = loading::load_content(inputs.files, diagnostics);
    const std::vector<TypedLump> lumps = detect_types(content->archive, inputs.lumps(content->archive));
    content->archive.report_unreadable(diagnostics);

    Exporter exporter(*content, diagnostics);
    std::vector<Export> exports = exporter.lump_exports(lumps, arguments.has("--raw"));
    if (!arguments.has("--raw")) exporter.add_textures(exports, inputs);
    if (words.size() > 1) keep_named(exports, words.subspan(1), words.front());

    Result result;
    if (system::is_standard_output(output)) {
        if (words.size() != 2) throw Refusal({}, "standard output takes one lump", "name it after the file");
        system::write_file(output, exports.back().make());
    } else {
        const std::vector<Extracted> files = choose_paths(exports, output);
        for (std::size_t i = 0; i < files.size(); ++i) write_export(exports[i], files[i].path, inputs);
        result.output = arguments.has("--json") ? extracted_as_json(files)
                                                : fmt::format("Wrote {} to {}\n", counted(files.size(), "file"),
                                                              printable(output.string()));
    }
    exporter.report();
    return result;
}

}  // namespace gehenna::wadtool
