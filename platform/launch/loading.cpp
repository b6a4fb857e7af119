#include "launch/loading.hpp"

#include <utility>

#include <fmt/core.h>

#include "core/text.hpp"
#include "defs/load.hpp"
#include "launch/search.hpp"
#include "os/files.hpp"

namespace gehenna::launch {
namespace {

constexpr std::size_t largest_patch = 64 * os::megabyte;

std::string extension_of(const std::filesystem::path& path) {
    return lower_case(path.extension().native());
}

bool is_patch_name(const std::string& name) {
    return extension_of(name) == ".deh" || extension_of(name) == ".bex";
}

std::string places_searched() {
    std::string text = "looked in the working folder";
    for (const std::filesystem::path& folder : wad_folders()) text += ", " + folder.string();
    return text;
}

std::filesystem::path require_file(const std::string& name, FileKind kind) {
    if (auto path = find_file(name, kind)) return *path;
    throw Refusal({name}, "there is no such file", std::filesystem::path(name).is_absolute() ? "" : places_searched());
}

std::filesystem::path default_iwad(const FileNames& names) {
    const std::vector<Iwad> iwads = suitable_iwads(names.files);
    if (!iwads.empty()) return iwads.front().path;
    throw Refusal({}, fmt::format("no game was found ({})", places_searched()),
                  "install Freedoom, name an IWAD with -iwad, or set DOOMWADDIR to its folder");
}

/// Launchers offer all of PrBoom's levels.
std::optional<rules::Compatibility> nearest_compatibility(int number) {
    if (number == 5 || number == 6) return rules::Compatibility::Final;
    if (number >= 7 && number <= 10) return rules::Compatibility::Boom;
    if (number >= 12 && number <= 17) return rules::Compatibility::Mbf;
    return std::nullopt;
}

}  // namespace

FileNames read_file_names(const Arguments& arguments) {
    FileNames names{.iwad = arguments.text("-iwad").value_or(""), .patch_lumps = !arguments.has("-nodeh")};
    for (const auto& [option, name] : arguments.given) {
        if (name.empty() || (option != "-file" && option != "-deh")) continue;
        (option == "-deh" || is_patch_name(name) ? names.patches : names.files).push_back(name);
    }
    return names;
}

game::RuleRequest read_rule_request(const Arguments& arguments, Diagnostics& diagnostics) {
    game::RuleRequest request{.fast = arguments.has("-fast"),
                              .respawn = arguments.has("-respawn"),
                              .no_monsters = arguments.has("-nomonsters"),
                              .pistol_start = arguments.has("-pistolstart"),
                              .solo_net = arguments.has("-solo-net")};
    // To PrBoom, -1 means no choice.
    const std::string word = arguments.text("-complevel").value_or("-1");
    request.vanilla = equal_ignoring_case(word, "vanilla");
    if (request.vanilla || word == "-1") return request;
    request.level = rules::parse_compatibility(word);
    if (request.level) return request;

    request.level = nearest_compatibility(parse_int(word).value_or(-1));
    if (!request.level) arguments.refuse("-complevel", "vanilla, boom, mbf, mbf21, or one of 0-4, 9, 11 and 21");
    diagnostics.warn({}, fmt::format("-complevel {} is not supported", word),
                     fmt::format("using the nearest, {}", index_of(*request.level)));
    return request;
}

void add_file(FileNames& names, const std::string& name) {
    if (is_patch_name(name)) return names.patches.push_back(name);
    const auto path = names.iwad.empty() ? find_file(name, FileKind::Wad) : std::nullopt;
    if (path && extension_of(*path) == ".wad" && is_iwad(*path)) {
        names.iwad = name;
    } else {
        names.files.push_back(name);
    }
}

void add_files_of_demo(FileNames& names, const game::Demo& demo, Diagnostics& diagnostics) {
    if (!demo.footer || !names.iwad.empty() || !names.files.empty()) return;
    const std::filesystem::path nearby[] = {std::filesystem::path(demo.place.file).parent_path()};
    const auto look_for = [&](const std::string& name, FileKind kind) {
        const auto path = find_file(name, kind, nearby);
        if (!path && !name.empty()) {
            diagnostics.warn(demo.place, fmt::format("it was recorded with {}, which was not found", name),
                             "playing with what there is, so the demo may go out of step");
        }
        return path.value_or("").string();
    };
    const auto add_found = [&](const std::vector<std::string>& wanted, FileKind kind, std::vector<std::string>& list) {
        for (const std::string& name : wanted) {
            if (std::string path = look_for(name, kind); !path.empty()) list.push_back(std::move(path));
        }
    };
    names.iwad = look_for(demo.footer->iwad, FileKind::Wad);
    add_found(demo.footer->files, FileKind::Wad, names.files);
    if (names.patches.empty()) add_found(demo.footer->patches, FileKind::Patch, names.patches);
}

void add_files_of_save(FileNames& names, const game::SaveHeader& save) {
    if (!names.iwad.empty() || !names.files.empty() || !names.patches.empty()) return;
    std::string_view previous;
    for (const game::SavedFile& file : save.files) {
        // The WADs of one zip share its path.
        if (std::exchange(previous, file.path) == file.path) continue;
        const std::filesystem::path path(file.path);
        std::error_code error;
        const bool in_place =
            std::filesystem::is_regular_file(path, error) || std::filesystem::is_directory(path, error);
        const std::string name = in_place ? path : path.filename();
        if (names.iwad.empty()) {
            names.iwad = name;
        } else {
            (file.is_patch ? names.patches : names.files).push_back(name);
        }
    }
}

Files find_files(const FileNames& names) {
    Files files{.patch_lumps = names.patch_lumps};
    for (const std::string& name : names.files) files.files.push_back(require_file(name, FileKind::Wad));
    for (const std::string& name : names.patches) files.patches.push_back(require_file(name, FileKind::Patch));
    files.iwad = names.iwad.empty() ? default_iwad(names) : require_file(names.iwad, FileKind::Wad);
    return files;
}

std::shared_ptr<const game::Content> load_content(const Files& files, Diagnostics& diagnostics) {
    wad::Archive archive;
    archive.add(files.iwad, diagnostics);
    for (const std::filesystem::path& path : files.files) archive.add(path, diagnostics);
    std::vector<defs::PatchFile> patches;
    patches.reserve(files.patches.size());
    for (const std::filesystem::path& path : files.patches) {
        patches.push_back({path.string(), std::string(as_text(os::read_file(path, largest_patch)))});
    }
    const auto lumps = files.patch_lumps ? defs::PatchLumps::Apply : defs::PatchLumps::Skip;
    defs::Definitions definitions = defs::load_definitions(archive, patches, lumps, diagnostics);
    return std::make_shared<const game::Content>(std::move(archive), std::move(definitions));
}

std::optional<game::Demo> load_demo_file(const std::string& name, Diagnostics& diagnostics) {
    const auto path = find_file(name, FileKind::Demo);
    if (!path) return std::nullopt;
    return game::read_demo(os::read_file(*path, game::Demo::most_bytes), {path->string()}, diagnostics);
}

game::Demo load_demo_lump(const std::string& name, const game::Content& content, Diagnostics& diagnostics) {
    const std::string stem = lower_case(name).ends_with(".lmp") ? name.substr(0, name.rfind('.')) : name;
    const Name lump_name(stem);
    const LumpId lump = lump_name.view().size() == stem.size() ? content.archive.find(lump_name) : LumpId::None;
    if (lump == LumpId::None) throw Refusal({name}, "there is no such demo, as a file or as a lump");
    return game::read_demo(content.archive.bytes(lump), content.archive.place(lump), diagnostics);
}

game::DemoFooter footer_for(const Files& files) {
    game::DemoFooter footer{.port = fmt::format("Gehenna {}", version()), .iwad = files.iwad.filename().string()};
    for (const std::filesystem::path& path : files.files) footer.files.push_back(path.filename().string());
    for (const std::filesystem::path& path : files.patches) footer.patches.push_back(path.filename().string());
    return footer;
}

}  // namespace gehenna::launch
