#include "demo/cases.hpp"

#include <map>

#include "core/text.hpp"
#include "demo/baseline.hpp"
#include "loading/demo_files.hpp"
#include "system/paths.hpp"

namespace gehenna::demotool {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view zip_baselines_extension = ".baselines";

std::vector<fs::path> demos_and_baselines_in(const fs::path& folder, ZipsInFolders zips) {
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error); !error && entry != fs::end(entry);
         entry.increment(error)) {
        const fs::path& path = entry->path();
        if (path.filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (system::has_extension(path, {".lmp", baseline_extension})) {
            paths.push_back(path);
        } else if (zips == ZipsInFolders::All && loading::is_demo_archive(path)) {
            for (fs::path& demo : loading::demos_in_zip(path)) paths.push_back(std::move(demo));
        }
    }
    if (error) throw Refusal({folder.string()}, "it cannot be searched: " + error.message());
    if (paths.empty()) throw Refusal({folder.string()}, "there are no demos in this folder");
    return paths;
}

bool is_zip_file(const fs::path& path) {
    std::error_code error;
    return loading::has_zip_extension(path) && fs::is_regular_file(path, error);
}

/// For runs.zip.baselines/a.baseline, runs.zip/a.lmp.
std::optional<fs::path> zipped_demo_of(const fs::path& baseline) {
    for (fs::path folder = baseline.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
        if (system::extension_of(folder) != zip_baselines_extension || !loading::has_zip_extension(folder.stem()))
            continue;
        return folder.parent_path() / folder.stem() / baseline.lexically_relative(folder).replace_extension(".lmp");
    }
    return std::nullopt;
}

DemoCase zipped_case(const fs::path& zip, const fs::path& demo) {
    // A zip's names are in any case, and a baseline must be found by all of them.
    fs::path inner = lower_case(demo.lexically_relative(zip).string());
    if (system::extension_of(inner) == ".lmp") inner.replace_extension();
    return {demo, (fs::path(zip) += zip_baselines_extension) / (inner += baseline_extension)};
}

}  // namespace

fs::path folder_of(const fs::path& file) {
    return fs::absolute(file).parent_path();
}

DemoCase case_for(const fs::path& name) {
    std::error_code error;
    fs::path demo = name.lexically_normal();
    if (system::extension_of(demo) == baseline_extension) {
        if (const auto zipped = zipped_demo_of(demo)) return {*zipped, demo};
        demo.replace_extension();
    }
    if (const auto zip = loading::enclosing_zip(demo)) return zipped_case(*zip, demo);
    for (const char* extension : {".lmp", ".LMP"}) {
        if (!fs::is_regular_file(demo, error) && fs::exists(fs::path(demo) += extension, error)) demo += extension;
    }
    fs::path baseline = demo;
    if (system::extension_of(demo) == ".lmp") baseline.replace_extension();
    return {demo, baseline += baseline_extension};
}

DemoCase single_case_for(const fs::path& name) {
    const std::optional<loading::DemoFile> zipped =
        is_zip_file(name) ? loading::DemoFileReader().read(name) : std::nullopt;
    return case_for(zipped ? zipped->path : name);
}

std::vector<DemoCase> find_cases(std::span<const std::string> names, ZipsInFolders zips) {
    std::map<fs::path, DemoCase> by_baseline;
    for (const std::string& name : names) {
        std::error_code error;
        const std::vector<fs::path> paths = fs::is_directory(name, error) ? demos_and_baselines_in(name, zips)
                                            : is_zip_file(name)           ? loading::demos_in_zip(name)
                                                                          : std::vector<fs::path>{name};
        for (const fs::path& path : paths) {
            DemoCase found = case_for(path);
            DemoCase& kept = by_baseline[fs::absolute(found.baseline, error).lexically_normal()];
            if (!fs::is_regular_file(kept.demo, error)) kept = std::move(found);
        }
    }
    std::vector<DemoCase> cases;
    cases.reserve(by_baseline.size());
    for (auto& [baseline, found] : by_baseline) cases.push_back(std::move(found));
    return cases;
}

}  // namespace gehenna::demotool
