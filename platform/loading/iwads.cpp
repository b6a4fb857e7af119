#include "loading/iwads.hpp"

#include "loading/search.hpp"
#include "map/load.hpp"
#include "system/open.hpp"
#include "system/paths.hpp"

namespace gehenna::loading {
namespace {

struct KnownIwad {
    std::string_view file;
    std::string_view title;
    bool has_episodes;
};

constexpr KnownIwad known_iwads[] = {
    {"doom2.wad", "Doom II: Hell on Earth", false},  {"doom.wad", "Doom", true},
    {"doomu.wad", "The Ultimate Doom", true},        {"plutonia.wad", "Final Doom: The Plutonia Experiment", false},
    {"tnt.wad", "Final Doom: TNT Evilution", false}, {"doom2f.wad", "Doom II (French)", false},
    {"freedoom2.wad", "Freedoom: Phase 2", false},   {"freedoom1.wad", "Freedoom: Phase 1", true},
    {"doom1.wad", "Doom (shareware)", true},         {"freedm.wad", "FreeDM", false},
};

/// Problems are left for when the file is loaded in earnest.
wad::Archive peek_into(const std::filesystem::path& path) {
    wad::Archive archive;
    try {
        Diagnostics ignored;
        archive.add(system::open_file_or_folder(path), ignored);
    } catch (const Refusal&) {
        return {};
    }
    return archive;
}

}  // namespace

std::vector<Iwad> find_iwads() {
    system::Paths entries = system::entries_of(".");
    for (const std::filesystem::path& folder : wad_folders()) {
        for (std::filesystem::path& entry : system::entries_of(folder)) entries.push_back(std::move(entry));
    }
    std::vector<Iwad> iwads;
    for (const KnownIwad& known : known_iwads) {
        if (const auto path = system::entry_named(entries, known.file)) {
            iwads.push_back({system::made_absolute(*path), known.title, known.has_episodes});
        }
    }
    return iwads;
}

std::vector<Iwad> suitable_iwads(std::span<const std::string> files) {
    bool episodes = false;
    bool numbered = false;
    for (const std::string& name : files) {
        const auto path = find_file(name, FileKind::Wad);
        if (!path) continue;
        const wad::Archive archive = peek_into(*path);
        for (const LumpId marker : map::list_maps(archive)) {
            const std::string map = archive[marker].name.text();
            numbered |= map.starts_with("MAP");
            episodes |= map.size() >= 4 && map[0] == 'E' && map[2] == 'M';
        }
    }
    const std::vector<Iwad> all = find_iwads();
    std::vector<Iwad> suitable = all;
    std::erase_if(suitable, [&](const Iwad& iwad) { return !(iwad.has_episodes ? episodes : numbered); });
    return suitable.empty() ? all : suitable;
}

bool is_iwad(const std::filesystem::path& path) {
    const wad::Archive archive = peek_into(path);
    // Total conversions replace much, but leave at least one of these to the IWAD.
    for (const Name lump :
         {"PLAYPAL", "COLORMAP", "PNAMES", "TEXTURE1", "M_SKULL1", "STCFN065", "BRDR_TL", "GENMIDI"}) {
        if (archive.find(lump) == LumpId::None) return false;
    }
    return archive.find("TROOA1", wad::Namespace::Sprites) != LumpId::None;
}

}  // namespace gehenna::loading
