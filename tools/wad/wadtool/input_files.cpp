#include "wadtool/input_files.hpp"

#include <algorithm>
#include <set>

#include "loading/iwads.hpp"
#include "loading/search.hpp"
#include "map/load.hpp"
#include "options/shared_options.hpp"
#include "system/open.hpp"

namespace gehenna::wadtool {

namespace fs = std::filesystem;

bool InputFiles::owns(const wad::Archive& archive, LumpId lump) const {
    if (lump == LumpId::None) return false;
    const fs::path path = archive.sources()[archive[lump].source].path;
    return std::find(own.begin(), own.end(), path) != own.end();
}

std::vector<LumpId> InputFiles::lumps(const wad::Archive& archive) const {
    std::vector<LumpId> ids;
    for (const LumpId id : IdRange<LumpId>{0, archive.size()}) {
        if (owns(archive, id)) ids.push_back(id);
    }
    return ids;
}

std::vector<Name> InputFiles::maps(const wad::Archive& archive) const {
    std::vector<Name> names;
    std::set<Name> seen;
    for (const LumpId marker : map::list_maps(archive)) {
        if (owns(archive, marker) && seen.insert(archive[marker].name).second) names.push_back(archive[marker].name);
    }
    return names;
}

wad::Archive InputFiles::open(Diagnostics& diagnostics) const {
    wad::Archive archive;
    if (!files.iwad.empty()) archive.add(system::open_file_or_folder(files.iwad), diagnostics);
    for (const fs::path& path : files.files) archive.add(system::open_file_or_folder(path), diagnostics);
    return archive;
}

void InputFiles::protect_from(const fs::path& output) const {
    const auto is_output = [&](const fs::path& input) {
        std::error_code absent;
        return fs::equivalent(input, output, absent);
    };
    if (is_output(files.iwad) || std::any_of(files.files.begin(), files.files.end(), is_output) ||
        std::any_of(files.patches.begin(), files.patches.end(), is_output)) {
        throw Refusal({output.string()}, "is one of the files being read", "name another output");
    }
}

InputFiles find_input_files(const options::Arguments& arguments, std::span<const std::string> names, IwadNeed need) {
    const loading::FileSearch search;
    const auto find = [&](const std::string& name) {
        if (auto path = search.find(name, loading::FileKind::Wad)) return *path;
        throw Refusal({name}, "there is no such file");
    };
    InputFiles inputs;
    loading::FileNames all = options::read_file_names(arguments);
    for (const std::string& name : names) {
        const fs::path& path = inputs.own.emplace_back(find(name));
        if (all.iwad.empty() && all.files.empty() && loading::is_iwad(path)) all.iwad = path.string();
        std::erase_if(all.files, [&](const std::string& other) { return find(other) == path; });
        if (all.iwad.empty() || find(all.iwad) != path) all.files.push_back(path.string());
    }
    if (need == IwadNeed::Found || !all.iwad.empty()) {
        inputs.files = loading::find_files(all, search);
    } else {
        for (const std::string& name : all.files) inputs.files.files.push_back(find(name));
    }
    return inputs;
}

fs::path required_output(const options::Arguments& arguments) {
    const std::string output = arguments.text("--output").value_or("");
    if (output.empty())
        throw Refusal({}, std::string(arguments.command) + " needs somewhere to write", "name it with -o");
    return output;
}

}  // namespace gehenna::wadtool
