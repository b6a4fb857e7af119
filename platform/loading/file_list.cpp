#include "loading/file_list.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/words.hpp"
#include "loading/demo_files.hpp"
#include "loading/iwads.hpp"
#include "loading/search.hpp"
#include "system/paths.hpp"
#include "system/version.hpp"

namespace gehenna::loading {
namespace {

std::string places_searched(const FileSearch& search) {
    std::string text = "looked in the working folder";
    for (const std::filesystem::path& folder : search.wad_folders()) text += ", " + folder.string();
    return text;
}

std::filesystem::path require_file(const std::string& name, FileKind kind, const FileSearch& search) {
    if (auto path = search.find(name, kind)) return *path;
    throw Refusal({name}, "there is no such file",
                  std::filesystem::path(name).is_absolute() ? "" : places_searched(search));
}

std::filesystem::path default_iwad(const FileNames& names, const FileSearch& search) {
    const std::vector<Iwad> iwads = suitable_iwads(names.files, search);
    if (!iwads.empty()) return iwads.front().path;
    throw Refusal({}, fmt::format("no game was found ({})", places_searched(search)),
                  "install Freedoom, name an IWAD with -iwad, or set DOOMWADDIR to its folder");
}

}  // namespace

bool is_patch_name(const std::string& name) {
    return system::has_extension(name, {".deh", ".bex"});
}

void add_file(FileNames& names, const std::string& name) {
    if (is_patch_name(name)) return names.patches.push_back(name);
    const auto path = names.iwad.empty() ? FileSearch().find(name, FileKind::Wad) : std::nullopt;
    if (path && system::extension_of(*path) == ".wad" && (is_iwad(*path) || is_other_game(*path))) {
        names.iwad = name;
    } else {
        names.files.push_back(name);
    }
}

void add_files_of_demo(FileNames& names, const demo::Demo& demo, Diagnostics& diagnostics, const FileSearch& search) {
    names.id24 |= demo.header.compatibility == rules::Compatibility::Id24;
    if (!demo.footer || !names.iwad.empty() || !names.files.empty()) return;
    const std::filesystem::path nearby[] = {folder_of_demo(demo.place.file)};
    std::string found;
    const auto look_for = [&](const std::string& name, FileKind kind) {
        const auto path = search.find(name, kind, nearby);
        if (!path && !name.empty()) {
            diagnostics.warn(demo.place, fmt::format("it was recorded with {}, which was not found", name),
                             "playing with what there is, so the demo may desync");
        }
        add_to_list(found, path.value_or("").string());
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
    if (!found.empty()) diagnostics.note(demo.place, "loading the files that its footer names: " + found);
}

void add_files_of_save(FileNames& names, const save::SaveHeader& save) {
    names.id24 |= save.setup.compatibility == rules::Compatibility::Id24;
    if (!names.iwad.empty() || !names.files.empty() || !names.patches.empty()) return;
    std::string_view previous;
    for (const save::SavedFile& file : save.files) {
        // The WADs of one zip share its path.
        if (file.path.empty() || std::exchange(previous, file.path) == file.path) continue;
        const std::filesystem::path path(file.path);
        std::error_code error;
        const bool in_place =
            std::filesystem::is_regular_file(path, error) || std::filesystem::is_directory(path, error);
        const std::string name = (in_place ? path : path.filename()).string();
        if (names.iwad.empty()) {
            names.iwad = name;
        } else {
            (file.is_patch ? names.patches : names.files).push_back(name);
        }
    }
}

Files find_files(const FileNames& names, const FileSearch& search) {
    Files files{.patch_lumps = names.patch_lumps, .id24 = names.id24};
    for (const std::string& name : names.files) files.files.push_back(require_file(name, FileKind::Wad, search));
    for (const std::string& name : names.patches) files.patches.push_back(require_file(name, FileKind::Patch, search));
    files.iwad = names.iwad.empty() ? default_iwad(names, search) : require_file(names.iwad, FileKind::Wad, search);
    return files;
}

demo::DemoFooter footer_for(const Files& files) {
    demo::DemoFooter footer{.port = fmt::format("Gehenna {}", system::version()),
                            .iwad = files.iwad.filename().string()};
    for (const std::filesystem::path& path : files.files) footer.files.push_back(path.filename().string());
    for (const std::filesystem::path& path : files.patches) footer.patches.push_back(path.filename().string());
    return footer;
}

}  // namespace gehenna::loading
