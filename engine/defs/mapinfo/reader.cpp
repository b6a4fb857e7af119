#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "core/splitting.hpp"
#include "core/text.hpp"
#include "defs/level_lumps.hpp"
#include "defs/mapinfo/values.hpp"
#include "defs/plain_text.hpp"

namespace gehenna::defs {
namespace mapinfo {
namespace {

constexpr std::size_t most_bytes = 2 << 20;
constexpr int most_maps = 4096;
constexpr std::size_t most_default_properties = 256;
constexpr std::size_t most_episodes = 64;
constexpr int most_included_lumps = 32;

bool dsdapref_asks_for_it(const wad::Archive& archive) {
    bool asks = false;
    for (const LumpId lump : archive.find_all("DSDAPREF")) {
        for_each_line(plain_text(as_text(archive.bytes(lump)), archive.place(lump)),
                      [&](std::string_view line, int /*number*/) {
                          if (equal_ignoring_case(take_word(line), "use_mapinfo")) asks = parse_int(line) != 0;
                      });
    }
    return asks;
}

MapInfo::Use use_for(const wad::Archive& archive) {
    if (dsdapref_asks_for_it(archive)) return MapInfo::Use::Always;
    const bool has_new_formats = archive.find("BEHAVIOR") != LumpId::None || archive.find("TEXTMAP") != LumpId::None;
    return has_new_formats ? MapInfo::Use::OutsideDemos : MapInfo::Use::Never;
}

/// In load order. For ZDoom, a file's ZMAPINFO stands in for its MAPINFO; dsda-doom knows only the one.
std::vector<LumpId> lumps_to_read(const wad::Archive& archive, MapInfo::Use use) {
    std::vector<LumpId> lumps = archive.find_all("MAPINFO");
    if (use == MapInfo::Use::Always) return lumps;
    for (const LumpId preferred : archive.find_all("ZMAPINFO")) {
        std::erase_if(lumps, [&](LumpId other) { return archive[other].source == archive[preferred].source; });
        lumps.push_back(preferred);
    }
    std::sort(lumps.begin(), lumps.end());
    return lumps;
}

/// Applies one definition after another. What `defaultmap` says lasts from one lump to the next.
class LumpReader {
public:
    LumpReader(Definitions& defs, const wad::Archive& archive, Diagnostics& diagnostics)
        : defs_(defs), archive_(archive), diagnostics_(diagnostics) {}

    void read(LumpId lump) {
        if ((bytes_read_ += archive_[lump].size) > most_bytes) {
            return diagnostics_.warn(archive_.place(lump), "MAPINFO comes to over 2 MiB in all", "ignoring this lump");
        }
        Scanner scanner(as_text(archive_.bytes(lump)), archive_.place(lump), Scanner::Comments::CAndSemicolon,
                        diagnostics_);
        const Values values{defs_, archive_, scanner};
        while (!scanner.done()) {
            if (const std::optional<Entry> definition = read_definition(scanner)) apply(values, *definition);
        }
        scanner.report_unsupported();
    }

private:
    void apply(const Values& values, const Entry& definition) {
        const Token& key = definition.key;
        if (key.is("defaultmap") || key.is("adddefaultmap") || key.is("gamedefaults")) {
            add_defaults(values, definition);
        } else if (key.is("clearepisodes")) {
            defs_.episodes.clear();
        } else if (key.is("clearskills")) {
            defs_.skills.clear();
        } else if (key.is("map")) {
            if (values.at(definition) != nullptr) add_map(values, definition);
        } else if (key.is("cluster") || key.is("clusterdef")) {
            int number = 0;
            values.read(definition, number);
            defs_.mapinfo.clusters[number] = read_cluster(values, definition);
        } else if (key.is("episode")) {
            if (values.at(definition) != nullptr) add_episode(values, definition);
        } else if (key.is("skill")) {
            if (values.at(definition) != nullptr) add_skill(values, definition);
        } else if (key.is("include")) {
            if (const Token* name = values.at(definition)) include(values, *name);
        } else {
            values.scanner.skip_unsupported(key);
        }
    }

