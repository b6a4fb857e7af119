#include "wad/parts.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "wad/limits.hpp"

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

Part open_wad(const std::string& label, Storage storage, Diagnostics& diagnostics) {
    std::vector<Entry> entries = read_directory(storage, label, diagnostics);
    // Lumps may share their bytes. Reading each apart could then take far more memory than the file.
    std::uint64_t total = 0;
    for (const Entry& entry : entries) total += entry.size;
    if (total > 2 * storage.size()) storage.move_to_memory();
    return {label, std::move(storage), std::move(entries), true};
}

Part open_lone_lump(const std::string& label, Storage storage, const MemberName& name) {
    const Entry entry{.name = name.is_patch() ? "DEHACKED" : name.stem,
                      .size = checked_lump_size(storage.size(), label)};
    return {label, std::move(storage), {entry}};
}

std::vector<Part> open_file(const std::string& label, Storage storage, Diagnostics& diagnostics) {
    const MemberName name(label);
    if (name.extension == "7z" || name.extension == "pk7" || name.extension == "rar") {
        throw Refusal({.file = label}, "is packed in a format other than zip", "unpack it first");
    }
    std::vector<Part> parts;
    parts.push_back(name.is_wad() || has_wad_signature(storage) ? open_wad(label, std::move(storage), diagnostics)
                                                                : open_lone_lump(label, std::move(storage), name));
    return parts;
}

/// The length of "mymod/", where a folder was zipped and not its contents.
std::size_t wrapper_length(const std::vector<Bundle::Member>& members) {
    if (members.empty()) return 0;
    const std::string& first = members.front().path;
    if (namespace_of_folder(MemberName(first).folder) != Namespace::Foreign) return 0;
    const std::string wrapper = first.substr(0, first.find('/') + 1);
    const auto is_inside = [&](const Bundle::Member& member) { return member.path.starts_with(wrapper); };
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
std::vector<Part> open_bundle(const std::string& label, Bundle bundle, Diagnostics& diagnostics) {
    std::vector<Entry> loose;
    std::vector<Part> wads;
    std::vector<Part> patches;
    const std::size_t wrapper = wrapper_length(bundle.members());
    for (std::uint32_t index = 0; index < bundle.members().size(); ++index) {
        const Bundle::Member& member = bundle.members()[index];
        const MemberName name(std::string_view(member.path).substr(wrapper));
        const std::string member_label = fmt::format("{}{}{}", label, label.ends_with('/') ? "" : "/", member.path);
        if (name.is_wad()) {
            wads.push_back(open_wad(member_label, bundle.open(member, member_label), diagnostics));
            if (name.folder == "maps" && name.stem.size() <= 8) rename_map(wads.back(), name.stem);
        } else if (name.is_patch()) {
            patches.push_back(open_lone_lump(member_label, bundle.open(member, member_label), name));
        } else if (name.is_zip()) {
            diagnostics.warn({.file = member_label}, "is an archive inside another", "leaving it out");
        } else if (!name.is_clutter()) {
            loose.push_back({.name = name.stem,
                             .space = namespace_of_folder(name.folder),
                             .position = index,
                             .size = checked_lump_size(member.size, member_label)});
        }
    }
    std::vector<Part> parts;
    parts.push_back({label, std::move(bundle), std::move(loose)});
    for (Part& wad : wads) parts.push_back(std::move(wad));
    for (Part& patch : patches) parts.push_back(std::move(patch));
    return parts;
}

bool is_zip(const std::string& label, const Storage& storage) {
    return has_zip_signature(storage) || (MemberName(label).is_zip() && !has_wad_signature(storage));
}

}  // namespace

std::vector<Part> open_parts(const std::filesystem::path& path, Diagnostics& diagnostics) {
    const std::string label = path.generic_string();
    if (std::error_code error; std::filesystem::is_directory(path, error)) {
        return open_bundle(label, Bundle::open_folder(path, label), diagnostics);
    }
    Storage storage(path, label);
    if (is_zip(label, storage)) return open_bundle(label, Bundle::open_zip(path, label), diagnostics);
    return open_file(label, std::move(storage), diagnostics);
}

std::vector<Part> open_parts(const std::string& label, Bytes bytes, Diagnostics& diagnostics) {
    Storage storage(std::move(bytes));
    if (is_zip(label, storage)) return open_bundle(label, Bundle::open_zip(*storage.in_memory(), label), diagnostics);
    return open_file(label, std::move(storage), diagnostics);
}

}  // namespace gehenna::wad
