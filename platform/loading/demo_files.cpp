#include "loading/demo_files.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/text.hpp"
#include "demo/demo.hpp"
#include "system/files.hpp"
#include "system/open.hpp"
#include "system/paths.hpp"
#include "wad/zip.hpp"

namespace gehenna::loading {
namespace {

namespace fs = std::filesystem;

bool is_demo_member(const Folder::Member& member) {
    return lower_case(member.path).ends_with(".lmp");
}

bool is_note_member(const Folder::Member& member) {
    const Name stem = fs::path(member.path).stem().string();
    const bool is_lump = stem == "DEHACKED" || stem == "UMAPINFO" || stem == "MAPINFO" || stem == "COMPLVL";
    return !is_lump && system::has_extension(member.path, {".txt", ".diz", ".nfo", ".bat"});
}

bool reads_as_demo(const File& file) {
    try {
        Diagnostics complaints;
        demo::read_demo(file.read(0, file.size()), {}, complaints);
        return true;
    } catch (const Refusal&) {
        return false;
    }
}

/// An exact match comes before one in another letter case.
const Folder::Member* member_named(const Folder& zip, const std::string& path) {
    const std::string wanted = lower_case(path);
    const std::vector<Folder::Member>& members = zip.members();
    const Folder::Member* found = nullptr;
    auto member = std::partition_point(members.begin(), members.end(),
                                       [&](const Folder::Member& other) { return lower_case(other.path) < wanted; });
    for (; member != members.end() && lower_case(member->path) == wanted; ++member) {
        if (!found || member->path == path) found = &*member;
    }
    return found;
}

fs::path only_demo_in(const fs::path& zip) {
    const std::vector<fs::path> demos = demos_in_zip(zip);
    if (demos.size() == 1) return demos.front();
    throw Refusal({zip.string()}, fmt::format("holds {} demos", demos.size()),
                  fmt::format("name one, as in {}", demos.front().string()));
}

}  // namespace

bool has_zip_extension(const fs::path& path) {
    return system::extension_of(path) == ".zip";
}

std::optional<fs::path> enclosing_zip(const fs::path& path) {
    for (fs::path outer = path.parent_path(); outer.has_relative_path(); outer = outer.parent_path()) {
        if (has_zip_extension(outer) && system::is_present(outer) && !system::is_folder(outer)) return outer;
    }
    return std::nullopt;
}

fs::path folder_of_demo(const fs::path& path) {
    return enclosing_zip(path).value_or(path).parent_path();
}

std::vector<fs::path> demos_in_zip(const fs::path& zip) {
    const std::unique_ptr<Folder> opened = wad::open_zip(system::open_file(zip));
    std::vector<fs::path> demos;
    for (const Folder::Member& member : opened->members()) {
        // Whatever a zip says, its members are below it.
        const fs::path inner = fs::path(member.path).lexically_normal();
        if (is_demo_member(member) && inner == member.path && !inner.has_root_path() && *inner.begin() != "..") {
            demos.push_back(zip / inner);
        }
    }
    if (demos.empty()) throw Refusal({zip.string()}, "there is no demo in this zip");
    return demos;
}

bool is_demo_archive(const fs::path& path) {
    if (!has_zip_extension(path)) return false;
    try {
        const std::unique_ptr<Folder> zip = wad::open_zip(system::open_file(path));
        const std::vector<Folder::Member>& members = zip->members();
        // Any lump's file may end in .lmp, but a mod's demos are those of its title screen.
        const auto belongs = [](const Folder::Member& member) {
            const std::string name = lower_case(member.path);
            const bool is_title_demo = name.size() == std::string_view("demo1.lmp").size() && name.starts_with("demo");
            return is_note_member(member) || (is_demo_member(member) && !is_title_demo);
        };
        const auto first = std::find_if(members.begin(), members.end(), is_demo_member);
        return first != members.end() && std::all_of(members.begin(), members.end(), belongs) &&
               reads_as_demo(*zip->open(*first));
    } catch (const Refusal&) {
        return false;  // Loading it as a mod will say why.
    }
}

std::optional<DemoFile> DemoFileReader::read(const fs::path& path) {
    const std::optional<fs::path> zip = enclosing_zip(path);
    if (!zip) {
        if (!system::is_present(path)) return std::nullopt;
        if (has_zip_extension(path) && !system::is_folder(path)) return read(only_demo_in(path));
        return DemoFile{path, system::read_file(path, demo::Demo::most_bytes)};
    }

    const std::lock_guard lock(mutex_);
    if (!zip_ || zip_->name() != zip->generic_string()) zip_ = wad::open_zip(system::open_file(*zip));
    const std::string inner = path.lexically_relative(*zip).generic_string();
    const Folder::Member* member = member_named(*zip_, inner);
    if (!member) member = member_named(*zip_, inner + ".lmp");
    if (!member) return std::nullopt;
    if (member->size > demo::Demo::most_bytes) {
        throw Refusal({path.string()}, fmt::format("it is over the limit of {} MB", demo::Demo::most_bytes / mebibyte));
    }
    return DemoFile{*zip / member->path, zip_->open(*member)->read(0, member->size)};
}

}  // namespace gehenna::loading