    void add_defaults(const Values& values, const Entry& definition) {
        if (definition.key.is("defaultmap")) defaults_.clear();
        if (defaults_.size() + definition.block.size() > most_default_properties) {
            return values.scanner.warn(definition.key,
                                       fmt::format("the default map may have {} properties", most_default_properties));
        }
        defaults_.insert(defaults_.end(), definition.block.begin(), definition.block.end());
    }

    void add_map(const Values& values, const Entry& definition) {
        if (++maps_ > most_maps) {
            if (maps_ > most_maps + 1) return;
            return values.scanner.warn(definition.key, fmt::format("there are over {} maps", most_maps),
                                       "ignoring the rest");
        }
        MapInfo& info = defs_.mapinfo;
        const LevelInfo level = read_map(values, definition, defaults_);
        // A number belongs to the last map that claims it.
        if (const auto old = info.levels.find(level.map); old != info.levels.end())
            info.by_levelnum.erase(old->second.levelnum);
        if (const auto holder = info.by_levelnum.find(level.levelnum); holder != info.by_levelnum.end()) {
            info.levels[holder->second].levelnum = 0;
        }
        if (level.levelnum > 0) info.by_levelnum[level.levelnum] = level.map;
        info.levels[level.map] = level;
    }

    void add_episode(const Values& values, const Entry& definition) {
        std::erase_if(defs_.episodes, std::mem_fn(&Episode::is_unnamed));
        replace_or_add(values, definition, defs_.episodes, read_episode(values, definition), &Episode::first_map,
                       most_episodes);
    }

    void add_skill(const Values& values, const Entry& definition) {
        replace_or_add(values, definition, defs_.skills, read_skill(values, definition), &SkillInfo::id, max_skills);
    }

    template <class Row, class Id>
    static void replace_or_add(const Values& values, const Entry& definition, std::vector<Row>& rows, Row row,
                               Id Row::*id, std::size_t most) {
        const auto same = std::find_if(rows.begin(), rows.end(), [&](const Row& old) { return old.*id == row.*id; });
        if (same == rows.end() && rows.size() == most) {
            return values.scanner.warn(definition.key, fmt::format("the menu has room for {}", most));
        }
        (same == rows.end() ? rows.emplace_back() : *same) = std::move(row);
    }

    void include(const Values& values, const Token& name) {
        const LumpId lump = archive_.find(name.lump_name());
        if (lump == LumpId::None) return values.scanner.warn(name, fmt::format("there is no lump {}", name.quoted()));
        if (++included_ > most_included_lumps) {
            return values.scanner.warn(name, fmt::format("more than {} lumps are included", most_included_lumps));
        }
        read(lump);
    }

    Definitions& defs_;
    const wad::Archive& archive_;
    Diagnostics& diagnostics_;
    std::vector<Entry> defaults_;
    std::size_t bytes_read_ = 0;
    int maps_ = 0, included_ = 0;
};

}  // namespace
}  // namespace mapinfo

void read_mapinfo(Definitions& defs, const wad::Archive& archive, Diagnostics& diagnostics) {
    const MapInfo::Use use = mapinfo::use_for(archive);
    const std::vector<LumpId> lumps = mapinfo::lumps_to_read(archive, use);
    if (use == MapInfo::Use::Never || lumps.empty()) return;
    defs.mapinfo.use = use;
    mapinfo::LumpReader reader(defs, archive, diagnostics);
    for (const LumpId lump : lumps) reader.read(lump);
    if (defs.skills.empty()) defs.skills = stock_skills();
    if (defs.episodes.empty()) defs.episodes = {{.first_map = defs.numbered_map({})}};
}

}  // namespace gehenna::defs
