#include "demo/cases.hpp"

#include <map>

#include "core/text.hpp"
#include "demo/baseline.hpp"

namespace gehenna::demotool {
namespace {

namespace fs = std::filesystem;

bool has_extension(const fs::path& path, std::string_view extension) {
    return equal_ignoring_case(path.extension().string(), extension);
}

std::vector<fs::path> demos_and_baselines_in(const fs::path& folder) {
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error); !error && entry != fs::end(entry);
         entry.increment(error)) {
        const fs::path& path = entry->path();
        if (path.filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (has_extension(path, ".lmp") || has_extension(path, baseline_extension)) {
            paths.push_back(path);
        }
    }
    if (error) throw Refusal({folder.string()}, "it cannot be searched: " + error.message());
    if (paths.empty()) throw Refusal({folder.string()}, "there are no demos in this folder");
    return paths;
}

}  // namespace

fs::path folder_of(const fs::path& file) {
    return fs::absolute(file).parent_path();
}

std::optional<std::string> output_path(const options::Arguments& arguments, std::string_view option) {
    std::optional<std::string> path = arguments.text(option);
    for (const std::string_view input : std::array<std::string_view, 4>{".lmp", ".wad", ".deh", baseline_extension}) {
        if (path && has_extension(*path, input)) arguments.refuse(option, "the name of a file to write");
    }
    return path;
}

DemoCase case_for(const fs::path& name) {
    std::error_code error;
    fs::path demo = name.lexically_normal();
    if (has_extension(demo, baseline_extension)) demo.replace_extension();
    for (const char* extension : {".lmp", ".LMP"}) {
        if (!fs::is_regular_file(demo, error) && fs::exists(fs::path(demo) += extension, error)) demo += extension;
    }
    fs::path baseline = demo;
    if (has_extension(demo, ".lmp")) baseline.replace_extension();
    return {demo, baseline += baseline_extension};
}

std::vector<DemoCase> find_cases(std::span<const std::string> names) {
    std::map<fs::path, DemoCase> by_baseline;
    for (const std::string& name : names) {
        std::error_code error;
        for (const fs::path& path :
             fs::is_directory(name, error) ? demos_and_baselines_in(name) : std::vector<fs::path>{name}) {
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
