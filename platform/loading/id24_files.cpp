#include "loading/id24_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "defs/gameconf.hpp"
#include "defs/id24_resources.hpp"
#include "game/map_needs.hpp"
#include "loading/search.hpp"

namespace gehenna::loading {
namespace {

using std::filesystem::path;

bool is_named(const path& file, const std::string& name) {
    return equal_ignoring_case(file.filename().string(), name) || equal_ignoring_case(file.stem().string(), name);
}

bool any_is_named(const std::vector<path>& files, const std::string& name) {
    return std::any_of(files.begin(), files.end(), [&](const path& file) { return is_named(file, name); });
}

/// Adds what one lump asks for.
class GameConfFollower {
public:
    GameConfFollower(const defs::GameConfFiles& wish, const wad::Archive& archive, const FileSearch& search,
                     Files& files)
        : wish_(wish), archive_(archive), search_(search), files_(files), own_(archive.sources()[wish.source].path) {}

    void change_iwad(Diagnostics& diagnostics) {
        if (wish_.iwad.empty() || is_named(files_.iwad, wish_.iwad)) return;
        const std::optional<path> found = find(wish_.iwad, FileKind::Wad);
        diagnostics.note(wish_.place, found
                                          ? fmt::format("it asks for the IWAD {}, so that is loaded", found->string())
                                          : fmt::format("it asks for the IWAD {}, which was not found, so {} stands in",
                                                        wish_.iwad, files_.iwad.filename().string()));
        files_.iwad = found.value_or(files_.iwad);
    }

    void add_pwads() {
        std::vector<path>& pwads = files_.files;
        for (const std::string& name : wish_.pwads) {
            if (is_loaded(name) || any_is_named(pwads, name)) continue;
            const path found = require(name, FileKind::Wad);
            pwads.insert(own_ == files_.iwad ? pwads.begin() + added_++ : std::find(pwads.begin(), pwads.end(), own_),
                         found);
        }
    }

    void add_patches() {
        std::vector<path> added;
        for (const std::string& name : wish_.patches) {
            if (!any_is_named(files_.patches, name)) added.push_back(require(name, FileKind::Patch));
        }
        files_.patches.insert(files_.patches.begin(), added.begin(), added.end());
    }

private:
    /// Perhaps from inside a zip.
    bool is_loaded(const std::string& name) const {
        const std::span<const wad::Source> sources = archive_.sources();
        return std::any_of(sources.begin(), sources.end(),
                           [&](const wad::Source& source) { return is_named(source.label, name); });
    }

    std::optional<path> find(const std::string& name, FileKind kind) const {
        const path nearby[] = {own_.parent_path(), files_.iwad.parent_path()};
        return search_.find(name, kind, nearby);
    }

    path require(const std::string& name, FileKind kind) const {
        if (const std::optional<path> found = find(name, kind)) return *found;
        throw Refusal(wish_.place, fmt::format("it needs {}, which was not found", name),
                      fmt::format("put that beside {}", own_.filename().string()));
    }

    const defs::GameConfFiles& wish_;
    const wad::Archive& archive_;
    const FileSearch& search_;
    Files& files_;
    path own_;
    int added_ = 0;
};

}  // namespace

std::optional<Files> with_gameconf_files(const Files& files, const wad::Archive& archive, Diagnostics& diagnostics) {
    const FileSearch search;
    Files wanted = files;
    for (const defs::GameConfFiles& wish : defs::read_gameconf_files(archive, diagnostics)) {
        GameConfFollower follower(wish, archive, search, wanted);
        follower.add_pwads();
        follower.add_patches();
        follower.change_iwad(diagnostics);
    }
    if (wanted.iwad == files.iwad && wanted.files == files.files && wanted.patches == files.patches)
        return std::nullopt;
    return wanted;
}

std::optional<path> find_id24_resources(const Files& files, const game::Content& content, Diagnostics& diagnostics) {
    const LumpId art = defs::find_id24_art(content.archive);
    if (art != LumpId::None && content.archive[art].source == 0) return std::nullopt;
    const FileSearch search;
    const path nearby[] = {files.iwad.parent_path()};
    for (const char* name : {"id24res.wad", "fd24res.wad"}) {
        if (any_is_named(files.files, name)) return std::nullopt;
        if (std::optional<path> found = search.find(name, FileKind::Wad, nearby)) return found;
    }
    if (art == LumpId::None && game::places_id24_things(content))
        diagnostics.add(defs::missing_id24_resources(content.archive));
    return std::nullopt;
}

}  // namespace gehenna::loading
