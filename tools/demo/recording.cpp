#include "demo/recording.hpp"

#include <fmt/core.h>

#include <set>

#include "core/text.hpp"
#include "demo/setup.hpp"
#include "loading/search.hpp"
#include "options/shared_options.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"
#include "wad/fingerprint.hpp"

namespace gehenna::demotool {
namespace {

using loading::FileKind;
using Path = std::filesystem::path;

std::string file_name_of(const std::string& path) {
    const Path whole = Path(path).lexically_normal();
    return lower_case((whole.has_filename() ? whole : whole.parent_path()).filename().string());
}

bool all_have_namesakes(const std::vector<std::string>& names, std::span<const Summary> baselines,
                        std::vector<NeededFile> Summary::*list) {
    std::set<std::string> known;
    for (const Summary& baseline : baselines) {
        for (const NeededFile& file : baseline.*list) known.insert(file_name_of(file.path));
    }
    return std::all_of(names.begin(), names.end(),
                       [&](const std::string& name) { return known.contains(file_name_of(name)); });
}

/// Where the baseline says, or else wherever the game would find one of that name.
std::string locate(const NeededFile& file, const Path& baseline, FileKind kind) {
    std::optional<Path> path = loading::find_file((folder_of(baseline) / file.path).string(), kind);
    if (!path) path = loading::find_file(Path(file.path).filename().string(), kind);
    if (path) return path->string();
    throw Refusal({baseline.string()}, fmt::format("it needs {}, which was not found", file.path),
                  "name it with -iwad, -file or -deh");
}

std::vector<std::string> substituted(const std::vector<NeededFile>& needed, const std::vector<std::string>& given,
                                     const Path& baseline, FileKind kind) {
    std::vector<std::string> names;
    for (const NeededFile& file : needed) {
        const auto is_namesake = [&](const std::string& name) { return file_name_of(name) == file_name_of(file.path); };
        const auto namesake = std::find_if(given.begin(), given.end(), is_namesake);
        names.push_back(namesake != given.end() ? *namesake : locate(file, baseline, kind));
    }
    return names;
}

std::optional<demo::Demo> read_demo_file(const Path& path, Diagnostics& diagnostics) {
    if (!system::is_present(path)) return std::nullopt;
    return demo::read_demo(system::read_file(path, demo::Demo::most_bytes), {path.string()}, diagnostics);
}

/// An installed WAD is named alone, as it lies elsewhere on another computer.
std::string path_from(const Path& folder, const Path& file) {
    std::error_code error;
    const Path relative = std::filesystem::relative(file, folder, error);
    const auto holds_it = [&](const Path& other) {
        return std::filesystem::equivalent(other, file.parent_path(), error);
    };
    const std::vector<Path> installed = loading::wad_folders();
    const bool outside = relative.empty() || *relative.begin() == "..";
    if (outside && std::any_of(installed.begin(), installed.end(), holds_it)) return file.filename().string();
    // A link keeps its own name, by which a substitute finds it.
    return (std::filesystem::relative(file.parent_path(), folder, error) / file.filename()).lexically_normal().string();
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

Loader::Loader(const options::Arguments& arguments, Diagnostics& diagnostics)
    : names_(options::read_file_names(arguments)), rules_(options::read_rule_request(arguments, diagnostics)) {}

bool Loader::names_files() const {
    return !names_.iwad.empty() || !names_.files.empty() || !names_.patches.empty();
}

void Loader::match_names(std::span<const Summary> baselines) {
    files_by_name_ = all_have_namesakes(names_.files, baselines, &Summary::files);
    patches_by_name_ = all_have_namesakes(names_.patches, baselines, &Summary::patches);
}

loading::Files Loader::files_of(const Case& subject, const Summary& baseline) const {
    loading::FileNames names = names_;
    if (names.iwad.empty()) names.iwad = locate(baseline.iwad, subject.baseline, FileKind::Wad);
    if (files_by_name_) names.files = substituted(baseline.files, names_.files, subject.baseline, FileKind::Wad);
    if (patches_by_name_)
        names.patches = substituted(baseline.patches, names_.patches, subject.baseline, FileKind::Patch);
    names.patch_lumps = names.patch_lumps && baseline.patch_lumps;
    return loading::find_files(names);
}

std::shared_ptr<const game::Content> Loader::content_of(const loading::Files& files, Diagnostics& diagnostics) {
    constexpr std::size_t most_kept = 4;
    const auto key = [](const loading::Files& all) {
        return std::tie(all.iwad, all.files, all.patches, all.patch_lumps);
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

Recording Loader::open(const Case& subject, const Summary* baseline, Diagnostics& diagnostics) {
    Recording recording;
    const bool was_lump = baseline != nullptr && baseline->demo_is_lump;
    std::optional<demo::Demo> file = was_lump ? std::nullopt : read_demo_file(subject.demo, diagnostics);
    if (!file && baseline != nullptr && !was_lump) throw Refusal({subject.baseline.string()}, "its demo is gone");
    if (baseline != nullptr) {
        recording.files = files_of(subject, *baseline);
    } else {
        loading::FileNames names = names_;
        if (file) loading::add_files_of_demo(names, *file, diagnostics);
        recording.files = loading::find_files(names);
    }
    recording.content = content_of(recording.files, diagnostics);
    recording.is_lump = !file;
    recording.demo = file ? std::move(*file)
                          : loading::load_demo_lump(was_lump ? baseline->demo.path : subject.demo.string(),
                                                    *recording.content, diagnostics);
    recording.rules = baseline != nullptr && rules_ == game::RuleRequest{} ? baseline->rules.request() : rules_;
    recording.chosen = demo::demo_setup(recording.demo, *recording.content, recording.rules, diagnostics);
    return recording;
}

Summary summarise_files(const Recording& recording, const Path& folder) {
    const game::Content& content = *recording.content;
    const loading::Files& files = recording.files;
    const auto wad = [&](const Path& path) {
        return NeededFile{path_from(folder, path), fingerprint_of_file(content.archive, path)};
    };

    Summary summary{.demo_is_lump = recording.is_lump,
                    .iwad = wad(files.iwad),
                    .patch_lumps = files.patch_lumps,
                    .rules = AskedRules::from(recording.rules)};
    const Place& place = recording.demo.place;
    summary.demo = recording.is_lump
                       ? NeededFile{place.lump,
                                    wad::fingerprint_of(content.archive.bytes(content.archive.find(place.lump))).text()}
                       : NeededFile{Path(place.file).filename().string(),
                                    wad::fingerprint_of(system::read_file(place.file, demo::Demo::most_bytes)).text()};
    for (const Path& path : files.files) summary.files.push_back(wad(path));
    for (const Path& path : files.patches) {
        const auto is_it = [&](const defs::AppliedPatch& patch) { return patch.label == path.string(); };
        const auto applied = std::find_if(content.defs.patches.begin(), content.defs.patches.end(), is_it);
        summary.patches.push_back(
            {path_from(folder, path), applied == content.defs.patches.end() ? "" : applied->fingerprint});
    }
    return summary;
}

LoneRecording::LoneRecording(const options::Arguments& arguments, Diagnostics& diagnostics) {
    const Case subject = case_for(arguments.bare.at(0));
    Loader loader(arguments, diagnostics);
    if (system::is_present(subject.baseline)) {
        loader.match_names({&baseline.emplace(read_baseline(subject.baseline)).summary, 1});
    }
    recording = loader.open(subject, baseline ? &baseline->summary : nullptr, diagnostics);
}

}  // namespace gehenna::demotool
