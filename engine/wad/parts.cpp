#include "wad/parts.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "wad/limits.hpp"
#include "wad/zip.hpp"

namespace gehenna::wad {
namespace {

/// The parts of "Sprites/imp/TROOA1.png" that matter, in lower case: "sprites", "trooa1", "png".
struct MemberName {
    std::string folder, stem, extension;

    explicit MemberName(std::string_view path) {
        const std::string lower = lower_case(path);
        const std::string file = lower.substr(lower.rfind('/') + 1);
        if (file.size() < lower.size()) folder = lower.substr(0, lower.find('/'));
        stem = file.substr(0, file.find('.'));
        if (stem.size() < file.size()) extension = file.substr(file.rfind('.') + 1);
        // A file's name cannot hold the backslash of VILE\1.
        std::replace(stem.begin(), stem.end(), '^', '\\');
    }

    bool is_wad() const { return extension == "wad" || extension == "iwad"; }
    bool is_zip() const { return extension == "zip" || extension == "pk3" || extension == "pke"; }
    bool is_patch() const { return extension == "deh" || extension == "bex"; }

    /// Editors' backups, and the tools that old zips ship with: DEHACKED.EXE is no patch.
    bool is_clutter() const {
        constexpr std::string_view of_tools[] = {"bak", "bat", "com", "dll", "doc", "exe", "hlp", "ini"};
        return extension.starts_with("backup") || extension.ends_with('~') ||
               std::find(std::begin(of_tools), std::end(of_tools), extension) != std::end(of_tools);
    }
};

std::uint32_t checked_lump_size(std::uint64_t size, const std::string& label) {
    if (size > max_lump_size) {
        throw Refusal({.file = label}, fmt::format("is over the limit of {} MiB for a lump", max_lump_size / mebibyte));
    }
    return static_cast<std::uint32_t>(size);
}

void check_file_size(const File& file) {
    if (file.size() <= max_file_size) return;
    throw Refusal({file.name()}, fmt::format("is over the limit of {} MiB", max_file_size / mebibyte));
}

Part open_wad(std::unique_ptr<File> file, Diagnostics& diagnostics) {
    check_file_size(*file);
    std::vector<Entry> entries = read_directory(*file, diagnostics);
    // Lumps may share their bytes. Reading each apart could then take far more memory than the file.
    std::uint64_t total = 0;
    for (const Entry& entry : entries) total += entry.size;
    if (total > 2 * file->size() && !file->in_memory())
        file = file_in_memory(file->name(), file->read(0, file->size()));
    return {.container = std::move(file), .entries = std::move(entries), .has_markers = true};
}

Part open_lone_lump(std::unique_ptr<File> file, const MemberName& name) {
    const Entry entry{.name = name.is_patch() ? "DEHACKED" : name.stem,
                      .size = checked_lump_size(file->size(), file->name())};
    return {std::move(file), {entry}};
}

/// The length of "mymod/", where a folder was zipped and not its contents.
std::size_t wrapper_length(const std::vector<Folder::Member>& members) {
    if (members.empty()) return 0;
    const std::string& first = members.front().path;
    if (namespace_of_folder(MemberName(first).folder) != Namespace::Foreign) return 0;
    const std::string wrapper = first.substr(0, first.find('/') + 1);
    const auto is_inside = [&](const Folder::Member& member) { return member.path.starts_with(wrapper); };
    return std::all_of(members.begin(), members.end(), is_inside) ? wrapper.size() : 0;
}

/// In maps/, the file's name is the map's, whatever its marker says.
void rename_map(Part& wad, Name name) {
    const auto starts_map = [](const Entry& entry) { return entry.name == "THINGS" || entry.name == "TEXTMAP"; };
    const auto& entries = wad.entries;
    if (std::count_if(entries.begin(), entries.end(), starts_map) != 1) return;
    const auto first = std::find_if(wad.entries.begin(), wad.entries.end(), starts_map);
    if (first != wad.entries.begin()) std::prev(first)->name = name;
}

/// Loose lumps come first, then WADs, then patches.
std::vector<Part> open_folder(std::unique_ptr<Folder> folder, Diagnostics& diagnostics) {
    std::vector<Entry> loose;
    std::vector<Part> wads;
    std::vector<Part> patches;
    const std::size_t wrapper = wrapper_length(folder->members());
    for (std::uint32_t index = 0; index < folder->members().size(); ++index) {
        const Folder::Member& member = folder->members()[index];
        const MemberName name(std::string_view(member.path).substr(wrapper));
        const std::string member_label = folder->name_of(member);
        if (name.is_wad()) {
            wads.push_back(open_wad(folder->open(member), diagnostics));
            if (name.folder == "maps" && name.stem.size() <= Name::longest) rename_map(wads.back(), name.stem);
        } else if (name.is_patch()) {
            patches.push_back(open_lone_lump(folder->open(member), name));
        } else if (name.is_zip()) {
            diagnostics.warn({.file = member_label}, "is an archive inside another", "leaving it out");
        } else if (!name.is_clutter()) {
            loose.push_back({.name = name.stem,
                             .space = namespace_of_folder(name.folder),
                             .position = index,
                             .size = checked_lump_size(member.size, member_label)});
        }
    }
    // A WAD with a GAMECONF goes over those that it is shipped with.
    std::stable_partition(wads.begin(), wads.end(), [](const Part& wad) {
        return std::none_of(wad.entries.begin(), wad.entries.end(),
                            [](const Entry& entry) { return entry.name == "GAMECONF"; });
    });
    std::vector<Part> parts;
    parts.push_back({.container = std::move(folder), .entries = std::move(loose), .wrapper_length = wrapper});
    for (Part& wad : wads) parts.push_back(std::move(wad));
    for (Part& patch : patches) parts.push_back(std::move(patch));
    return parts;
}

std::vector<Part> open_file(std::unique_ptr<File> file, Diagnostics& diagnostics) {
    check_file_size(*file);
    const MemberName name(file->name());
    if (has_zip_signature(*file) || (name.is_zip() && !has_wad_signature(*file))) {
        return open_folder(open_zip(std::move(file)), diagnostics);
    }
    if (name.extension == "7z" || name.extension == "pk7" || name.extension == "rar") {
        throw Refusal({file->name()}, "is packed in a format other than zip", "unpack it first");
    }
    const bool is_wad = name.is_wad() || has_wad_signature(*file);
    std::vector<Part> parts;
    parts.push_back(is_wad ? open_wad(std::move(file), diagnostics) : open_lone_lump(std::move(file), name));
    return parts;
}

}  // namespace

const std::string& name_of(const FileOrFolder& container) {
    return std::visit([](const auto& opened) -> const std::string& { return opened->name(); }, container);
}

std::vector<Part> open_parts(FileOrFolder container, Diagnostics& diagnostics) {
    if (auto* file = std::get_if<std::unique_ptr<File>>(&container)) return open_file(std::move(*file), diagnostics);
    return open_folder(std::get<std::unique_ptr<Folder>>(std::move(container)), diagnostics);
}

}  // namespace gehenna::wad
