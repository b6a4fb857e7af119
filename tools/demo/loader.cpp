#include "demo/loader.hpp"

#include <fmt/core.h>

#include <set>

#include "core/text.hpp"
#include "demo/setup.hpp"
#include "loading/search.hpp"
#include "options/shared_options.hpp"
#include "system/paths.hpp"
#include "wad/fingerprint.hpp"

namespace gehenna::demotool {
namespace {

using loading::FileKind;
using Path = std::filesystem::path;

std::string file_name_of(const std::string& path) {
    return lower_case(system::last_part_of(path).string());
}

bool all_known_by_name(const std::vector<std::string>& names, std::span<const Summary> baselines,
                       std::vector<NeededFile> Summary::*list) {
    std::set<std::string> known;
    for (const Summary& baseline : baselines) {
        for (const NeededFile& file : baseline.*list) known.insert(file_name_of(file.path));
    }
    return std::all_of(names.begin(), names.end(),
                       [&](const std::string& name) { return known.contains(file_name_of(name)); });
}

/// Where the baseline says, or else wherever the game would find one of that name.
std::string locate(const NeededFile& file, const Path& baseline, FileKind kind, const loading::FileSearch& search) {
    std::optional<Path> path = search.find((folder_of(baseline) / file.path).string(), kind);
    if (!path) path = search.find(Path(file.path).filename().string(), kind);
    if (path) return path->string();
    throw Refusal({baseline.string()}, fmt::format("it needs {}, which was not found", file.path),
                  "name it with -iwad, -file or -deh");
}

std::vector<std::string> substituted(const std::vector<NeededFile>& needed, const std::vector<std::string>& given,
                                     const Path& baseline, FileKind kind, const loading::FileSearch& search) {
    std::vector<std::string> names;
    for (const NeededFile& file : needed) {
        const auto has_same_name = [&](const std::string& name) {
            return file_name_of(name) == file_name_of(file.path);
        };
        const auto same_name = std::find_if(given.begin(), given.end(), has_same_name);
        names.push_back(same_name != given.end() ? *same_name : locate(file, baseline, kind, search));
    }
    return names;
}

/// An installed WAD is named alone, as it lies elsewhere on another computer.
std::string path_from(const Path& folder, const Path& file, const system::Paths& installed) {
    std::error_code error;
    const Path relative = std::filesystem::relative(file, folder, error);
    const auto holds_it = [&](const Path& other) {
        return std::filesystem::equivalent(other, file.parent_path(), error);
    };
    const bool outside = relative.empty() || *relative.begin() == "..";
    if (outside && std::any_of(installed.begin(), installed.end(), holds_it)) return file.filename().string();
    // A link keeps its own name, by which a substitute finds it.
    return (std::filesystem::relative(file.parent_path(), folder, error) / file.filename())
        .lexically_normal()
        .generic_string();
}

/// A zip or folder is several sources, and is known by all of theirs.
std::string fingerprint_of_file(const wad::Archive& archive, const Path& path) {
    std::string all;
    int sources = 0;
    for (int source = 0; source < std::ssize(archive.sources()); ++source) {
        if (archive.sources()[source].path != path) continue;
        all += archive.fingerprint(source).text();
        ++sources;
    }
    return sources == 1 ? all : wad::fingerprint_of(all).text();
}

}  // namespace

DemoLoader::DemoLoader(const options::Arguments& arguments)
    : names_(options::read_file_names(arguments)), rules_(options::read_rule_request(arguments)) {}

bool DemoLoader::names_files() const {
    return !names_.iwad.empty() || !names_.files.empty() || !names_.patches.empty();
}

void DemoLoader::match_names(std::span<const Summary> baselines) {
    files_by_name_ = all_known_by_name(names_.files, baselines, &Summary::files);
    patches_by_name_ = all_known_by_name(names_.patches, baselines, &Summary::patches);
}

loading::Files DemoLoader::files_of(const DemoCase& demo_case, const Summary& baseline) const {
    loading::FileNames names = names_;
    if (names.iwad.empty()) names.iwad = locate(baseline.iwad, demo_case.baseline, FileKind::Wad, search_);
    if (files_by_name_)
        names.files = substituted(baseline.files, names_.files, demo_case.baseline, FileKind::Wad, search_);
    if (patches_by_name_)
        names.patches = substituted(baseline.patches, names_.patches, demo_case.baseline, FileKind::Patch, search_);
    names.patch_lumps = names.patch_lumps && baseline.patch_lumps;
    return loading::find_files(names, search_);
}

std::shared_ptr<const game::Content> DemoLoader::content_of(const loading::Files& files, Diagnostics& diagnostics) {
    constexpr std::size_t most_kept = 4;
    const auto key = [](const loading::Files& all) {
        return std::tie(all.iwad, all.files, all.patches, all.patch_lumps, all.id24);
    };
    {
        const std::lock_guard lock(mutex_);
        for (const auto& [loaded, content] : recent_) {
            if (key(loaded) == key(files)) return content;
        }
    }
    auto content = loading::load_content(files, diagnostics);
    const std::lock_guard lock(mutex_);
    if (recent_.size() == most_kept) recent_.erase(recent_.begin());
    recent_.emplace_back(files, content);
    return content;
}

LoadedDemo DemoLoader::open(const DemoCase& demo_case, const Summary* baseline, Diagnostics& diagnostics) {
    LoadedDemo loaded_demo;
    const bool was_lump = baseline != nullptr && baseline->demo_is_lump;
    std::optional<demo::Demo> file;
    if (const auto read = was_lump ? std::nullopt : demo_files_.read(demo_case.demo)) {
        file = demo::read_demo(read->bytes, {read->path.string()}, diagnostics);
        loaded_demo.fingerprint = wad::fingerprint_of(read->bytes).text();
    }
    if (!file && baseline != nullptr && !was_lump) throw Refusal({demo_case.baseline.string()}, "its demo is gone");
    if (baseline != nullptr) {
        loaded_demo.files = files_of(demo_case, *baseline);
    } else {
        loading::FileNames names = names_;
        if (file) loading::add_files_of_demo(names, *file, diagnostics, search_);
        loaded_demo.files = loading::find_files(names, search_);
    }
    loaded_demo.content = content_of(loaded_demo.files, diagnostics);
    loaded_demo.is_lump = !file;
    loaded_demo.demo = file ? std::move(*file)
                            : loading::load_demo_lump(was_lump ? baseline->demo.path : demo_case.demo.string(),
                                                      *loaded_demo.content, diagnostics);
    if (const wad::Archive& archive = loaded_demo.content->archive; loaded_demo.is_lump) {
        loaded_demo.fingerprint = wad::fingerprint_of(archive.bytes(archive.find(loaded_demo.demo.place.lump))).text();
    }
    loaded_demo.rules = baseline != nullptr && rules_ == game::RuleRequest{} ? baseline->request() : rules_;
    loaded_demo.chosen = demo::demo_setup(loaded_demo.demo, *loaded_demo.content, loaded_demo.rules, diagnostics);
    return loaded_demo;
}

Summary DemoLoader::summarise_files(const LoadedDemo& loaded_demo, const Path& folder) const {
    const game::Content& content = *loaded_demo.content;
    const loading::Files& files = loaded_demo.files;
    const auto wad = [&](const Path& path) {
        return NeededFile{path_from(folder, path, search_.wad_folders()), fingerprint_of_file(content.archive, path)};
    };

    Summary summary{.demo_is_lump = loaded_demo.is_lump, .iwad = wad(files.iwad), .patch_lumps = files.patch_lumps};
    summary.set_request(loaded_demo.rules);
    const Place& place = loaded_demo.demo.place;
    summary.demo = {loaded_demo.is_lump ? place.lump : Path(place.file).filename().string(), loaded_demo.fingerprint};
    for (const Path& path : files.files) summary.files.push_back(wad(path));
    for (const Path& path : files.patches) {
        const auto is_it = [&](const defs::AppliedPatch& patch) { return patch.label == path.string(); };
        const auto applied = std::find_if(content.defs.patches.begin(), content.defs.patches.end(), is_it);
        summary.patches.push_back({path_from(folder, path, search_.wad_folders()),
                                   applied == content.defs.patches.end() ? "" : applied->fingerprint});
    }
    return summary;
}

SingleDemo::SingleDemo(const options::Arguments& arguments, Diagnostics& diagnostics) {
    const DemoCase demo_case = single_case_for(arguments.bare.at(0));
    DemoLoader loader(arguments);
    if (system::is_present(demo_case.baseline)) {
        loader.match_names({&baseline.emplace(read_baseline(demo_case.baseline)).summary, 1});
    }
    loaded_demo = loader.open(demo_case, baseline ? &baseline->summary : nullptr, diagnostics);
}

}  // namespace gehenna::demotool
